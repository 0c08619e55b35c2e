// What the Events section can do, in the panes that the side panel is set to.
import { readdressed } from '../../../core/document/addresses.ts';
import type { Edit } from '../../../core/document/change.ts';
import { changesOf, type Pane, paramsAfter, upTo } from '../../../core/document/document.ts';
import { InputError } from '../../../core/errors.ts';
import { withCommas } from '../../../core/text/numbers.ts';
import { schedule } from '../../../store/revisions.ts';
import { activeSlot } from '../../../store/store.ts';

function atStep(event: Edit, tick: number): Edit {
  if (Number.isSafeInteger(tick) && tick >= 0) return { ...event, tick };
  throw new InputError(`Step: expected a whole number from 0 up, found ${tick}`);
}

/**
 * The event for each chosen pane, with its paths changed to fit that pane's lists. A pane that
 * lacks the entry gets no event.
 */
function addressed(event: Edit): Map<Pane, Edit> {
  const { document, params, session, target } = activeSlot();
  const own = new Map<Pane, Edit>();
  for (const pane of target === undefined ? document.panes : [document.panes[target]]) {
    if ('act' in event) {
      own.set(pane, event);
      continue;
    }
    const earlier = changesOf({ ...pane, edits: upTo(pane.edits, event.tick - 1) });
    const before = paramsAfter(session.lab, pane.setup.params, upTo(earlier, event.tick));
    const set = readdressed(event.set, params[target ?? 0], before);
    if (Object.keys(set).length > 0) own.set(pane, { ...event, set });
  }
  if (own.size > 0) return own;
  throw new InputError(`What this event changes is not there at step ${withCommas(event.tick)}.`);
}

export function addEvent(event: Edit): boolean {
  return schedule((pane) => {
    const own = addressed(atStep(event, event.tick)).get(pane);
    return own ? { ...pane, events: [...pane.events, own] } : pane;
  });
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
  return schedule(({ events, edits }) => ({
    events: [...events, ...edits.filter((edit) => chosen.includes(edit))],
    edits: edits.filter((edit) => !chosen.includes(edit)),
  }));
}
