// The two studies for users' scripts. They run on the caller's thread.
import { InputError, within } from '../core/errors.ts';
import { SEED } from '../core/params/fields.ts';
import { validate } from '../core/params/validate.ts';
import type { Session } from '../core/run/session.ts';
import { checkExperiment } from '../experiments/check.ts';
import { parseCondition } from '../experiments/condition.ts';
import { TICKS } from '../experiments/design.ts';
import { experimentOn } from '../experiments/fromScenario.ts';
import { Plan } from '../experiments/plan.ts';
import { readFitData } from '../experiments/search/data.ts';
import { type SearchResult, searchResult } from '../experiments/search/report.ts';
import { startSearch } from '../experiments/search/search.ts';
import { SensitivityTally } from '../experiments/sensitivity/analysis.ts';
import { type SensitivityResult, sensitivityResult } from '../experiments/sensitivity/report.ts';
import { withStudy } from '../experiments/study/start.ts';
import { aimOf, type SearchOptions } from '../experiments/study/study.ts';
import { TrialRunner } from '../experiments/trial.ts';
import { STEPS } from './experiment.ts';
import { readStudy, STUDY_SCHEMA } from './study.ts';

/** Each is as the option of that name in `emlab sensitivity` and `emlab optimize`. */
export interface StudyOptions {
  /** By dotted path: `[low, high]`, or text such as `'0..100:5'`. */
  readonly ranges: Readonly<Record<string, readonly [number, number] | string>>;
  readonly steps?: number;
  readonly until?: string;
  /** By default the scenario's. */
  readonly seed?: number;
}

export interface SensitivityOptions extends StudyOptions {
  readonly metric?: string;
  readonly samples?: number;
}

export interface OptimizeOptions extends StudyOptions, SearchOptions {}

function planOf(
  scenario: Session,
  options: StudyOptions & { metric?: string },
  question: object,
): Plan {
  const given = Object.entries(options.ranges ?? {});
  const ranges = Object.fromEntries(
    given.map(([path, range]) => [path, [range].flat().join('..')]),
  );
  const study = readStudy(validate(STUDY_SCHEMA, { ranges, ...question }));
  const plain = experimentOn(scenario.document, scenario.tick);
  const base = study ? withStudy(plain, study) : plain;
  const {
    until: condition,
    metric = condition ? TICKS.name : base.metric,
    seed = base.document.seed,
  } = options;
  const experiment = {
    ...base,
    document: { ...base.document, seed: validate(SEED, seed, 'seed') },
    steps: validate(STEPS.optional(), options.steps ?? base.steps, 'steps'),
    until: condition === undefined ? undefined : within('until', () => parseCondition(condition)),
    metric,
  };
  checkExperiment(experiment);
  return new Plan(experiment);
}

/** Each row's record. A row is run only when it is asked for, so a search can choose it first. */
function* recordsOf(plan: Plan): Generator<[row: number, record: Float64Array]> {
  const runner = new TrialRunner(plan);
  for (let row = 0; row < plan.rowCount; row++) yield [row, runner.run([row]).records];
}

/** Which parameters matter to a metric: what `emlab sensitivity --format json` prints. */
export function sensitivity(scenario: Session, options: SensitivityOptions): SensitivityResult {
  const plan = planOf(scenario, options, { sensitivity: { samples: options.samples } });
  const tally = new SensitivityTally(plan);
  for (const [row, record] of recordsOf(plan)) tally.add(row, record, 0);
  return sensitivityResult(plan, tally.analysis());
}

/** The best setting of the ranges: what `emlab optimize --format json` prints. */
export function optimize(scenario: Session, options: OptimizeOptions): SearchResult {
  const { target, fit, budget } = options;
  const { goals, metric } = aimOf(options);
  if (goals.length !== 1) throw new InputError('give one of minimize, maximize, target and fit');
  const data = fit === undefined ? undefined : within('fit', () => readFitData(fit, scenario.lab));
  const plan = planOf(
    scenario,
    { ...options, metric },
    { optimize: { goal: goals[0], budget, target: target?.value, data } },
  );
  const search = startSearch(plan);
  for (const [, record] of recordsOf(plan)) search?.add(record, 0);
  if (!search?.winner) throw new Error('The search has not had all its trials');
  return searchResult(search, search.winner);
}
