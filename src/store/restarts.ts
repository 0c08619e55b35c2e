import type { LabDocument } from '../core/document/document.ts';
import { restarted } from '../core/document/editing.ts';
import type { SavedRun } from '../core/run/session.ts';
import { notify } from './notices.ts';
import { type LabSlot, tickOf } from './store.ts';

/** The slot's run as Restart would leave it. Without a `seed`, it keeps its own. */
export function restartOf(slot: LabSlot, seed?: number): SavedRun {
  return restarted(slot.session, seed, tickOf(slot));
}

/** Counts the events after step 0. A restart may move those at step 0 into the setup. */
function laterEvents({ panes }: LabDocument): number {
  return panes.flatMap(({ events }) => events).filter(({ tick }) => tick > 0).length;
}

/**
 * A restart moves the edits into the setup, and an event may not fit the new setup. Call this
 * before restarting. Afterwards, call the function that it returns, which tells of any such loss.
 */
export function noticeOfLostEvents(
  slot: LabSlot,
  fate = 'it is gone. Undo brings it back',
): () => void {
  const events = laterEvents(slot.document);
  const lost = events > 0 && laterEvents(restartOf(slot).document) < events;
  return () => {
    if (lost) notify('info', `An event no longer fits what you changed, so ${fate}.`);
  };
}
