import { useEffect } from 'react';
import type { LabView } from '../../kit/labView.ts';
import { select, setTool } from '../../store/looking.ts';
import { usePreferences } from '../../store/preferences.ts';
import { freshSeed, redo, restart, undo } from '../../store/revisions.ts';
import { activeSlot } from '../../store/store.ts';
import { cancelSeek, seekTo, stepBy, togglePlay } from '../../store/transport.ts';
import { nudgeSpeed } from '../dock/speeds.ts';
import { fitCamera, zoomCamera, ZOOM_STEP } from '../stage/camera.ts';
import { showSettings } from './settings.ts';
import { announceSummary } from './summary.ts';

interface Shortcut {
  /** As `KeyboardEvent.key` in lower case, after any of `ctrl+` (or ⌘) and `shift+`. */
  readonly keys: readonly string[];
  readonly shown: readonly string[];
  readonly does: string;
  run(view: LabView, key: string): void;
}

function takeTool({ tools }: LabView, key: string): void {
  if (Number(key) <= tools.length + 1) setTool(tools[Number(key) - 2]?.id);
}

function letGo(): void {
  const { seek, tool } = activeSlot();
  if (seek) cancelSeek();
  else if (tool) setTool(undefined);
  else select(undefined);
}

export const SHORTCUTS: readonly Shortcut[] = [
  { keys: [' ', 'k'], shown: ['Space', 'K'], does: 'Play or pause', run: togglePlay },
  { keys: ['.'], shown: ['.'], does: 'One step forward', run: () => stepBy(1) },
  { keys: [','], shown: [','], does: 'One step back', run: () => stepBy(-1) },
  { keys: ['b'], shown: ['B'], does: 'Rewind to the beginning', run: () => seekTo(0) },
  { keys: [']'], shown: [']'], does: 'Faster', run: () => nudgeSpeed(1) },
  { keys: ['['], shown: ['['], does: 'Slower', run: () => nudgeSpeed(-1) },
  { keys: ['r'], shown: ['R'], does: 'Restart', run: () => restart() },
  { keys: ['n'], shown: ['N'], does: 'Restart with a new seed', run: () => restart(freshSeed()) },
  { keys: ['ctrl+z'], shown: ['Ctrl Z', '⌘ Z'], does: 'Undo', run: undo },
  { keys: ['ctrl+shift+z', 'ctrl+y'], shown: ['Ctrl Y', '⇧ ⌘ Z'], does: 'Redo', run: redo },
  { keys: ['+', '='], shown: ['+'], does: 'Zoom in', run: () => zoomCamera(ZOOM_STEP) },
  { keys: ['-'], shown: ['−'], does: 'Zoom out', run: () => zoomCamera(1 / ZOOM_STEP) },
  { keys: ['f'], shown: ['F'], does: 'Fit the world', run: fitCamera },
  { keys: '123456789'.split(''), shown: ['1 to 9'], does: 'Take a tool', run: takeTool },
  { keys: ['escape'], shown: ['Esc'], does: 'Cancel a seek, or put down the tool', run: letGo },
  { keys: ['d'], shown: ['D'], does: 'Describe the world in words', run: announceSummary },
  { keys: ['?'], shown: ['?'], does: 'Show this sheet', run: () => showSettings(true) },
];

/** Whether the focused control has its own use for the key. */
function takenByControl({ target, key }: KeyboardEvent, command: boolean): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog, textarea, [data-typing]')) return true;
  // Once a box's value is entered, it is the lab's Undo that takes it back.
  if (target.closest('select, input[type="text"]')) return !command;
  return key === ' ' && target.closest('button, summary, input:not([type="range"])') !== null;
}

export function useShortcuts(view: LabView): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // AltGr, which some layouts need for brackets, arrives as Ctrl with Alt.
      const command = (event.ctrlKey || event.metaKey) && !event.altKey;
      if (event.defaultPrevented || takenByControl(event, command)) return;
      if (event.altKey && /^(\d|[a-z])$/i.test(event.key)) return;
      if (!command && event.key.length === 1 && !usePreferences.getState().shortcuts) return;
      const held = command ? `ctrl+${event.shiftKey ? 'shift+' : ''}` : '';
      const key = held + event.key.toLowerCase();
      const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
      if (!shortcut) return;
      event.preventDefault();
      shortcut.run(view, key);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [view]);
}
