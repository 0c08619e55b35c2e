import jStat from 'jstat';

/** What a sample says of a mean. Whatever needs more values than there are is NaN. */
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

/** The 97.5% point of Student's t. Each costs a search, and most cases have the same n. */
export function criticalT(degreesOfFreedom: number): number {
  const known = quantiles.get(degreesOfFreedom) ?? jStat.studentt.inv(0.975, degreesOfFreedom);
  if (quantiles.size > 1000) quantiles.clear();
  quantiles.set(degreesOfFreedom, known);
  return known;
}

/** Welford's running sums: no value is kept, and a large mean does not swamp a small spread. */
class Sample {
  private n = 0;
  private mean = 0;
  private squares = 0;

  add(value: number): void {
    const step = value - this.mean;
    this.mean += step / ++this.n;
    this.squares += step * (value - this.mean);
  }

  estimate(): Estimate {
    const { n } = this;
    const mean = n > 0 ? this.mean : NaN;
    const deviation = n > 1 ? Math.sqrt(this.squares / (n - 1)) : NaN;
    const margin = n > 1 ? (criticalT(n - 1) * deviation) / Math.sqrt(n) : NaN;
    return { n, mean, deviation, low: mean - margin, high: mean + margin };
  }
}

/** One case's trials. The estimate covers those that finished and gave the metric a value. */
export interface Summary extends Estimate {
  readonly trials: number;
  readonly unfinished: number;
}

export class Tally {
  private readonly sample = new Sample();
  private trials = 0;
  private unfinished = 0;

  add(value: number, finished: boolean): void {
    this.trials++;
    if (!finished) this.unfinished++;
    else if (Number.isFinite(value)) this.sample.add(value);
  }

  summary(): Summary {
    return { ...this.sample.estimate(), trials: this.trials, unfinished: this.unfinished };
  }
}
