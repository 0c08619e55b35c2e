import type { Metric } from '../../../core/lab.ts';
import { type Experiment, TICKS } from '../../../experiments/design.ts';
import { metricNamed } from '../../../experiments/labels.ts';
import type { Sweep } from '../sweep.ts';

export interface FindingsProps {
  /** As last edited. A new title or metric also applies to trials that have already run. */
  readonly experiment: Experiment;
  readonly sweep: Sweep;
}

/** The metric that is chosen now, unless the trials did not record it, as with a new window. */
export function shownMetric({ experiment, sweep }: FindingsProps): Metric {
  const { plan } = sweep.results;
  const isRecorded = [TICKS, ...plan.metrics].some(({ name }) => name === experiment.metric);
  return metricNamed(plan, isRecorded ? experiment.metric : plan.experiment.metric);
}
