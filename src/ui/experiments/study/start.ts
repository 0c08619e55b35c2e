import { extent } from 'd3-array';
import { InputError } from '../../../core/errors.ts';
import { checkExperiment } from '../../../experiments/check.ts';
import { DEFAULT_TRIALS, type Experiment, TICKS } from '../../../experiments/design.ts';
import { Plan } from '../../../experiments/plan.ts';
import type { Range } from '../../../experiments/study/ranges.ts';
import { withStudy } from '../../../experiments/study/start.ts';
import { DEFAULT_BUDGET, type Study } from '../../../experiments/study/study.ts';
import { notify } from '../../../store/notices.ts';
import { fieldOf, freeParameters, suggestedAxis } from '../design/parameters.ts';

/** Enough for a first look within a minute or so. The results say when they are rough. */
const FIRST_SAMPLES = 256;

const FIRST_RANGES = 3;

/** The experiment as an ordinary one again. */
export function withoutStudy({ study, ...rest }: Experiment): Experiment {
  return study ? { ...rest, trials: DEFAULT_TRIALS } : rest;
}

export function isNumber(plan: Plan, path: string): boolean {
  return fieldOf(plan, path)?.info?.control === 'number';
}

function spanOf(path: string, values: readonly unknown[]): Range {
  const [low = NaN, high = NaN] = extent(values, Number);
  return { path, low, high };
}

/** A first guess at a range, about the parameter's present value. */
export function suggestedRange(experiment: Experiment, path: string): Range {
  const plan = new Plan(withoutStudy(experiment));
  const span = spanOf(path, suggestedAxis(plan, path).values);
  const info = fieldOf(plan, path)?.info;
  if (span.low < span.high || info?.control !== 'number') return span;
  return { path, low: info.slider.min, high: info.slider.max };
}

/** The first case alone, without its varied values. */
function oneScenario(experiment: Experiment): Experiment {
  const { design: _design, every: _every, ...rest } = experiment;
  const unvaried = { ...rest, vary: [] };
  if (rest.cases.length === 0) return unvaried;
  notify(
    'info',
    `This question is about one scenario, so it takes the first: ${rest.cases[0].name}.`,
  );
  return { ...unvaried, cases: [], document: new Plan(unvaried).documentOf(0) };
}

function asked(given: Experiment, studyOf: (ranges: readonly Range[]) => Study): Experiment {
  if (given.study) return withStudy(given, studyOf(given.study.ranges));
  const experiment = oneScenario(given);
  const plan = new Plan(experiment);
  const varied = given.vary.filter(({ path }) => isNumber(plan, path));
  const free = freeParameters(plan).filter(({ value }) => isNumber(plan, value));
  // What can change in mid-run is usually behaviour, and the rest is the size of the world.
  const restarts = (path: string): number => Number(fieldOf(plan, path)?.restart);
  const paths = free.map(({ value }) => value).toSorted((a, b) => restarts(a) - restarts(b));
  const guesses =
    varied.length > 0
      ? varied.map(
          ({ path, values }) =>
            () =>
              spanOf(path, values),
        )
      : paths.map((path) => () => suggestedRange(experiment, path));
  const ranges: Range[] = [];
  for (const guess of guesses) {
    if (ranges.length === FIRST_RANGES) break;
    try {
      const range = guess();
      checkExperiment(withStudy(experiment, studyOf([...ranges, range])));
      ranges.push(range);
    } catch (error) {
      // A guess that other parameters rule out is passed over.
      if (!(error instanceof InputError)) throw error;
    }
  }
  if (ranges.length > 0) return withStudy(experiment, studyOf(ranges));
  if (varied.length > 0) return asked(experiment, studyOf);
  throw new InputError('This question needs a parameter that is a number, such as a slider.');
}

export function askSensitivity(experiment: Experiment): Experiment {
  return asked(experiment, (ranges) => ({ kind: 'sensitivity', ranges, samples: FIRST_SAMPLES }));
}

export function askSearch(experiment: Experiment): Experiment {
  const goal = experiment.metric === TICKS.name ? 'minimize' : 'maximize';
  return asked(experiment, (ranges) => ({ kind: 'search', ranges, goal, budget: DEFAULT_BUDGET }));
}
