import * as Plot from '@observablehq/plot';
import { group, mean } from 'd3-array';
import { withCommas } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import type { Results } from '../../../experiments/results.ts';
import type { Sensitivity } from '../../../experiments/sensitivity/analysis.ts';
import type { Share, Shares } from '../../../experiments/sensitivity/indices.ts';
import { byImportance, shareText } from '../../../experiments/sensitivity/report.ts';
import { A_AT, trialsInSample } from '../../../experiments/sensitivity/sampling.ts';
import type { Scale } from '../../../experiments/study/ranges.ts';
import { readerOf } from '../../../experiments/study/values.ts';
import { rangeLabels } from '../../../experiments/study/wording.ts';
import { seriesColor } from '../../../kit/panes.ts';
import { domainOf, type Drawing, type LegendEntry } from '../figure/parts.ts';
import { shortened } from '../figure/text.ts';
import {
  type Dot,
  dotsInPanel,
  exceptionsIn,
  type Panel,
  scatterPanel,
  valueAxis,
} from './panels.ts';

const ALONE: LegendEntry = {
  label: 'Alone (first order)',
  color: seriesColor(0),
  symbol: 'square',
};
const IN_ALL: LegendEntry = {
  label: 'Alone or with others (total)',
  color: seriesColor(1),
  symbol: 'square',
};
const CHANCE: LegendEntry = { label: 'Chance', color: '#8c93a0', symbol: 'square' };

/** Pixels for each parameter's two bars. */
const ROW_HEIGHT = 44;

/** In rows: a bar's thickness. */
const BAR = 0.32;

/** The most samples behind the lines of means, and the most points on one. */
const MOST_AVERAGED = 4096;
const MOST_BINS = 16;

interface Bar {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  /** In rows from the top. */
  readonly y: number;
  readonly color: string;
  readonly tip: string;
}

function drawBars(
  labels: readonly string[],
  shares: Shares,
  analysis: Sensitivity,
  others: LegendEntry[],
  width: number,
): Drawing {
  const order = byImportance(shares);
  const names = [...order.map((at) => labels[at]), CHANCE.label];
  const bar = ({ value, interval }: Share, y: number, { label, color }: LegendEntry): Bar => ({
    value,
    low: interval[0],
    high: interval[1],
    y,
    color,
    tip: `${label}: ${shareText({ value, interval })}`,
  });
  const bars = [
    ...order.flatMap((at, row) => [
      bar(shares.first[at], row - 0.55 * BAR, ALONE),
      bar(shares.total[at], row + 0.55 * BAR, IN_ALL),
    ]),
    bar(shares.chance, order.length, CHANCE),
  ];
  const edge =
    (by: number) =>
    ({ y }: { y: number }) =>
      y + by * BAR;
  const end = Math.min(1, Math.ceil(10 * Math.max(0.1, ...bars.map(({ high }) => high))) / 10);
  return {
    key: `Bars are shares of the variance, with 95% bootstrap intervals, from ${counted(analysis.samples, 'sample')} (${withCommas(analysis.trials)} trials). Below, dots are single trials, and lines are their means.`,
    legend: [ALONE, IN_ALL, CHANCE, ...others],
    xLabel: `Share of the variation in ${analysis.metric.label.toLowerCase()}`,
    options: {
      height: ROW_HEIGHT * names.length,
      marginBottom: 46,
      x: {
        domain: [0, end],
        grid: true,
        tickFormat: '.0%',
        ticks: Math.min(10 * end, width / 110),
        tickSize: 0,
        insetRight: 30,
      },
      y: {
        domain: [names.length - 0.5, -0.5],
        ticks: [...names.keys()],
        tickFormat: (row: number) => shortened(names[row], width * 0.26),
        tickSize: 0,
      },
      marks: [
        Plot.rect(bars, {
          x1: 0,
          x2: 'value',
          y1: edge(-0.5),
          y2: edge(0.5),
          fill: 'color',
          rx2: 3,
          title: 'tip',
        }),
        Plot.ruleX([0]),
        Plot.ruleY(bars, { y: 'y', x1: 'low', x2: 'high', strokeWidth: 1.25, marker: 'tick' }),
        Plot.text(bars, {
          x: 'high',
          y: 'y',
          text: ({ value }: Share) => `${Math.round(100 * value)}%`,
          dx: 7,
          textAnchor: 'start',
          fontSize: 11,
        }),
      ],
    },
  };
}

/** The mean of the trials in each stretch of a range. */
function meansAlong(dots: readonly Dot[], at: number, { low, high, levels }: Scale): Plot.Markish {
  const known = dots.filter(({ value }) => !Number.isNaN(value));
  const count = Math.min(levels, MOST_BINS, Math.ceil(Math.sqrt(known.length) / 2));
  const bins = group(known, ({ values }) =>
    Math.min(count - 1, Math.floor(((values[at] - low) / (high - low)) * count)),
  );
  const points = [...bins.values()].map((bin) => ({
    x: mean(bin, ({ values }) => values[at]),
    y: mean(bin, ({ value }) => value),
  }));
  return Plot.line(points, {
    x: 'x',
    y: 'y',
    sort: 'x',
    strokeWidth: 2,
    curve: 'monotone-x',
    pointerEvents: 'none',
  });
}

/** Each base sample's first trial. These are spread evenly over all the ranges. */
function firstTrials(results: Results, metric: string): Dot[] {
  const { plan } = results;
  const [read, length] = [readerOf(plan, metric), trialsInSample(plan.paths.length)];
  const dots: Dot[] = [];
  for (let row = A_AT; row < plan.rowCount && dots.length < MOST_AVERAGED; row += length) {
    const record = results.recordOf(row);
    const values = record && plan.points?.at(row).values;
    if (record && values) dots.push({ row, values, color: ALONE.color, ...read(record, 0) });
  }
  return dots;
}

/** The indices as bars, and then the trials against each parameter. */
export function sensitivityPanels(results: Results, analysis: Sensitivity): Panel[] {
  const { plan } = results;
  const { shares, metric } = analysis;
  const all = firstTrials(results, metric.name);
  const dots = all.slice(0, dotsInPanel(plan.paths.length));
  const y = valueAxis(domainOf(all.map(({ value }) => value)));
  const scatters = (plan.points?.scales ?? []).map((scale, at) =>
    scatterPanel({ plan, metric, dots, y }, at, meansAlong(all, at, scale)),
  );
  if (!shares) return scatters;
  const labels = rangeLabels(plan).map(({ label }) => label);
  return [
    { draw: (width) => drawBars(labels, shares, analysis, exceptionsIn(dots), width) },
    ...byImportance(shares).map((at) => scatters[at]),
  ];
}
