import { checkPanes, type Edit, editsUpTo, type Pane } from '../../../core/document.ts';
import type { Params } from '../../../core/lab.ts';
import { experimentOn } from '../../../experiments/fromScenario.ts';
import { openExperiment } from '../../../store/documents.ts';
import { notifyError } from '../../../store/notices.ts';
import { moveTo, remembered } from '../../../store/revisions.ts';
import { activeSlot, type LabSlot, tickOf } from '../../../store/store.ts';
import type { StrategyName } from '../model/strategies/index.ts';

function setPanes(slot: LabSlot, panes: readonly Pane[]): void {
  const document = { ...slot.document, panes };
  moveTo({ ...remembered(slot), target: undefined }, { document, tick: tickOf(slot) });
}

function leaving(held: Params, edit: Edit): Edit[] {
  if (!('set' in edit)) return [edit];
  const rest = Object.entries(edit.set).filter(([path]) => !Object.hasOwn(held, path));
  return rest.length > 0 ? [{ tick: edit.tick, set: Object.fromEntries(rest) }] : [];
}

/**
 * Unlike a fork, the new pane has had this strategy from step 0, so that the race is fair. It has
 * also had the present goal, or it could stop at an earlier one before the edit that raised it.
 */
export function addToRace(strategy: StrategyName): void {
  const slot = activeSlot();
  const { lab, document } = slot.session;
  const model = document.panes[slot.target ?? 0];
  const held = { strategy, coverage: slot.params[slot.target ?? 0].coverage };
  const setup = { ...model.setup, params: { ...model.setup.params, ...held } };
  try {
    checkPanes(lab, document, [...slot.params, setup.params]);
    const edits = editsUpTo(model, tickOf(slot)).flatMap((edit) => leaving(held, edit));
    setPanes(slot, [...document.panes, { setup, edits }]);
  } catch (error) {
    notifyError(error);
  }
}

export function dropFromRace(strategy: StrategyName): void {
  const slot = activeSlot();
  const others = slot.document.panes.filter((_, pane) => slot.params[pane].strategy !== strategy);
  if (others.length > 0) setPanes(slot, others);
}

export function raceManySeeds(): void {
  const slot = activeSlot();
  const description = 'The same setup from many seeds, so that a lucky start decides nothing.';
  const experiment = experimentOn({ ...slot.document, description }, tickOf(slot));
  openExperiment({ experiment, run: true });
}
