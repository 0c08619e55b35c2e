// The charts that are not against time: a histogram, and one metric against another.
import { tickStep } from 'd3-array';
import type { Metric } from '../../core/lab.ts';
import { withUnit } from '../../core/text/words.ts';
import { titlesOf } from '../../kit/panes.ts';
import type { LabSlot } from '../../store/store.ts';
import { type ChartChoice, columnOf, samplesOf, shownMetrics } from './chartData.ts';

/** About how many bars a histogram has. */
const BINS = 30;

export const AXIS_OPTIONS = { x: 'chartX', y: 'chartY' };

export interface Curve {
  readonly label: string;
  readonly x: readonly number[];
  readonly y: readonly number[];
}

export interface PlotData {
  readonly xLabel: string;
  readonly yLabel: string;
  /** In a histogram, the width of the bar that starts at each `x`. */
  readonly binWidth?: number;
  /** One for each pane. */
  readonly curves: readonly Curve[];
}

export interface Histogram {
  readonly starts: number[];
  readonly width: number;
  /** For each list of values, how many fall in each bin. */
  readonly counts: number[][];
}

/** Bins with round edges, which all the lists share. A whole number lies in the middle of its bar. */
export function histogram(lists: readonly ArrayLike<number>[]): Histogram {
  let [low, high, whole] = [Infinity, -Infinity, true];
  for (const values of lists) {
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (!Number.isFinite(value)) continue;
      if (value < low) low = value;
      if (value > high) high = value;
      whole &&= Number.isInteger(value);
    }
  }
  if (low > high) return { starts: [], width: 1, counts: lists.map(() => []) };
  const width = Math.max(whole ? 1 : 0, tickStep(low, high, BINS) || 0) || 1;
  const shift = whole ? 0.5 : 0;
  const first = Math.floor(low / width);
  const length = Math.floor(high / width) - first + 1;
  const counts = lists.map((values) => {
    const bins = new Uint32Array(length);
    for (let at = 0; at < values.length; at++) {
      if (Number.isFinite(values[at])) bins[Math.floor(values[at] / width) - first]++;
    }
    return [...bins];
  });
  return { starts: Array.from({ length }, (_, at) => (first + at) * width - shift), width, counts };
}

function histogramData(slot: LabSlot, { distribution }: ChartChoice): PlotData {
  const { lab, runs } = slot.session;
  const found = runs.map(({ world }) =>
    lab.distributions?.(world).find(({ name }) => name === distribution?.name),
  );
  const { starts, width, counts } = histogram(found.map((each) => each?.values() ?? []));
  return {
    xLabel: distribution ? withUnit(distribution) : '',
    yLabel: 'How many',
    binWidth: width,
    curves: titlesOf(slot).map((label, pane) => ({ label, x: starts, y: counts[pane] })),
  };
}

/** The metric along one axis of the plot of one against another. */
export function metricAlong(slot: LabSlot, axis: keyof typeof AXIS_OPTIONS): Metric {
  const metrics = shownMetrics(slot);
  const chosen = metrics.find(({ name }) => name === slot.options[AXIS_OPTIONS[axis]]);
  return chosen ?? metrics[axis === 'x' ? 0 : 1];
}

/** Each pane's path up to the present step. */
function againstData(slot: LabSlot): PlotData {
  const { lab, runs } = slot.session;
  const [x, y] = [metricAlong(slot, 'x'), metricAlong(slot, 'y')];
  const curves = titlesOf(slot).map((label, pane) => {
    const run = runs[pane];
    const past = samplesOf(run).filter(([tick]) => tick < run.world.tick);
    const now = run.measure();
    const along = (metric: Metric): number[] => {
      const column = columnOf(lab, metric);
      return [...past.map((row) => row[column]), now[metric.name]];
    };
    return { label, x: along(x), y: along(y) };
  });
  return { xLabel: withUnit(x), yLabel: withUnit(y), curves };
}

export function plotData(slot: LabSlot, choice: ChartChoice): PlotData {
  return choice.kind === 'histogram' ? histogramData(slot, choice) : againstData(slot);
}
