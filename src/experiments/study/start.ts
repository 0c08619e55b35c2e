import type { Experiment } from '../design.ts';
import { dataOf, type Study } from './study.ts';

/** The experiment with this study choosing its trials. A fit runs to the end of its data. */
export function withStudy(experiment: Experiment, study: Study): Experiment {
  const steps = dataOf(study)?.ticks.at(-1) ?? experiment.steps;
  return { ...experiment, study, trials: 1, steps };
}
