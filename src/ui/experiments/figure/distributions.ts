import * as Plot from '@observablehq/plot';
import { withCommas } from '../../../core/text/numbers.ts';
import { withUnit } from '../../../core/text/words.ts';
import type { Trial } from '../../../experiments/results.ts';
import { digitsFor } from '../../../experiments/wording.ts';
import { seriesColor } from '../../../kit/panes.ts';
import { MOST_SERIES } from './layout.ts';
import {
  asCases,
  asTrials,
  centresOf,
  countText,
  domainOf,
  dotsKey,
  type Drawing,
  notDrawn,
  scatter,
  type Scene,
  trialsShown,
  UNFINISHED,
  wantsLog,
  WITH_COMMAS,
} from './parts.ts';
import { shortened } from './text.ts';

/** In row heights from a row's middle: how far its dots spread, and where its label goes. */
const SPREAD = 0.24;
const LABEL_AT = -0.44;

/** How crowded it is around each value, from 0 to 1, so that the dots take the sample's shape. */
function crowding(values: readonly number[]): number[] {
  const reach = (Math.max(...values) - Math.min(...values)) / 12;
  const counts = values.map((value) =>
    values.reduce((count, other) => count + Number(Math.abs(other - value) <= reach), 0),
  );
  const most = Math.max(...counts);
  return counts.map((count) => count / most);
}

export function drawDistributions(scene: Scene): Drawing {
  const { results, metric, titleOf, width, paper } = scene;
  const { plan } = results;
  const { summaries, centre, centres } = centresOf(scene);
  const rows = summaries.slice(0, MOST_SERIES).map((summary, y) => ({
    ...summary,
    caseIndex: y,
    y,
    color: seriesColor(plan.levelsOf(y).at(-1) ?? 0),
    all: results.trials(y, metric.name, 0, trialsShown(scene)),
  }));
  const counts = (trial: Trial): boolean => trial.counts;
  const log = wantsLog(rows.flatMap(({ all }) => all.filter(counts).map(({ value }) => value)));
  const dots = rows.flatMap(({ all, y, color }) => {
    const trials = all.filter(counts);
    const crowd = crowding(trials.map(({ value }) => (log ? Math.log(value) : value)));
    return trials.map((trial, at) => ({
      ...trial,
      color,
      y: y + SPREAD * crowd[at] * scatter(at),
    }));
  });
  const short = rows.flatMap(({ all, y }) =>
    all
      .filter((trial) => !trial.finished && !trial.counts)
      .map((trial, at) => ({ ...trial, y: y + SPREAD * scatter(at) })),
  );
  type Row = (typeof rows)[number];
  const facts = (row: Row): string =>
    Number.isFinite(row.mean) && width > 480
      ? `${centre} ${centre === 'mean' ? digitsFor(row)(row.mean) : withCommas(row.mean)}, ${countText(row)}`
      : countText(row);
  const labels = { y: ({ y }: Row) => y + LABEL_AT, stroke: paper, fill: 'currentColor' };
  const spans = [
    ...rows.flatMap(({ low, mean, high }) => [low, mean, high]),
    ...dots.map(({ value }) => value),
  ];
  const rest = plan.caseCount - rows.length;

  return {
    key: `Bars are ${centres}; ${dotsKey(scene)}${notDrawn(rest, 'case')}`,
    legend: short.length > 0 ? [{ ...UNFINISHED, label: 'Unfinished trials, off the scale' }] : [],
    xLabel: `${withUnit(metric)}${log ? ', logarithmic scale' : ''}`,
    options: {
      height: rows.length * Math.max(54, Math.min(130, 380 / rows.length)),
      marginBottom: 46,
      x: {
        type: log ? 'log' : 'linear',
        ...(log && { clamp: true }),
        tickFormat: WITH_COMMAS,
        domain: domainOf(log ? spans.filter((value) => value > 0) : spans),
        grid: true,
        nice: !log,
        insetLeft: 8,
        line: true,
        insetRight: short.length > 0 ? 28 : 12,
        ...(dots.length === 0 && { ticks: [] }),
      },
      y: { axis: null, domain: [rows.length - 0.55, -0.6] },
      marks: [
        Plot.text(rows, {
          ...labels,
          frameAnchor: 'left',
          fontWeight: 600,
          text: (row: Row) => shortened(titleOf(row.y), width - 60 - facts(row).length * 7, 600),
        }),
        Plot.text(rows, { ...labels, frameAnchor: 'right', fillOpacity: 0.72, text: facts }),
        Plot.dot(dots, {
          x: 'value',
          y: 'y',
          r: 2.75,
          fill: 'color',
          fillOpacity: 0.6,
          ...asTrials(scene, dots),
        }),
        Plot.dot(short, {
          y: 'y',
          frameAnchor: 'right',
          dx: -8,
          symbol: UNFINISHED.symbol,
          stroke: UNFINISHED.color,
          strokeWidth: 1,
          strokeOpacity: 0.6,
          ...asTrials(scene, short),
        }),
        Plot.ruleY(rows, { y: 'y', x1: 'low', x2: 'high', strokeWidth: 2, pointerEvents: 'none' }),
        Plot.ruleX(rows, {
          x: 'mean',
          y1: ({ y }: Row) => y - SPREAD / 2,
          y2: ({ y }: Row) => y + SPREAD / 2,
          strokeWidth: 2,
          ...asCases(scene, rows),
        }),
      ],
    },
  };
}
