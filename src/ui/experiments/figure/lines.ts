import * as Plot from '@observablehq/plot';
import { capitalised, withUnit } from '../../../core/text/words.ts';
import { MOST_SERIES } from './layout.ts';
import {
  asCases,
  asTrials,
  centresOf,
  domainOf,
  dotsKey,
  type Drawing,
  frameHeight,
  lookOf,
  notDrawn,
  type Scene,
  trialsShown,
  UNFINISHED,
  wantsLog,
  WITH_COMMAS,
} from './parts.ts';
import { shortened } from './text.ts';

/** Beyond this many points on a line, only its band is drawn, with no bars or symbols. */
const MOST_MARKED = 40;

/** Pixels: the most that a case's name takes under its tick. */
const NAME_WIDTH = 90;

export function drawLines(scene: Scene): Drawing {
  const { results, layout, metric, width } = scene;
  const { summaries, centres } = centresOf(scene);
  const { plan } = results;
  const [along] = layout.numeric;
  const series = summaries.map((_, caseIndex) => layout.seriesOf(caseIndex));
  const allNames = [...new Set(series)];
  const names = allNames.slice(0, MOST_SERIES);
  const looks = new Map(names.map((name, at) => [name, lookOf(name, at, names.length)]));
  const points = summaries
    .map((summary, caseIndex) => ({
      ...summary,
      ...looks.get(series[caseIndex]),
      caseIndex,
      x: along.positions[plan.levelsOf(caseIndex)[along.at]],
    }))
    .filter(({ label }) => label !== undefined)
    .toSorted((a, b) => a.x - b.x);
  const shown = scene.showTrials ? trialsShown(scene) : 0;
  const dots = points.flatMap(({ caseIndex, x, color }) =>
    results
      .trials(caseIndex, metric.name, 0, shown)
      .flatMap((trial) => (trial.counts ? { ...trial, x, color } : [])),
  );
  const short = points.filter(({ unfinished }) => unfinished > 0);
  // Each line marks its unfinished cases in a row of its own, above the rest of the figure.
  const shortRows = names
    .map((name) => short.filter(({ label }) => label === name))
    .filter((row) => row.length > 0);
  const rowHeight = Math.min(12, 60 / shortRows.length);
  const marked = along.size <= MOST_MARKED ? points : [];

  const sorted = [...new Set(along.positions)].toSorted((a, b) => a - b);
  const log = wantsLog(sorted);
  const ticks = along.size <= Math.min(12, width / 36) ? sorted : undefined;
  const named =
    ticks &&
    along.at === 0 &&
    plan.experiment.cases.length > 0 &&
    width >= along.size * (NAME_WIDTH + 20);
  const tickText = (x: number): string => {
    const value = x.toLocaleString('en', { maximumSignificantDigits: named ? 3 : 6 });
    const here = along.positions.flatMap((place, at) => (place === x ? along.level(at) : []));
    return named ? `${value}\n${shortened(here.join(', '), NAME_WIDTH)}` : value;
  };
  const means = points.map(({ mean }) => mean).filter(Number.isFinite);
  const heights = [
    ...points.flatMap(({ low, mean, high }) => [low, mean, high]),
    ...dots.map(({ value }) => value),
  ];
  const zero = Math.min(...means) < 0.4 * Math.max(...means);

  return {
    key: `${capitalised(centres)}${shown > 0 ? `; ${dotsKey(scene)}` : ''}${notDrawn(allNames.length - names.length, 'line')}`,
    legend: [
      ...[...looks.values()].filter(({ label }) => label),
      ...(short.length > 0 ? [{ ...UNFINISHED, color: 'currentColor' }] : []),
    ],
    xLabel: `${withUnit(along)}${log ? ', logarithmic scale' : ''}`,
    // As `text`, since a logarithmic scale would drop some of a `tickFormat`'s labels.
    xAxis: Plot.axisX({
      ...(ticks ? { ticks, text: tickText } : { tickFormat: WITH_COMMAS }),
      lineHeight: 1.25,
    }),
    yLabel: withUnit(metric),
    options: {
      height: frameHeight(width),
      marginBottom: named ? 62 : 46,
      x: {
        type: log ? 'log' : 'linear',
        domain: domainOf(sorted),
        inset: named ? 24 : 16,
      },
      y: {
        grid: true,
        tickSpacing: 56,
        nice: true,
        domain: domainOf([...heights, ...(zero ? [0] : [])]),
        tickSize: 0,
        tickFormat: WITH_COMMAS,
        insetTop: short.length > 0 ? 8 + rowHeight * shortRows.length : 0,
        ...(means.length === 0 && { ticks: [] }),
      },
      symbol: { type: 'identity' },
      marks: [
        Plot.frame({ anchor: 'bottom' }),
        Plot.areaY(points, {
          x: 'x',
          y1: 'low',
          y2: 'high',
          z: 'label',
          fill: 'color',
          fillOpacity: 0.16,
        }),
        Plot.lineY(points, { x: 'x', y: 'mean', z: 'label', stroke: 'color', strokeWidth: 1.75 }),
        Plot.ruleX(marked, {
          x: 'x',
          y1: 'low',
          y2: 'high',
          stroke: 'color',
          strokeWidth: 1.25,
        }),
        // Wider than a symbol, so that they show where the interval is shorter than one.
        ...['low', 'high'].map((y) =>
          Plot.ruleY(marked, { x1: 'x', x2: 'x', y, inset: -7, stroke: 'color' }),
        ),
        Plot.dot(dots, {
          x: 'x',
          y: 'value',
          // Beside the error bars, which they would hide.
          dx: marked.length > 0 ? 12 : 0,
          r: 2.5,
          fill: 'color',
          fillOpacity: 0.45,
          ...asTrials(scene, dots),
        }),
        Plot.dot(marked, {
          x: 'x',
          y: 'mean',
          r: 3,
          symbol: 'symbol',
          fill: 'color',
          ...asCases(scene, marked),
        }),
        shortRows.map((row, at) =>
          Plot.dot(row, {
            x: 'x',
            frameAnchor: 'top',
            dy: 4 + rowHeight * at,
            r: 4,
            symbol: UNFINISHED.symbol,
            stroke: 'color',
            ...asCases(scene, row),
          }),
        ),
      ],
    },
  };
}
