import jStat from 'jstat';
import { TICKS } from './design.ts';
import { type FinishTimes, finishTimes, Z } from './survival.ts';

/**
 * A sample's mean and how sure it is. A figure that needs more values than the sample has is NaN.
 */
export interface Estimate {
  readonly n: number;
  readonly mean: number;
  /** The sample standard deviation, with n − 1. */
  readonly deviation: number;
  /** The ends of the mean's 95% interval: Student's, or Wilson's if the values can only be 0 or 1. */
  readonly low: number;
  readonly high: number;
}

export type Interval = Pick<Estimate, 'mean' | 'low' | 'high'>;

/** A share and Wilson's 95% interval, which stays sound when all or none succeed. */
export function wilson(successes: number, trials: number): Interval {
  const mean = successes / trials;
  const weight = (Z * Z) / trials;
  const middle = (mean + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * (mean * (1 - mean) + weight / 4)) / (1 + weight);
  return { mean, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}

const quantiles = new Map<number, number>();

/**
 * The 97.5% point of Student's t, by degrees of freedom. It is cached, because finding one is slow.
 */
export function criticalT(degreesOfFreedom: number): number {
  const known = quantiles.get(degreesOfFreedom) ?? jStat.studentt.inv(0.975, degreesOfFreedom);
  if (quantiles.size > 1000) quantiles.clear();
  quantiles.set(degreesOfFreedom, known);
  return known;
}

/**
 * Whether an unfinished trial leaves the metric unknown. That is so of the time to finish alone:
 * every other metric is measured wherever the trial stops.
 */
function isCensored(metric: string): boolean {
  return metric === TICKS.name;
}

/** Whether a trial gave the metric a value. */
export function hasValue(metric: string, value: number, finished: boolean): boolean {
  return Number.isFinite(value) && (finished || !isCensored(metric));
}

/**
 * One case's trials. `n` counts those that gave the metric a value. The time to finish has no mean
 * while any trial is unfinished, since a mean of the others would be too low.
 */
export interface Summary extends Estimate {
  readonly trials: number;
  readonly unfinished: number;
  /** Whether the metric is the time to finish. */
  readonly censored: boolean;
  /** For the time to finish: what can be said of it whether or not all trials finished. */
  readonly times?: FinishTimes;
}

/** Welford's running sums: no value is kept, and a large mean does not swamp a small spread. */
export class Moments {
  private n = 0;
  private mean = 0;
  private squares = 0;

  /** `binary` values can only be 0 or 1. */
  constructor(private readonly binary = false) {}

  add(value: number): void {
    const step = value - this.mean;
    this.mean += step / ++this.n;
    this.squares += step * (value - this.mean);
  }

  estimate(): Estimate {
    const { n } = this;
    const mean = n > 0 ? this.mean : NaN;
    const deviation = n > 1 ? Math.sqrt(this.squares / (n - 1)) : NaN;
    if (this.binary && n > 0) return { n, deviation, ...wilson(Math.round(mean * n), n) };
    const margin = n > 1 ? (criticalT(n - 1) * deviation) / Math.sqrt(n) : NaN;
    return { n, mean, deviation, low: mean - margin, high: mean + margin };
  }
}

const UNKNOWN = { mean: NaN, deviation: NaN, low: NaN, high: NaN };

class MeanTally {
  private trials = 0;
  private unfinished = 0;

  constructor(
    private readonly metric: string,
    private readonly moments = new Moments(),
  ) {}

  add(value: number, finished: boolean): void {
    this.trials++;
    if (!finished) this.unfinished++;
    if (hasValue(this.metric, value, finished)) this.moments.add(value);
  }

  summary(): Summary {
    const { trials, unfinished } = this;
    const censored = isCensored(this.metric);
    const estimate = { ...this.moments.estimate(), ...(censored && unfinished > 0 && UNKNOWN) };
    return { ...estimate, trials, unfinished, censored };
  }
}

/** Summarises a case's trials as they come. */
export class Tally {
  private readonly means: MeanTally;
  /** For the time to finish: how many trials finished at each step. */
  private readonly finishes: Map<number, number> | undefined;

  constructor(metric: string, binary?: boolean) {
    this.means = new MeanTally(metric, new Moments(binary));
    this.finishes = isCensored(metric) ? new Map() : undefined;
  }

  add(value: number, finished: boolean): void {
    this.means.add(value, finished);
    if (finished) this.finishes?.set(value, (this.finishes.get(value) ?? 0) + 1);
  }

  summary(): Summary {
    const summary = this.means.summary();
    if (!this.finishes) return summary;
    return { ...summary, times: finishTimes(this.finishes, summary.trials) };
  }
}

/** A trial's value as it is paired. An unfinished trial's time is later than any other. */
export function pairedValue(metric: string, value: number, finished: boolean): number {
  return isCensored(metric) && !finished ? Infinity : value;
}

/** One case minus another, seed by seed. `trials` counts the pairs. */
export interface Difference extends Summary {
  /** The pairs in which the first case's value is the lower one, and the higher one. */
  readonly lower: number;
  readonly higher: number;
}

export class PairTally {
  private readonly means: MeanTally;
  private lower = 0;
  private higher = 0;

  constructor(metric: string) {
    this.means = new MeanTally(metric);
  }

  /** Takes two `pairedValue`s. */
  add(subject: number, reference: number): void {
    this.means.add(subject - reference, subject !== Infinity && reference !== Infinity);
    if (subject < reference) this.lower++;
    if (subject > reference) this.higher++;
  }

  summary(): Difference {
    return { ...this.means.summary(), lower: this.lower, higher: this.higher };
  }
}

/** The sign test: the chance of a split at least this uneven, if neither case were the better. */
export function signTest({ lower, higher }: Pick<Difference, 'lower' | 'higher'>): number {
  if (lower === higher) return 1;
  return Math.min(1, 2 * jStat.ibeta(0.5, Math.max(lower, higher), Math.min(lower, higher) + 1));
}

/** Whether some case has no mean, so that all are better compared by their medians. */
export function needsMedians(summaries: readonly Summary[]): boolean {
  return summaries.some(({ censored, unfinished }) => censored && unfinished > 0);
}
