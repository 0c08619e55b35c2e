/** Samples shown: between this many and twice as many, however long the run. */
const SAMPLES = 512;

/** A run's metrics over time, for the chart: `rows[i]` is the tick and then each metric. */
export type HistoryRows = readonly (readonly number[])[];

/** Steps between samples around `tick`: a power of two, so thinning keeps an even spacing. */
function strideAt(tick: number): number {
  let stride = 1;
  while (tick >= stride * SAMPLES * 2) stride *= 2;
  return stride;
}

/**
 * Samples are never thinned, so the chart is as fine after a rewind as it was when the run first
 * came that far. They grow only as the logarithm of the run's length.
 */
export class History {
  private readonly samples: Map<number, readonly number[]>;
  private lastTick = -1;
  private shown: HistoryRows | undefined;

  constructor(rows: Iterable<readonly number[]> = []) {
    this.samples = new Map([...rows].map((row) => [row[0], row]));
    for (const tick of this.samples.keys()) this.lastTick = Math.max(this.lastTick, tick);
  }

  /** Evenly spaced samples of all that has been run. */
  get rows(): HistoryRows {
    return (this.shown ??= this.rowsUpTo(this.lastTick));
  }

  rowsUpTo(end: number): HistoryRows {
    const stride = strideAt(end);
    const rows = [];
    for (let tick = 0; tick <= end; tick += stride) {
      const row = this.samples.get(tick);
      if (row) rows.push(row);
    }
    return rows;
  }

  /** The first tick from `tick` on at which a sample is taken. */
  nextDue(tick: number): number {
    const stride = strideAt(tick);
    return Math.ceil(tick / stride) * stride;
  }

  lacks(tick: number): boolean {
    return this.nextDue(tick) === tick && !this.samples.has(tick);
  }

  record(tick: number, values: readonly number[]): void {
    this.samples.set(tick, [tick, ...values]);
    this.lastTick = Math.max(this.lastTick, tick);
    this.shown = undefined;
  }

  copy(): History {
    return new History(this.samples.values());
  }

  /** The history without its samples from `tick` on. */
  before(tick: number): History {
    if (tick > this.lastTick) return this;
    return new History([...this.samples.values()].filter(([at]) => at < tick));
  }
}
