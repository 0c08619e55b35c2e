import type { LabDocument } from '../core/document/document.ts';
import { restarted } from '../core/document/editing.ts';
import { notify } from './notices.ts';
import { type LabSlot, tickOf } from './store.ts';

/** Those at step 0 are not counted, since they may become part of the setup. */
function laterEvents({ panes }: LabDocument): number {
  return panes.flatMap(({ events }) => events).filter(({ tick }) => tick > 0).length;
}

/**
 * Starting again folds edits into the setup, and a past event may not fit that. Call this before
 * anything that starts again, and the result once it has.
 */
export function noticeOfLostEvents(
  slot: LabSlot,
  fate = 'it is gone. Undo brings it back',
): () => void {
  const events = laterEvents(slot.document);
  const lost =
    events > 0 && laterEvents(restarted(slot.session, undefined, tickOf(slot)).document) < events;
  return () => {
    if (lost) notify('info', `An event no longer fits what you changed, so ${fate}.`);
  };
}
