import * as z from 'zod';
import { InputError, within } from '../core/errors.ts';
import { withCommas } from '../core/text/numbers.ts';
import { SEED } from '../core/params/fields.ts';
import { childOf } from '../core/params/paths.ts';
import { listOf, validate } from '../core/params/validate.ts';
import { readScenario } from './scenario.ts';
import { readStudy, STUDY_SCHEMA } from './study.ts';
import { checkExperiment } from '../experiments/check.ts';
import { parseCondition } from '../experiments/condition.ts';
import { type Experiment, MAX_TRIALS, TICKS } from '../experiments/design.ts';
import { experimentOn } from '../experiments/fromScenario.ts';
import { withStudy } from '../experiments/study/start.ts';
import { parseValues } from '../experiments/values.ts';

const NAME = z.string().min(1).max(200);
const error = `expected a whole number from 1 to the limit of ${withCommas(MAX_TRIALS)} trials`;

export const TRIALS = z.int({ error }).min(1, { error }).max(MAX_TRIALS, { error });
export const STEPS = z.int().min(0);
export const EVERY = z.int().min(1);

const NAMED_CASE = z.strictObject({
  name: NAME,
  set: z.record(z.string(), z.unknown()).default({}).describe('Parameter values, by dotted path.'),
  x: z.number().optional().describe("Its place along the figure's axis."),
  pane: z.int().min(0).optional().describe('The pane that it starts from, counted from 0.'),
});

const DESIGN = z.strictObject({
  paths: z.array(z.string()).min(1).describe('The dotted path of each column.'),
  rows: listOf(z.array(z.unknown())).describe('For each case, a value for each path.'),
  seeds: listOf(SEED).optional().describe("For each case, its first trial's seed."),
});

/** The `experiment` key of a scenario file. */
export const EXPERIMENT_SCHEMA = z.strictObject({
  cases: listOf(NAMED_CASE).optional().describe('Without them, each pane is a case.'),
  caseLabel: NAME.optional().describe("What the cases differ in, for the figure's axis."),
  design: DESIGN.optional().describe('Cases given one by one.'),
  vary: z
    .record(z.string(), z.union([z.array(z.unknown()).min(1), z.string()]))
    .optional()
    .describe('By dotted path: a list of values, or text such as "1..10" or "0..1:0.1".'),
  trials: TRIALS.optional().describe('For each case.'),
  steps: STEPS.optional().describe('The step limit.'),
  until: z.string().optional().describe('What ends a trial, such as "piles<=10".'),
  every: EVERY.optional().describe('Steps between the samples of a series.'),
  measures: z
    .array(z.string())
    .max(100)
    .optional()
    .describe('More to record, such as "peak:piles" or "mean:piles:100..500".'),
  metric: z.string().optional().describe('What figures and summaries show.'),
  ...STUDY_SCHEMA.shape,
});

export function readExperiment(json: unknown): Experiment {
  const { document, tick } = readScenario(json);
  const {
    until: condition,
    ranges,
    sensitivity,
    optimize,
    ...given
  } = validate(EXPERIMENT_SCHEMA, childOf(json, 'experiment'), 'experiment');
  if (tick > 0) throw new InputError('an experiment starts at step 0, so it has no "run" part');
  const base = experimentOn(document, 0);
  const vary = Object.entries(given.vary ?? {}).map(([path, values]) => ({
    path,
    values:
      typeof values === 'string' ? within('experiment.vary', () => parseValues(values)) : values,
  }));
  const until =
    condition === undefined
      ? undefined
      : within('experiment.until', () => parseCondition(condition));
  const study = within('experiment', () => readStudy({ ranges, sensitivity, optimize }));
  const experiment = {
    ...(study ? withStudy(base, study) : base),
    ...(until && { until, metric: TICKS.name }),
    ...given,
    ...(given.cases && { document }),
    vary,
  };
  within('experiment', () => checkExperiment(experiment));
  return experiment;
}
