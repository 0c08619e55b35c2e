import { InputError } from '../../core/errors.ts';
import type { Experiment } from '../../experiments/design.ts';
import { readFitData } from '../../experiments/search/data.ts';
import type { Range } from '../../experiments/study/ranges.ts';
import { withStudy } from '../../experiments/study/start.ts';
import {
  aimOf,
  DEFAULT_BUDGET,
  DEFAULT_SAMPLES,
  type SearchOptions,
  type Study,
} from '../../experiments/study/study.ts';
import { labOf } from '../../labs/models.ts';
import { readText } from '../disk.ts';
import { overridden, type SweepOptions } from '../sweep/design.ts';
import { sweep } from '../sweep/sweep.ts';

interface StudyOptions extends SweepOptions {
  readonly range?: readonly Range[];
}

export interface SensitivityOptions extends StudyOptions {
  readonly samples?: number;
}

export type OptimizeOptions = StudyOptions & SearchOptions;

function rangesOf({ study }: Experiment, { range, set }: StudyOptions): Range[] {
  const ranges = overridden(study?.ranges ?? [], range, set);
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

export function optimize(file: string | undefined, options: OptimizeOptions): Promise<void> {
  const { goals, metric } = aimOf(options);
  return sweep(file, { ...options, metric }, async (base) => {
    const own = base.study?.kind === 'search' ? base.study : undefined;
    const [goal = own?.goal, ...others] = goals;
    if (!goal || others.length > 0) {
      throw new InputError(
        'give one of --minimize NAME, --maximize NAME, --target NAME=VALUE and --fit DATA.csv',
      );
    }
    const { budget = own?.budget ?? DEFAULT_BUDGET, fit } = options;
    const ranges = rangesOf(base, options);
    const data =
      fit === undefined
        ? own?.data
        : await readText(fit, (text) => readFitData(text, labOf(base.document)));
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
