import { withChange } from '../core/document/editing.ts';
import { moveTo, withUndoPoint } from './revisions.ts';
import { activeSlot, isChosen } from './store.ts';

/** All the steering between two other changes is one undo. */
const STEERING = {};

/**
 * Records one of the lab's steering actions in the panes whose game is still on, and drops their
 * later edits. It does nothing during a seek.
 */
export function recordSteering(act: unknown): void {
  const slot = activeSlot();
  const { session, seek } = slot;
  const panes = [...session.runs.keys()].filter(
    (pane) => isChosen(slot, pane) && !session.runs[pane].outcome,
  );
  if (seek || panes.length === 0) return;
  // What was played after this step is lost, so Undo must be able to bring it back.
  const drops = session.runs.some(({ pane }) => (pane.edits.at(-1)?.tick ?? 0) > session.tick);
  const before = drops ? { ...slot, gesture: undefined } : slot;
  moveTo(withUndoPoint(before, STEERING), withChange(session, { act }, panes));
}
