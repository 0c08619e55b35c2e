import uPlot from 'uplot';
import type { BandPoint } from '../../../experiments/bands.ts';
import type { Backdrop } from '../backdrop.ts';

const OPACITY = 0.2;

/** The runs of points between the steps at which a metric has no value. */
function stretchesOf(band: readonly BandPoint[]): BandPoint[][] {
  const stretches: BandPoint[][] = [[]];
  for (const point of band) {
    if (point.n > 0) stretches.at(-1)?.push(point);
    else stretches.push([]);
  }
  return stretches;
}

function draw(plot: uPlot, band: readonly BandPoint[], color: string): void {
  const { ctx: context, bbox } = plot;
  // A log scale has no place for 0, which is drawn at its foot.
  const foot = plot.scales.y.min ?? 0;
  const lineTo = (tick: number, value: number): void =>
    context.lineTo(plot.valToPos(tick, 'x', true), plot.valToPos(Math.max(foot, value), 'y', true));
  context.save();
  context.beginPath();
  context.rect(bbox.left, bbox.top, bbox.width, bbox.height);
  context.clip();
  context.globalAlpha = OPACITY;
  context.fillStyle = color;
  for (const stretch of stretchesOf(band)) {
    context.beginPath();
    for (const { tick, upper } of stretch) lineTo(tick, upper);
    for (const { tick, lower } of stretch.toReversed()) lineTo(tick, lower);
    context.fill();
  }
  context.restore();
}

/** Draws a band behind each of the chart's lines, and widens the y axis to hold them up to step `end()`. */
export function bandBackdrop(
  bands: readonly (readonly BandPoint[])[],
  end: () => number,
): Backdrop {
  return (colors, log) => ({
    opts(_, options) {
      const usual = options.scales?.y?.range;
      const range: uPlot.Range.Function = (plot, min, max, key) => {
        const last = end();
        const shown = bands.flat().filter(({ tick }) => tick <= last);
        const values = [min, max, ...shown.flatMap(({ lower, upper }) => [lower, upper])].filter(
          (value) => Number.isFinite(value) && (!log || value > 0),
        );
        if (values.length === 0) return log ? [1, 10] : [0, 1];
        const [low, high] = [Math.min(...values), Math.max(...values)];
        return typeof usual === 'function'
          ? usual(plot, low, high, key)
          : uPlot.rangeLog(low, high, 10, false);
      };
      return { ...options, scales: { ...options.scales, y: { ...options.scales?.y, range } } };
    },
    hooks: {
      drawAxes: (plot) => colors.forEach((color, line) => draw(plot, bands[line] ?? [], color)),
    },
  });
}
