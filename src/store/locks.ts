import { notifyRefusal } from './notices.ts';
import { activeSlot, type AppState, type LabSlot, type Lock } from './store.ts';

/** A lock holds only for the work that it was set on. */
export function lockOf({ id, lock }: LabSlot): Lock | undefined {
  return lock?.work === id ? lock : undefined;
}

export function isFree(what: Lock['locked'][number], state?: AppState): boolean {
  return !lockOf(activeSlot(state))?.locked.includes(what);
}

/** Whether the run must stay at its step. If so, this tells the user why. */
export function refusesToMove(): boolean {
  const reason = lockOf(activeSlot())?.hold;
  if (reason) notifyRefusal(reason);
  return reason !== undefined;
}
