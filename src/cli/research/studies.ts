import { InputError } from '../../core/errors.ts';
import { textOf } from '../../core/text/decode.ts';
import type { Experiment } from '../../experiments/design.ts';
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
}

export interface SensitivityOptions extends StudyOptions {
  readonly samples?: number;
}

export interface OptimizeOptions extends StudyOptions {
  readonly minimize?: string;
  readonly maximize?: string;
  readonly target?: { readonly metric: string; readonly value: number };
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

export function sensitivity(file: string | undefined, options: SensitivityOptions): Promise<void> {
  return sweep(file, options, (base) => {
    const own = base.study?.kind === 'sensitivity' ? base.study : undefined;
    const { samples = own?.samples ?? DEFAULT_SAMPLES } = options;
    return withStudy(base, { kind: 'sensitivity', ranges: rangesOf(base, options), samples });
  });
}

function readData(path: string, { document }: Experiment): Promise<FitData> {
  return inFile(path, async () =>
    readFitData(textOf((await readInputFile(path)).bytes), labOf(document)),
  );
}

export function optimize(file: string | undefined, options: OptimizeOptions): Promise<void> {
  const metric = options.minimize ?? options.maximize ?? options.target?.metric;
  return sweep(file, { ...options, metric }, async (base) => {
    const own = base.study?.kind === 'search' ? base.study : undefined;
    const [goal = own?.goal, ...others] = GOALS.filter((each) => options[each] !== undefined);
    if (!goal || others.length > 0) {
      throw new InputError(
        'give one of --minimize NAME, --maximize NAME, --target NAME=VALUE and --fit DATA.csv',
      );
    }
    const { budget = own?.budget ?? DEFAULT_BUDGET, fit } = options;
    const ranges = rangesOf(base, options);
    const data = fit === undefined ? own?.data : await readData(fit, base);
    const study: Study = {
      kind: 'search',
      ranges,
      goal,
      budget,
      ...(goal === 'target' && { target: options.target?.value ?? own?.target }),
      ...(goal === 'fit' && { data }),
    };
    const experiment = withStudy(base, study);
    return { ...experiment, steps: options.steps ?? (fit === undefined ? base : experiment).steps };
  });
}
