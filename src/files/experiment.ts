import * as z from 'zod';
import { InputError, within } from '../core/errors.ts';
import { withCommas } from '../core/text/numbers.ts';
import { childOf } from '../core/params/paths.ts';
import { listOf, validate } from '../core/params/validate.ts';
import { readScenario } from './scenario.ts';
import { checkExperiment } from '../experiments/check.ts';
import { type Experiment, MAX_TRIALS } from '../experiments/design.ts';
import { experimentOn } from '../experiments/fromScenario.ts';
import { parseValues } from '../experiments/values.ts';

const NAME = z.string().min(1).max(200);
const error = `expected a whole number from 1 to the limit of ${withCommas(MAX_TRIALS)} trials`;

export const TRIALS = z.int({ error }).min(1, { error }).max(MAX_TRIALS, { error });
export const STEPS = z.int().min(0);

const NAMED_CASE = z.strictObject({
  name: NAME,
  set: z.record(z.string(), z.unknown()).default({}).describe('Parameter values, by dotted path.'),
  x: z.number().optional().describe("Its place along the figure's axis."),
  pane: z.int().min(0).optional().describe('The pane that it starts from, counted from 0.'),
});

/** The `experiment` key of a scenario file. */
export const EXPERIMENT_SCHEMA = z.strictObject({
  cases: listOf(NAMED_CASE).optional().describe('Without them, each pane is a case.'),
  caseLabel: NAME.optional().describe("What the cases differ in, for the figure's axis."),
  vary: z
    .record(z.string(), z.union([z.array(z.unknown()).min(1), z.string()]))
    .optional()
    .describe('By dotted path: a list of values, or text such as "1..10" or "0..1:0.1".'),
  trials: TRIALS.optional().describe('For each case.'),
  steps: STEPS.optional().describe('The step limit.'),
  metric: z.string().optional().describe('What figures and summaries show.'),
});

export function readExperiment(json: unknown): Experiment {
  const { document, tick } = readScenario(json);
  const given = validate(EXPERIMENT_SCHEMA, childOf(json, 'experiment'), 'experiment');
  if (tick > 0) throw new InputError('an experiment starts at step 0, so it has no "run" part');
  const base = experimentOn(document, 0);
  const vary = Object.entries(given.vary ?? {}).map(([path, values]) => ({
    path,
    values:
      typeof values === 'string' ? within('experiment.vary', () => parseValues(values)) : values,
  }));
  const experiment = { ...base, ...given, ...(given.cases && { document }), vary };
  within('experiment', () => checkExperiment(experiment));
  return experiment;
}
