import type { Metric } from '../../core/lab.ts';
import { TICKS } from '../design.ts';
import type { Plan } from '../plan.ts';
import type { Results } from '../results.ts';
import { meanOf } from '../search/candidates.ts';
import { readerOf, studiedMetric } from '../study/values.ts';
import { type Shares, sobolShares } from './indices.ts';
import { BLOCKS, trialsInSample } from './sampling.ts';

export interface Sensitivity {
  readonly metric: Metric;
  /** The base samples whose trials are all in, and the count of those trials. */
  readonly samples: number;
  readonly trials: number;
  readonly unfinished: number;
  readonly withoutValue: number;
  /** What each trial without a value counts as. NaN if no trial has one. */
  readonly standIn: number;
  /** Undefined if the metric does not vary, or while too few samples are in. */
  readonly shares: Shares | undefined;
  /** The same analysis of whether a trial gives a value, if some do and some do not. */
  readonly sharesOfMissing: Shares | undefined;
}

/** Gathers a sensitivity study's trials, in any order. */
export class SensitivityTally {
  private readonly metric: Metric;
  private readonly read: ReturnType<typeof readerOf>;
  private readonly length: number;
  private readonly values: Float64Array;
  /** By base sample: its trials that are in, and those of them that are unfinished. */
  private readonly counts: Uint32Array;
  private readonly unfinished: Uint32Array;

  constructor(
    private readonly plan: Plan,
    metric = studiedMetric(plan),
  ) {
    this.metric = metric;
    this.read = readerOf(plan, metric.name);
    this.length = trialsInSample(plan.paths.length);
    this.values = new Float64Array(plan.rowCount);
    this.counts = new Uint32Array(plan.rowCount / this.length);
    this.unfinished = this.counts.slice();
  }

  add(row: number, records: Float64Array, at: number): void {
    const { value, unfinished } = this.read(records, at);
    const sample = Math.floor(row / this.length);
    this.values[row] = value;
    this.counts[sample]++;
    if (unfinished) this.unfinished[sample]++;
  }

  /**
   * Leaving out the trials that have no value would bias the indices. So each counts as the mean of
   * the others or, if the metric is the time to finish, as the longest time.
   */
  analysis(): Sensitivity {
    const { metric, length, values } = this;
    const used = [...this.counts.keys()].filter((sample) => this.counts[sample] === length);
    const known = values.filter(
      (value, row) => !Number.isNaN(value) && this.counts[Math.floor(row / length)] === length,
    );
    const trials = used.length * length;
    const longest = (): number => known.reduce((most, value) => Math.max(most, value));
    const standIn =
      known.length === 0 ? NaN : metric.name === TICKS.name ? longest() : meanOf(known);
    const sharesOf = (transform: (value: number) => number): Shares | undefined =>
      used.length < 2 * BLOCKS
        ? undefined
        : sobolShares(values.map(transform), this.plan.paths.length, used);
    return {
      metric,
      samples: used.length,
      trials,
      unfinished: used.reduce((sum, sample) => sum + this.unfinished[sample], 0),
      withoutValue: trials - known.length,
      standIn,
      shares: sharesOf((value) => (Number.isNaN(value) ? standIn : value)),
      sharesOfMissing:
        known.length < trials ? sharesOf((value) => Number(Number.isNaN(value))) : undefined,
    };
  }
}

/** The analysis of the trials run so far. */
export function sensitivityIn(results: Results, metric?: Metric): Sensitivity {
  const tally = new SensitivityTally(results.plan, metric);
  for (let row = 0; row < results.plan.rowCount; row++) {
    const record = results.recordOf(row);
    if (record) tally.add(row, record, 0);
  }
  return tally.analysis();
}
