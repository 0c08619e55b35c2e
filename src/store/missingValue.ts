import { type MissingValue, MissingValueError } from '../core/params/missingValue.ts';
import type { Settings } from '../core/params/paths.ts';

/** An edit that waits for a number. */
export interface WaitingEdit extends MissingValue {
  /** Makes the edit with these settings as well. Returns whether it was made. */
  readonly retry: (more: Settings) => boolean;
}

let asker: ((waiting: WaitingEdit) => void) | undefined;

/** For whatever shows the question. Returns the function that stops listening. */
export function onMissingValue(ask: (waiting: WaitingEdit) => void): () => void {
  asker = ask;
  return () => (asker = undefined);
}

/** If the error says that a value is missing, asks the user for it and returns true. */
export function askIfMissing(error: unknown, retry: WaitingEdit['retry']): boolean {
  if (!(error instanceof MissingValueError) || !asker) return false;
  asker({ ...error.missing, retry });
  return true;
}
