import type { Experiment } from '../design.ts';
import { dataOf, type Study } from './study.ts';

/** The experiment with this study choosing its trials. A fit measures only its data, to their end. */
export function withStudy(experiment: Experiment, study: Study): Experiment {
  const data = dataOf(study);
  const [metric = experiment.metric] = Object.keys(data?.values ?? {});
  return {
    ...experiment,
    study,
    trials: 1,
    metric,
    ...(data && { steps: data.ticks.at(-1), measures: [] }),
  };
}
