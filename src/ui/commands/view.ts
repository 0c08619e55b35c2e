import { LocateFixed, Maximize, Minus, MousePointer2, Plus, Speech, X } from 'lucide-react';
import type { Command } from '../../kit/command.ts';
import type { LabView } from '../../kit/labView.ts';
import { loadView } from '../../labs/views.ts';
import { select, setTool } from '../../store/looking.ts';
import { activeSlot, useStore } from '../../store/store.ts';
import { announceSummary } from '../help/summary.ts';
import { fitCamera, setFollowing, zoomCamera } from '../stage/camera.ts';

/** The factor by which one press of a zoom button zooms. */
const ZOOM_STEP = 1.5;

/** Commands that change how the world is shown, and never the run. */
export const VIEW_COMMANDS = {
  zoomIn: { label: 'Zoom in', icon: Plus, keys: ['+', '='], run: () => zoomCamera(ZOOM_STEP) },
  zoomOut: { label: 'Zoom out', icon: Minus, keys: ['-'], run: () => zoomCamera(1 / ZOOM_STEP) },
  fit: { label: 'Fit', help: 'Show the whole world', icon: Maximize, keys: ['F'], run: fitCamera },
  putDownTool: {
    label: 'Put down the tool',
    keys: ['Esc'],
    isEnabled: (state) => activeSlot(state).tool !== undefined,
    run: () => setTool(undefined),
  },
  closeInspector: {
    label: 'Close the inspector',
    icon: X,
    keys: ['Esc'],
    run: () => select(undefined),
  },
  follow: {
    label: 'Follow',
    icon: LocateFixed,
    isOn: (state) => activeSlot(state).selection?.follow === true,
    run: () => setFollowing(!activeSlot().selection?.follow),
  },
  describe: {
    label: 'Describe the world',
    icon: Speech,
    keys: ['D'],
    run: () => void loadView(useStore.getState().active).then(announceSummary),
  },
} satisfies Record<string, Command>;

const NO_TOOL = { id: undefined, label: 'Pan and inspect', icon: MousePointer2 };

/** A command to choose each of the lab's tools, on the number keys. */
export function toolCommands({ tools }: LabView): Command[] {
  return [NO_TOOL, ...tools].map(({ id, label, icon }, index) => ({
    label,
    icon,
    keys: [String(index + 1)],
    isOn: (state) => activeSlot(state).tool === id,
    run: () => setTool(id),
  }));
}
