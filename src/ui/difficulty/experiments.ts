// The experiments that ask how hard a level is.
import { InputError } from '../../core/errors.ts';
import { checkExperiment } from '../../experiments/check.ts';
import type { Experiment } from '../../experiments/design.ts';
import { experimentOn } from '../../experiments/fromScenario.ts';
import { Plan } from '../../experiments/plan.ts';
import { withStudy } from '../../experiments/study/start.ts';
import type { DifficultyView } from '../../kit/labView.ts';
import { shownPane } from '../../kit/panes.ts';
import { type LabSlot, tickOf } from '../../store/store.ts';
import { suggestedAxis } from '../experiments/design/parameters.ts';
import { suggestedRange } from '../experiments/study/start.ts';

const SWEEP_TRIALS = 30;
const SEARCH_BUDGET = 400;

/** Each bot plays the pane on show, as Restart would leave it. */
export function botsOn(slot: LabSlot, view: DifficultyView): Experiment {
  const { document, session } = slot;
  const level = experimentOn(
    { ...document, panes: [document.panes[shownPane(slot)]] },
    tickOf(slot),
  );
  const { params } = level.document.panes[0].setup;
  if (!session.lab.game?.isOn(params)) {
    throw new InputError('The bots need a level that has its player from the start.');
  }
  return { ...level, cases: view.bots(params), caseLabel: 'Bot', metric: view.winMetric };
}

function titled(experiment: Experiment, question: string): Experiment {
  const { document } = experiment;
  const title = `${document.title.slice(0, 150)}: ${question}`;
  const named = { ...experiment, document: { ...document, title, description: '' } };
  checkExperiment(named);
  return named;
}

/** Every bot's win rate at several values of a parameter. */
export function sweepOf(plan: Plan, path: string): Experiment {
  const vary = [suggestedAxis(plan, path)];
  return titled({ ...plan.experiment, vary, trials: SWEEP_TRIALS }, 'how hard is it?');
}

/** A search for the value at which one bot wins the share `target` of its games. */
export function searchOf(
  { experiment }: Plan,
  bot: number,
  path: string,
  target: number,
): Experiment {
  const { caseLabel: _label, cases, ...rest } = experiment;
  const document = new Plan({ ...experiment, cases: [cases[bot]] }).documentOf(0);
  const alone = { ...rest, document, cases: [] };
  const ranges = [suggestedRange(alone, path)];
  return titled(
    withStudy(alone, { kind: 'search', ranges, goal: 'target', target, budget: SEARCH_BUDGET }),
    `${cases[bot].name.toLowerCase()} bot wins ${Math.round(100 * target)}%`,
  );
}
