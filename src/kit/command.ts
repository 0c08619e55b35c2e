import type { LucideIcon } from 'lucide-react';
import { type AppState, useStore } from '../store/store.ts';

/** Something that a user can do. `ui/commands/index.ts` lists the page's commands by name. */
export interface Command {
  /** The name of its button. */
  readonly label: string;
  /** What its tooltip and the list of shortcuts say, if that is more than the label. */
  readonly help?: string;
  readonly icon?: LucideIcon;
  /** Written as in `K`, `Space`, `Esc` and `Ctrl Shift Z`. A shared key runs the first enabled command. */
  readonly keys?: readonly string[];
  /** By default it always is. */
  isEnabled?(state: AppState): boolean;
  /** For a command that switches something on: its button then looks pressed. */
  isOn?(state: AppState): boolean;
  run(): void;
}

export function isEnabled(command: Command, state = useStore.getState()): boolean {
  return command.isEnabled?.(state) ?? true;
}

/** Runs the command if it is enabled. Returns whether it ran. */
export function runCommand(command: Command): boolean {
  if (!isEnabled(command)) return false;
  command.run();
  return true;
}
