import { InputError, quoted } from '../../core/errors.ts';
import { isWithin, type Settings } from '../../core/params/paths.ts';
import { checkExperiment } from '../../experiments/check.ts';
import type { Condition } from '../../experiments/condition.ts';
import { type Axis, type Experiment, TICKS } from '../../experiments/design.ts';
import { withDesign } from '../../experiments/designFile.ts';
import { experimentOn } from '../../experiments/fromScenario.ts';
import { Plan } from '../../experiments/plan.ts';
import { readText } from '../disk.ts';
import { loadInput, startingDocument } from '../input.ts';
import type { InputOptions } from '../options.ts';
import type { Format } from './report.ts';
import type { Shard } from './shard.ts';

export interface SweepOptions extends InputOptions {
  readonly vary?: readonly Axis[];
  readonly design?: string;
  readonly until?: Condition;
  readonly measure?: readonly string[];
  readonly every?: number;
  readonly series?: string;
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

/** A file's axes or ranges, where a `given` one replaces that of its path and `--set` removes it. */
export function overridden<Entry extends { readonly path: string }>(
  own: readonly Entry[],
  given: readonly Entry[] = [],
  set: Settings = {},
): Entry[] {
  const kept = own
    .filter(({ path }) => !Object.hasOwn(set, path))
    .map((entry) => given.find(({ path }) => path === entry.path) ?? entry);
  return [...kept, ...given.filter((entry) => !kept.includes(entry))];
}

/** A design replaces the file's own, and its values of the same paths. */
async function withDesignFile(
  experiment: Experiment,
  { design, vary = [] }: SweepOptions,
): Promise<Experiment> {
  if (design === undefined) return experiment;
  const plain = { ...experiment, design: undefined };
  // Checked without the design first, so that its file is not blamed for another mistake.
  checkExperiment(plain);
  const designed = await readText(design, (text) => withDesign(plain, text));
  const twice = vary.find((axis) => !designed.vary.includes(axis));
  if (twice) throw new InputError(`--vary: ${quoted(twice.path)} is a column of ${design}`);
  return designed;
}

/** Applies the options that only one command has, such as `--range`. */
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
  const { trials = base.trials, steps = base.steps, set = {} } = options;
  const { until = base.until, every = base.every, measure = [] } = options;
  const { metric = until && !base.until && !base.study ? TICKS.name : base.metric } = options;
  const measures = [...new Set([...(base.measures ?? []), ...measure])];
  const document = startingDocument(base.document, options);
  const vary = overridden(base.vary, options.vary, set);
  const plain = { ...base, document, vary, trials, steps, until, every, measures, metric };
  const given = await withDesignFile(plain, options);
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
