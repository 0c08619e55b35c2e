import { InputError } from '../../core/errors.ts';
import { textOf } from '../../core/text/decode.ts';
import type { Condition } from '../../experiments/condition.ts';
import { type Experiment, TICKS } from '../../experiments/design.ts';
import { readFitData } from '../../experiments/search/data.ts';
import type { Range } from '../../experiments/study/ranges.ts';
import { withStudy } from '../../experiments/study/start.ts';
import {
  DEFAULT_BUDGET,
  DEFAULT_SAMPLES,
  type FitData,
  GOALS,
  type Study,
} from '../../experiments/study/study.ts';
import { labOf } from '../../labs/models.ts';
import { inFile, readInputFile } from '../disk.ts';
import type { SweepOptions } from '../sweep/design.ts';
import { sweep } from '../sweep/sweep.ts';

interface StudyOptions extends SweepOptions {
  readonly range?: readonly Range[];
  readonly until?: Condition;
}

export interface SensitivityOptions extends StudyOptions {
  readonly samples?: number;
}

export interface OptimizeOptions extends StudyOptions {
  readonly minimize?: string;
  readonly maximize?: string;
  readonly fit?: string;
  readonly budget?: number;
}

/** The file's ranges, where `--range` replaces one of the same path and `--set` removes it. */
function rangesOf({ study }: Experiment, { range: given = [], set = {} }: StudyOptions): Range[] {
  const kept = (study?.ranges ?? [])
    .filter(({ path }) => !Object.hasOwn(set, path))
    .map((own) => given.find(({ path }) => path === own.path) ?? own);
  const ranges = [...kept, ...given.filter((range) => !kept.includes(range))];
  if (ranges.length === 0) throw new InputError('give at least one --range PATH=LOW..HIGH');
  return ranges;
}

function amended(
  base: Experiment,
  study: Study,
  { until, metric, steps }: StudyOptions,
): Experiment {
  const experiment = withStudy(base, study);
  return {
    ...experiment,
    ...(until && { until, metric: TICKS.name }),
    ...(metric !== undefined && { metric }),
    ...(steps !== undefined && { steps }),
  };
}

export function sensitivity(file: string | undefined, options: SensitivityOptions): Promise<void> {
  return sweep(file, options, (base) => {
    const own = base.study?.kind === 'sensitivity' ? base.study : undefined;
    const { samples = own?.samples ?? DEFAULT_SAMPLES } = options;
    return amended(
      base,
      { kind: 'sensitivity', ranges: rangesOf(base, options), samples },
      options,
    );
  });
}

function readData(path: string, { document }: Experiment): Promise<FitData> {
  return inFile(path, async () =>
    readFitData(textOf((await readInputFile(path)).bytes), labOf(document)),
  );
}

export function optimize(file: string | undefined, options: OptimizeOptions): Promise<void> {
  return sweep(file, options, async (base) => {
    const own = base.study?.kind === 'search' ? base.study : undefined;
    const [goal = own?.goal, ...others] = GOALS.filter((each) => options[each] !== undefined);
    if (!goal || others.length > 0) {
      throw new InputError('give one of --minimize NAME, --maximize NAME and --fit DATA.csv');
    }
    const { budget = own?.budget ?? DEFAULT_BUDGET, fit, minimize, maximize } = options;
    const ranges = rangesOf(base, options);
    const data = fit === undefined ? own?.data : await readData(fit, base);
    const study: Study = { kind: 'search', ranges, goal, budget, ...(goal === 'fit' && { data }) };
    const steps = options.steps ?? (fit === undefined ? base.steps : undefined);
    return amended(base, study, { ...options, steps, metric: minimize ?? maximize });
  });
}
