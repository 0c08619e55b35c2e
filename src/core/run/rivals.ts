// Rivals are panes that differ in one parameter and are otherwise alike, so that a race is fair.
import { type Edit, type Pane, upTo } from '../document/document.ts';
import type { Params } from '../lab.ts';

/** The largest set of panes that differ only in the parameter `name`. `params` are at the clock. */
export function rivalsIn(
  panes: readonly Pane[],
  params: readonly Params[],
  name: string,
): number[] {
  const conditions = panes.map(({ setup, edits }, pane) => {
    const byHand = edits.flatMap((edit) => ('act' in edit ? edit.act : (edit.set[name] ?? [])));
    return JSON.stringify([{ ...params[pane], [name]: '' }, setup.placements, byHand]);
  });
  const groups = conditions.map((own) =>
    conditions.flatMap((other, pane) => (other === own ? [pane] : [])),
  );
  return groups.reduce((largest, group) => (group.length > largest.length ? group : largest));
}

/** A pane with the same past, except that it has had this value from step 0, unlike a fork. */
export function rivalOf({ setup, events, edits }: Pane, name: string, value: unknown): Pane {
  function withoutParameter(edit: Edit): Edit[] {
    if ('act' in edit || !Object.hasOwn(edit.set, name)) return [edit];
    const { [name]: _dropped, ...set } = edit.set;
    return Object.keys(set).length > 0 ? [{ ...edit, set }] : [];
  }
  const params = { ...setup.params, [name]: value };
  return {
    setup: { ...setup, params },
    events: events.flatMap(withoutParameter),
    edits: edits.flatMap(withoutParameter),
  };
}

/**
 * The pane with its goal, the parameter `name`, raised from step 0 to at least its value at `tick`.
 * Otherwise a faster rival could stop at an early goal that the user has since raised.
 */
export function withGoalHeld(pane: Pane, name: string, tick: number): Pane {
  const goalOf = (edit: Edit): unknown => ('set' in edit ? edit.set[name] : undefined);
  const last = upTo(pane.edits, tick).findLast(goalOf);
  if (!last) return pane;
  const goal = Number(goalOf(last));
  const raise = (at: number, earlier: unknown): Edit[] =>
    at < last.tick && Number(earlier) < goal
      ? [{ tick: at, set: { [name]: goal }, thisRunOnly: true }]
      : [];
  const edits = pane.edits.flatMap((edit) => [edit, ...raise(edit.tick, goalOf(edit))]);
  return { ...pane, edits: [...raise(0, pane.setup.params[name]), ...edits] };
}
