import jStat from 'jstat';
import { TICKS } from './design.ts';

/**
 * A sample's mean and how sure it is. A figure that needs more values than the sample has is NaN.
 */
export interface Estimate {
  readonly n: number;
  readonly mean: number;
  /** The sample standard deviation, with n − 1. */
  readonly deviation: number;
  /** The ends of the mean's 95% t interval. */
  readonly low: number;
  readonly high: number;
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

/** Whether a trial's value goes into the metric's mean. */
export function hasValue(metric: string, value: number, finished: boolean): boolean {
  return Number.isFinite(value) && (finished || !isCensored(metric));
}

/** One case's trials. The estimate covers those that gave the metric a value. */
export interface Summary extends Estimate {
  readonly trials: number;
  readonly unfinished: number;
  /** Whether the estimate leaves the unfinished trials out. */
  readonly censored: boolean;
}

/** Welford's running sums: no value is kept, and a large mean does not swamp a small spread. */
export class Tally {
  private trials = 0;
  private unfinished = 0;
  private n = 0;
  private mean = 0;
  private squares = 0;

  constructor(private readonly metric: string) {}

  add(value: number, finished: boolean): void {
    this.trials++;
    if (!finished) this.unfinished++;
    if (!hasValue(this.metric, value, finished)) return;
    const step = value - this.mean;
    this.mean += step / ++this.n;
    this.squares += step * (value - this.mean);
  }

  summary(): Summary {
    const { n, trials, unfinished } = this;
    const mean = n > 0 ? this.mean : NaN;
    const deviation = n > 1 ? Math.sqrt(this.squares / (n - 1)) : NaN;
    const margin = n > 1 ? (criticalT(n - 1) * deviation) / Math.sqrt(n) : NaN;
    const estimate = { n, mean, deviation, low: mean - margin, high: mean + margin };
    return { ...estimate, trials, unfinished, censored: isCensored(this.metric) };
  }
}
