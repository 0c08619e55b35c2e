// What the Events section can do, in the panes that the side panel is set to.
import type { Edit } from '../../../core/change.ts';
import { withoutMarks } from '../../../core/document.ts';
import { InputError } from '../../../core/errors.ts';
import { schedule } from '../../../store/revisions.ts';

function atStep(event: Edit, tick: number): Edit {
  if (Number.isSafeInteger(tick) && tick >= 0) return { ...event, tick };
  throw new InputError(`Step: expected a whole number from 0 up, found ${tick}`);
}

export function addEvent(event: Edit): boolean {
  return schedule(({ events, edits }) => ({
    events: [...events, atStep(event, event.tick)],
    edits,
  }));
}

/** Replaces each chosen event with those that `replace` returns. */
function replaceEvents(chosen: readonly Edit[], replace: (event: Edit) => Edit[]): boolean {
  return schedule(({ events, edits }) => ({
    events: events.flatMap((event) => (chosen.includes(event) ? replace(event) : event)),
    edits,
  }));
}

export function removeEvents(events: readonly Edit[]): boolean {
  return replaceEvents(events, () => []);
}

export function delayEvents(events: readonly Edit[], steps: number): boolean {
  return replaceEvents(events, (event) => [atStep(event, event.tick + steps)]);
}

export function setEventValue(events: readonly Edit[], path: string, value: unknown): boolean {
  return replaceEvents(events, ({ tick }) => [{ tick, set: { [path]: value } }]);
}

/** Turns these edits into events at the same steps. */
export function keepAsEvents(chosen: readonly Edit[]): boolean {
  const kept = (edit: Edit): Edit => (edit.afterGoal ? withoutMarks(edit) : edit);
  return schedule(({ events, edits }) => ({
    events: [...events, ...edits.filter((edit) => chosen.includes(edit)).map(kept)],
    edits: edits.filter((edit) => !chosen.includes(edit)),
  }));
}
