import { InputError, quoted } from '../../core/errors.ts';
import { isWithin } from '../../core/params/paths.ts';
import { checkExperiment } from '../../experiments/check.ts';
import type { Axis, Experiment } from '../../experiments/design.ts';
import { experimentOn } from '../../experiments/fromScenario.ts';
import { Plan } from '../../experiments/plan.ts';
import { loadInput, startingDocument } from '../input.ts';
import type { InputOptions } from '../options.ts';
import type { Format } from './report.ts';
import type { Shard } from './shard.ts';

export interface SweepOptions extends InputOptions {
  readonly vary?: readonly Axis[];
  readonly trials?: number;
  readonly metric?: string;
  readonly jobs?: number;
  readonly shard?: Shard;
  readonly out?: string;
  readonly resume?: boolean;
  readonly force?: boolean;
  readonly format?: Format;
}

/** The seed of a sweep that names none. It is fixed, so that shards agree. */
const DEFAULT_SEED = 1;

/**
 * The file's varied parameters, where `--vary` replaces one of the same path and `--set` removes
 * it.
 */
function axesOf(own: readonly Axis[], { vary = [], set = {} }: SweepOptions): Axis[] {
  const kept = own
    .filter(({ path }) => !Object.hasOwn(set, path))
    .map((axis) => vary.find(({ path }) => path === axis.path) ?? axis);
  return [...kept, ...vary.filter((axis) => !kept.includes(axis))];
}

/** What a command's own options make of the experiment. */
export type Amendment = (experiment: Experiment) => Experiment | Promise<Experiment>;

/** The experiment that FILE and the options describe. */
export async function loadPlan(
  file: string | undefined,
  options: SweepOptions,
  amend?: Amendment,
): Promise<Plan> {
  const input = await loadInput(file, options, DEFAULT_SEED);
  const base =
    input.kind === 'experiment'
      ? input.experiment
      : experimentOn(input.saved.document, input.saved.tick);
  const { trials = base.trials, steps = base.steps, metric = base.metric, set = {} } = options;
  const document = startingDocument(base.document, options);
  const vary = axesOf(base.vary, options);
  const given: Experiment = { ...base, document, vary, trials, steps, metric };
  const experiment = (await amend?.(given)) ?? given;
  const plan = new Plan(experiment);
  for (const path of Object.keys(set)) {
    if (plan.paths.some((varied) => isWithin(path, varied))) {
      throw new InputError(`--set: ${quoted(path)} is varied, or set by the cases`);
    }
  }
  checkExperiment(experiment);
  return plan;
}
