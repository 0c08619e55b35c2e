import type { Edit } from '../../../../core/change.ts';
import { type Pane, upTo } from '../../../../core/document.ts';
import { experimentOn } from '../../../../experiments/fromScenario.ts';
import { openExperiment } from '../../../../store/documents.ts';
import { addPane, removePanes } from '../../../../store/revisions.ts';
import { activeSlot, type LabSlot, tickOf } from '../../../../store/store.ts';
import type { StrategyName } from '../../model/rules/index.ts';

/** The panes that differ only in strategy from most others. The rest are forks that were edited. */
export function plainRacers({ document, params }: Pick<LabSlot, 'document' | 'params'>): number[] {
  const conditions = document.panes.map(({ setup, edits }, pane) => {
    const byHand = edits.flatMap((edit) => ('act' in edit ? edit.act : (edit.set.strategy ?? [])));
    return JSON.stringify([{ ...params[pane], strategy: '' }, setup.placements, byHand]);
  });
  const groups = conditions.map((own) =>
    conditions.flatMap((other, pane) => (other === own ? [pane] : [])),
  );
  return groups.reduce((largest, group) => (group.length > largest.length ? group : largest));
}

function without(path: string, edit: Edit): Edit[] {
  if ('act' in edit || !Object.hasOwn(edit.set, path)) return [edit];
  const rest = Object.entries(edit.set).filter(([each]) => each !== path);
  return rest.length > 0 ? [{ ...edit, set: Object.fromEntries(rest) }] : [];
}

/** Holds a newcomer's goal at the present one, or it could stop at a lower goal from earlier on. */
function withGoalHeld(pane: Pane, tick: number): readonly Edit[] {
  const goalOf = (edit: Edit): unknown => ('set' in edit ? edit.set.coverage : undefined);
  const last = upTo(pane.edits, tick).findLast(goalOf);
  if (!last) return pane.edits;
  const coverage = Number(goalOf(last));
  const hold = (at: number, goal: unknown): Edit[] =>
    at < last.tick && Number(goal) < coverage
      ? [{ tick: at, set: { coverage }, thisRunOnly: true }]
      : [];
  return [
    ...hold(0, pane.setup.params.coverage),
    ...pane.edits.flatMap((edit) => [edit, ...hold(edit.tick, goalOf(edit))]),
  ];
}

/** Unlike a fork, the new pane has had this strategy from step 0, so that the race is fair. */
export function addToRace(strategy: StrategyName): void {
  const slot = activeSlot();
  const model = slot.document.panes[slot.target ?? plainRacers(slot)[0]];
  addPane({
    setup: { ...model.setup, params: { ...model.setup.params, strategy } },
    events: model.events,
    edits: withGoalHeld(model, tickOf(slot)).flatMap((edit) => without('strategy', edit)),
  });
}

export function dropFromRace(strategy: StrategyName): void {
  const slot = activeSlot();
  const panes = plainRacers(slot).filter((pane) => slot.params[pane].strategy === strategy);
  if (panes.length < slot.params.length) removePanes(panes);
}

export function raceManySeeds(): void {
  const slot = activeSlot();
  const description = 'The same setup from many seeds, so that a lucky start decides nothing.';
  const experiment = experimentOn({ ...slot.document, description }, tickOf(slot));
  openExperiment({ experiment, run: true });
}
