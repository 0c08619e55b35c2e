import {
  LocateFixed,
  Maximize,
  Minus,
  MousePointer2,
  Plus,
  Presentation,
  Speech,
  X,
} from 'lucide-react';
import { capitalised } from '../../core/text/words.ts';
import type { Command } from '../../kit/command.ts';
import type { LabView } from '../../kit/labView.ts';
import { shownRun, titlesOf } from '../../kit/panes.ts';
import { loadView } from '../../labs/views.ts';
import { isFree } from '../../store/locks.ts';
import { select, setTool } from '../../store/looking.ts';
import { notify } from '../../store/notices.ts';
import { activeSlot, useStore } from '../../store/store.ts';
import { momentText } from '../dock/clock.ts';
import { embedding } from '../embed.ts';
import { setPresenting } from '../present/presenting.ts';
import { fitCamera, setFollowing, zoomCamera } from '../stage/camera.ts';

/** The factor by which one press of a zoom button zooms. */
const ZOOM_STEP = 1.5;

/** Describes the world in a notice, which a screen reader reads out. */
function announceSummary(view: LabView): void {
  const slot = activeSlot();
  const { runs, tick } = slot.session;
  const titles = titlesOf(slot);
  const panes = runs.map(({ world, outcome }, index) => {
    const name = runs.length > 1 ? `${titles[index]}: ` : '';
    return `${name}${view.summarise(world)}${outcome ? ` Stopped: ${outcome.message}.` : ''}`;
  });
  const clock = `${capitalised(momentText(slot, tick))}, ${slot.playing ? 'playing' : 'paused'}.`;
  notify('info', [clock, ...panes].join(' '));
}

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
    isEnabled: (state) => activeSlot(state).selection !== undefined,
    run: () => select(undefined),
  },
  present: {
    label: 'Present',
    help: 'Present: fill the screen with the world and a few large controls',
    icon: Presentation,
    keys: ['P'],
    isEnabled: () => !embedding(),
    isOn: ({ presenting }) => presenting === true,
    run: () => setPresenting(!useStore.getState().presenting),
  },
  stopPresenting: {
    label: 'Stop presenting',
    icon: X,
    keys: ['Esc'],
    isEnabled: ({ presenting }) => presenting === true,
    run: () => setPresenting(false),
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

const NO_TOOL = {
  id: undefined,
  label: 'Pan and inspect',
  icon: MousePointer2,
  applies: undefined,
};

/** A command to choose each of the lab's tools, on the number keys. */
export function toolCommands({ tools }: LabView): Command[] {
  return [NO_TOOL, ...tools].map((tool, index) => ({
    label: tool.label,
    icon: tool.icon,
    keys: index < 10 ? [String((index + 1) % 10)] : [],
    isEnabled: (state) =>
      tool === NO_TOOL ||
      (isFree('tools', state) && (tool.applies?.(shownRun(activeSlot(state)).world) ?? true)),
    isOn: (state) => activeSlot(state).tool === tool.id,
    run: () => setTool(tool.id),
  }));
}
