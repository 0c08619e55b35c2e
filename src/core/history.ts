/** Samples kept: between this many and twice as many, however long the run. */
const SAMPLES = 512;

/** A run's metrics over time, for the chart: `rows[i]` is the tick and then each metric. */
export type HistoryRows = readonly (readonly number[])[];

/** Steps between samples around `tick`: a power of two, so thinning keeps an even spacing. */
function strideAt(tick: number): number {
  let stride = 1;
  while (tick >= stride * SAMPLES * 2) stride *= 2;
  return stride;
}

export class History {
  private samples: (readonly number[])[];

  constructor(rows: HistoryRows = []) {
    this.samples = [...rows];
  }

  get rows(): HistoryRows {
    return this.samples;
  }

  /** The first tick from `tick` on that still needs a sample. */
  nextDue(tick: number): number {
    const from = Math.max(tick, (this.samples.at(-1)?.[0] ?? -1) + 1);
    const stride = strideAt(from);
    return Math.ceil(from / stride) * stride;
  }

  record(tick: number, values: readonly number[]): void {
    this.samples.push([tick, ...values]);
    if (this.samples.length <= SAMPLES * 2) return;
    const stride = strideAt(tick);
    this.samples = this.samples.filter(([at]) => at % stride === 0);
  }

  forgetFrom(tick: number): void {
    this.samples = this.samples.filter(([at]) => at < tick);
  }
}
