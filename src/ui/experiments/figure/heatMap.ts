import * as Plot from '@observablehq/plot';
import { rounded } from '../../../core/text/numbers.ts';
import { withUnit } from '../../../core/text/words.ts';
import type { NumericFactor } from './layout.ts';
import { asCases, centresOf, type Drawing, frameHeight, type Scene, UNFINISHED } from './parts.ts';
import { leftMargin, PADDING } from './ticks.ts';

function tickText(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 6 });
}

/** A scale of equal bands, with as many labels as fit in `length` pixels at `spacing`. */
function bands({ positions }: NumericFactor, length: number, spacing: number): Plot.ScaleOptions {
  const domain = positions.toSorted((a, b) => a - b);
  const stride = Math.ceil((domain.length * spacing) / length);
  return {
    type: 'band',
    domain,
    ticks: domain.filter((_, at) => at % stride === 0),
    tickFormat: tickText,
    tickSize: 0,
    padding: domain.length > 30 ? 0 : 0.03,
    round: false,
  };
}

export function drawHeatMap(scene: Scene): Drawing {
  const { results, layout, metric, width } = scene;
  const { summaries, centre } = centresOf(scene);
  const [across, up] = layout.numeric;
  const cells = summaries.map((summary, caseIndex) => {
    const levels = results.plan.levelsOf(caseIndex);
    const [x, y] = [across, up].map(({ positions, at }) => positions[levels[at]]);
    return { ...summary, caseIndex, x, y };
  });
  type Cell = (typeof cells)[number];
  const filled = cells.filter(({ mean }) => Number.isFinite(mean));
  const short = cells.filter(({ unfinished }) => unfinished > 0);
  const means = filled.map(({ mean }) => mean);
  const ends = means.length > 0 ? [Math.min(...means), Math.max(...means)] : [0, 1];
  const scale = Plot.scale({ color: { type: 'linear', scheme: 'viridis', domain: ends } });
  const marginLeft = leftMargin(up.positions.map(tickText));
  const frameWidth = width - marginLeft - PADDING;
  const height = frameHeight(width);
  const [cellWidth, cellHeight] = [frameWidth / across.size, height / up.size];
  const roomy = cellWidth > 38 && cellHeight > 18;
  const place = { x: 'x', y: 'y', pointerEvents: 'none' };

  return {
    key: `Each cell is the ${centre} of a case`,
    legend: short.length > 0 ? [UNFINISHED] : [],
    ramp: means.length > 0 ? { label: withUnit(metric), scale, ends } : undefined,
    xLabel: withUnit(across),
    yLabel: withUnit(up),
    options: {
      height,
      marginBottom: 42,
      x: bands(across, frameWidth, 40),
      y: { ...bands(up, height, 18), reverse: true },
      marks: [
        Plot.cell(cells, {
          x: 'x',
          y: 'y',
          fill: ({ mean }: Cell) =>
            Number.isFinite(mean) ? String(scale.apply(mean)) : '#8a8f9922',
          shapeRendering: 'crispEdges',
          ...asCases(scene, cells),
        }),
        Plot.text(roomy ? filled : [], {
          ...place,
          text: ({ mean }: Cell) => rounded(mean),
          fill: ({ mean }: Cell) => (mean - ends[0] >= 0.5 * (ends[1] - ends[0]) ? '#000' : '#fff'),
          fontSize: 11,
        }),
        Plot.dot(short, {
          ...place,
          ...(roomy && { dx: cellWidth / 2 - 8, dy: 8 - cellHeight / 2 }),
          r: Math.min(4, cellWidth / 2, cellHeight / 2),
          symbol: UNFINISHED.symbol,
          stroke: UNFINISHED.color,
        }),
      ],
    },
  };
}
