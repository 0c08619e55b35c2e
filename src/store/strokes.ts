/** After these events the pointer's release may never arrive. Both fire before the last autosave. */
const LEAVING = ['beforeunload', 'visibilitychange'];

let endCurrent: (() => void) | undefined;

/** A canvas tool has been pressed, and `end` cuts its stroke short. */
export function beginStroke(end: () => void): void {
  endCurrent = end;
  for (const type of LEAVING) addEventListener(type, endStroke);
}

/**
 * Call this before leaving the lab, the document or the step on show. A stroke that is under way
 * can then make its last edit in its own run, such as letting go of a queen.
 */
export function endStroke(): void {
  const end = endCurrent;
  if (!end) return;
  endCurrent = undefined;
  for (const type of LEAVING) removeEventListener(type, endStroke);
  end();
}

/** Makes one of the stroke's own edits, which does not end it. */
export function asStroke(edit: () => boolean): boolean {
  const end = endCurrent;
  endCurrent = undefined;
  const made = edit();
  endCurrent = end;
  return made;
}
