import { InputError, quoted } from '../core/errors.ts';
import type { Lab, Metric } from '../core/lab.ts';
import { withCommas } from '../core/text/numbers.ts';

export const STATISTICS = ['mean', 'peak', 'peakTime'] as const;
export type Statistic = (typeof STATISTICS)[number];

/** One number from a metric's course over some steps, named as in `peak:infected:100..500`. */
export interface WindowMeasure {
  readonly statistic: Statistic;
  readonly metric: string;
  /** The first and the last step. Without `to`, the window ends where the trial does. */
  readonly from: number;
  readonly to?: number;
}

export const STATISTIC_LABELS: Readonly<Record<Statistic, string>> = {
  mean: 'mean over time',
  peak: 'peak',
  peakTime: 'time of the peak',
};

/** Undefined for the name of a plain metric. */
export function parseMeasure(name: string): WindowMeasure | undefined {
  if (!name.includes(':')) return undefined;
  const [, given, metric, from = '0', to] = /^(\w+):([^:]+)(?::(\d+)\.\.(\d+)?)?$/.exec(name) ?? [];
  const statistic = STATISTICS.find((each) => each === given);
  if (!statistic) {
    throw new InputError(
      `expected mean, peak or peakTime, a metric and perhaps steps, as in peak:piles or mean:piles:100..500, found ${quoted(name)}`,
    );
  }
  if (Number(to) < Number(from)) throw new InputError(`${quoted(name)} ends before it starts`);
  return { statistic, metric, from: Number(from), ...(to && { to: Number(to) }) };
}

/** The inverse of `parseMeasure`. */
export function formatMeasure({ statistic, metric, from, to }: WindowMeasure): string {
  const steps = from > 0 || to !== undefined ? `:${from}..${to ?? ''}` : '';
  return `${statistic}:${metric}${steps}`;
}

/** The names of every statistic over one window. Recorded together, any can be shown without a new run. */
export function measuresOf(over: Omit<WindowMeasure, 'statistic'>): string[] {
  return STATISTICS.map((statistic) => formatMeasure({ ...over, statistic }));
}

/** The label and the unit of the measure that `name` spells. */
export function describeMeasure(lab: Lab, name: string, measure: WindowMeasure): Metric {
  const { statistic, metric, from, to } = measure;
  const { label = metric, unit } = lab.metrics.find((each) => each.name === metric) ?? {};
  const start = from > 0 || to !== undefined ? ` from step ${withCommas(from)}` : '';
  const end = to === undefined ? '' : ` to ${withCommas(to)}`;
  return {
    name,
    label: `${label}, ${STATISTIC_LABELS[statistic]}${start}${end}`,
    unit: statistic === 'peakTime' ? 'steps' : unit,
  };
}

/** Works a measure out as the steps pass. Steps at which the metric has no value are left out. */
export class WindowTally {
  private count = 0;
  private sum = 0;
  private peak = -Infinity;
  private peakTime = NaN;

  constructor(readonly measure: WindowMeasure) {}

  /** The metric has this value at each step from `first` to `last`. */
  add(value: number, first: number, last = first): void {
    const from = Math.max(first, this.measure.from);
    const steps = Math.min(last, this.measure.to ?? last) - from + 1;
    if (steps < 1 || !Number.isFinite(value)) return;
    this.count += steps;
    this.sum += value * steps;
    if (value <= this.peak) return;
    this.peak = value;
    this.peakTime = from;
  }

  get value(): number {
    if (this.count === 0) return NaN;
    return { mean: this.sum / this.count, peak: this.peak, peakTime: this.peakTime }[
      this.measure.statistic
    ];
  }
}
