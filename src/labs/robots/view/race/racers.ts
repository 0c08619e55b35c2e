import { rivalOf, rivalsIn, withGoalHeld } from '../../../../core/run/rivals.ts';
import { experimentOn } from '../../../../experiments/fromScenario.ts';
import { openExperiment } from '../../../../store/documents.ts';
import { refusesToMove } from '../../../../store/locks.ts';
import { addPane, removePanes } from '../../../../store/revisions.ts';
import { activeSlot, type LabSlot, tickOf } from '../../../../store/store.ts';

/** The panes that race on equal terms. The others are forks that were edited. */
export function plainRacers({ document, params }: Pick<LabSlot, 'document' | 'params'>): number[] {
  return rivalsIn(document.panes, params, 'strategy');
}

export function addToRace(strategy: string): void {
  const slot = activeSlot();
  const model = slot.document.panes[slot.target ?? plainRacers(slot)[0]];
  addPane(rivalOf(withGoalHeld(model, 'coverage', tickOf(slot)), 'strategy', strategy));
}

export function dropFromRace(strategy: string): void {
  const slot = activeSlot();
  const panes = plainRacers(slot).filter((pane) => slot.params[pane].strategy === strategy);
  if (panes.length < slot.params.length) removePanes(panes);
}

export function raceManySeeds(): void {
  if (refusesToMove()) return;
  const slot = activeSlot();
  const description = 'The same setup from many seeds, so that a lucky start decides nothing.';
  const experiment = experimentOn({ ...slot.document, description }, tickOf(slot));
  openExperiment({ experiment, run: true });
}
