import { useEffect } from 'react';
import { type Command, runCommand } from '../../kit/command.ts';
import type { LabView } from '../../kit/labView.ts';
import { usePreferences } from '../../store/preferences.ts';
import { COMMANDS } from './index.ts';
import { toolCommands } from './view.ts';

const KEY_NAMES: Readonly<Record<string, string | undefined>> = { ' ': 'Space', Escape: 'Esc' };

/** Whether Ctrl or ⌘ is held. AltGr, which some layouts need for brackets, arrives as Ctrl with Alt. */
function hasCtrl({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && !altKey;
}

/** The key press as `Command.keys` writes it. */
function nameOf(event: KeyboardEvent): string {
  const { key, shiftKey } = event;
  const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return hasCtrl(event) ? `Ctrl ${shiftKey ? 'Shift ' : ''}${name}` : name;
}

/** Whether the focused control has its own use for the key. */
function isForControl(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog, textarea, [data-typing]')) return true;
  // Once a box's value has been entered, Ctrl+Z there is the lab's Undo.
  if (target.closest('select, input[type="text"]')) return !hasCtrl(event);
  return key === ' ' && target.closest('button, summary, input:not([type="range"])') !== null;
}

function runShortcut(event: KeyboardEvent, commands: readonly Command[]): void {
  const isSingleKey = !hasCtrl(event) && event.key.length === 1;
  const isBrowsers = event.altKey && /^(\d|[a-z])$/i.test(event.key);
  if (event.defaultPrevented || isBrowsers || isForControl(event)) return;
  if (isSingleKey && !usePreferences.getState().shortcuts) return;
  const matching = commands.filter(({ keys }) => keys?.includes(nameOf(event)));
  if (matching.length > 0) event.preventDefault();
  for (const command of matching) if (runCommand(command)) return;
}

/** Makes the commands' keys work for as long as a lab is on show. */
export function useShortcuts(view: LabView): void {
  useEffect(() => {
    const commands = [...Object.values(COMMANDS), ...toolCommands(view)];
    const onKeyDown = (event: KeyboardEvent): void => runShortcut(event, commands);
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [view]);
}
