import { extent } from 'd3-array';
import type { ReactNode } from 'react';
import uPlot from 'uplot';
import { useShallow } from 'zustand/react/shallow';
import { withUnit } from '../../core/text/words.ts';
import { Select } from '../../kit/inputs.tsx';
import { colorsOf } from '../../kit/panes.ts';
import { setOption } from '../../store/looking.ts';
import { activeSlot, useSlot } from '../../store/store.ts';
import { ChartBox, type ShowChart } from './ChartBox.tsx';
import { chosenChart, shownMetrics } from './chartData.ts';
import { frameOptions, WHOLE_STEPS } from './chartOptions.ts';
import { AXIS_OPTIONS, type Curve, metricAlong, type PlotData, plotData } from './plotData.ts';

function drawBars(plot: uPlot, { x, y }: Curve, width: number, opacity: number): void {
  const { ctx: context, bbox } = plot;
  const bottom = bbox.top + bbox.height;
  context.beginPath();
  for (const [bin, start] of x.entries()) {
    if (y[bin] === 0) continue;
    const [left, right] = [start, start + width].map((edge) => plot.valToPos(edge, 'x', true));
    const top = plot.valToPos(y[bin], 'y', true);
    context.rect(left + devicePixelRatio, top, right - left - 2 * devicePixelRatio, bottom - top);
  }
  context.lineWidth = devicePixelRatio;
  context.stroke();
  context.globalAlpha = opacity;
  context.fill();
}

/** A line, with a dot where it has come to. A value that cannot be drawn leaves a gap. */
function drawPath(plot: uPlot, { x, y }: Curve, log: boolean): void {
  const { ctx: context } = plot;
  let last: [number, number] | undefined;
  context.beginPath();
  for (let at = 0; at < x.length; at++) {
    const joined = last !== undefined;
    const drawable = Number.isFinite(x[at] + y[at]) && (!log || y[at] > 0);
    last = drawable
      ? [plot.valToPos(x[at], 'x', true), plot.valToPos(y[at], 'y', true)]
      : undefined;
    if (last) context[joined ? 'lineTo' : 'moveTo'](...last);
  }
  context.lineWidth = 1.5 * devicePixelRatio;
  context.lineJoin = 'round';
  context.stroke();
  context.beginPath();
  if (last) context.arc(...last, 4 * devicePixelRatio, 0, 2 * Math.PI);
  context.fill();
}

/** The lowest and highest values on each axis, from which uPlot works out its scales. */
function corners({ curves, binWidth = 0 }: PlotData, log: boolean): uPlot.AlignedData {
  const [left = 0, right = 1] = extent(curves.flatMap(({ x }) => x.filter(Number.isFinite)));
  const ys = curves.flatMap(({ y }) => y.filter((each) => Number.isFinite(each)));
  const [low = 1, high = 1] = extent(log ? ys.filter((each) => each > 0) : ys);
  // A bar of one needs some height on a log scale too.
  const floor = binWidth > 0 && log ? 0.9 : low;
  return [
    [left, Math.max(right + binWidth, left === right ? left + 1 : left)],
    [floor, high],
  ];
}

const showPlot: ShowChart = (element, size, colors, log) => {
  const current = (): PlotData => plotData(activeSlot(), chosenChart(activeSlot()));
  let data: PlotData | undefined;
  function draw(plot: uPlot): void {
    for (const [pane, curve] of data?.curves.entries() ?? []) {
      plot.ctx.save();
      plot.ctx.fillStyle = plot.ctx.strokeStyle = colors[pane];
      if (data?.binWidth) drawBars(plot, curve, data.binWidth, 0.6 / colors.length);
      else drawPath(plot, curve, log);
      plot.ctx.restore();
    }
  }
  const { kind } = chosenChart(activeSlot());
  const frame = frameOptions(element, log, { y: kind === 'histogram' ? WHOLE_STEPS : undefined });
  const series = [{}, { paths: () => null, points: { show: false } }];
  const plot = new uPlot({ ...frame, ...size, series, hooks: { draw: [draw] } }, [[], []], element);
  return {
    plot,
    update() {
      // The store can change before React has caught up, which then replaces this plot.
      if (chosenChart(activeSlot()).kind !== kind) return;
      data = current();
      plot.setData(corners(data, log));
    },
  };
};

function AxisChooser({ axis, label }: { axis: 'x' | 'y'; label: string }): ReactNode {
  const slot = useSlot((whole) => whole);
  return (
    <Select
      label={label}
      value={metricAlong(slot, axis).name}
      choices={shownMetrics(slot).map((each) => ({ value: each.name, label: withUnit(each) }))}
      onChange={(name) => setOption(AXIS_OPTIONS[axis], name)}
    />
  );
}

/** The chart while it shows a histogram, or one metric against another. */
export default function LivePlot(): ReactNode {
  const { kind, label } = chosenChart(useSlot((slot) => slot));
  const colors = useSlot(useShallow(colorsOf));
  return (
    <>
      {kind === 'against' && (
        <div className="chart-head row">
          <AxisChooser axis="y" label="Metric up the side" />
          against
          <AxisChooser axis="x" label="Metric along the bottom" />
        </div>
      )}
      <ChartBox label={label} colors={colors} show={showPlot} />
    </>
  );
}
