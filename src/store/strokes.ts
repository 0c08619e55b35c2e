let endCurrent: (() => void) | undefined;

/** A canvas tool has been pressed, and `end` cuts its stroke short. Only one stroke lasts at a time. */
export function beginStroke(end: () => void): void {
  endStroke();
  endCurrent = end;
}

/**
 * Call this before leaving the lab, the document or the step on show. A stroke that is under way
 * can then make its last edit in its own run, such as letting go of a queen.
 */
export function endStroke(): void {
  const end = endCurrent;
  endCurrent = undefined;
  end?.();
}
