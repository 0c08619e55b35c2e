import 'uplot/dist/uPlot.min.css';
import { type ReactNode, useEffect, useRef } from 'react';
import uPlot from 'uplot';
import { useShallow } from 'zustand/react/shallow';
import { useFrames } from '../../store/frames.ts';
import { usePreferences, useTheme } from '../../store/preferences.ts';
import { activeSlot, useSlot } from '../../store/store.ts';
import { type Size, useSize } from '../useSize.ts';
import { useView } from '../useView.ts';
import { changeTicks, type ChartData, chartData, chosenChart, lineColors } from './chartData.ts';
import { type Annotations, chartOptions } from './chartOptions.ts';

function aligned({ series }: ChartData): uPlot.AlignedData {
  return uPlot.join(
    series.map(({ ticks, values }) => [
      ticks,
      values.map((value) => (Number.isNaN(value) ? null : value)),
    ]),
  );
}

/** Keeps a chart in the element up to date. Returns the function that removes it. */
function showChart(element: HTMLElement, size: Size, colors: readonly string[]): () => void {
  const annotations: Annotations = { events: [], edits: [], now: 0, end: 0 };
  const options = { ...chartOptions(element, colors, annotations), ...size };
  const plot = new uPlot(options, [[], ...colors.map(() => [])], element);

  function update(data: ChartData): void {
    // The store can change before React has caught up, which then replaces this chart.
    if (data.series.length !== colors.length) return;
    Object.assign(annotations, {
      events: changeTicks(activeSlot(), 'events'),
      edits: changeTicks(activeSlot(), 'edits'),
      end: data.end,
      now: activeSlot().session.tick,
    });
    plot.setData(aligned(data));
  }
  update(chartData(activeSlot()));
  // After a crash of the graphics process the canvas is blank, and uPlot's cached styles are wrong.
  plot.ctx.canvas.addEventListener('contextrestored', () => plot.setSize(size));
  const unsubscribe = useFrames.subscribe((now, before) => {
    if (now.readout !== before.readout) update(chartData(activeSlot()));
  });
  return () => {
    unsubscribe();
    plot.destroy();
  };
}

export default function LiveChart(): ReactNode {
  const view = useView();
  const theme = useTheme();
  const label = useSlot((slot) => chosenChart(slot).label);
  const colors = useSlot(useShallow((slot) => lineColors(slot, view, theme)));
  const largeType = usePreferences((preferences) => preferences.largeType);
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  // uPlot takes its series and its styles once, so a change of either makes a new one.
  useEffect(
    () => (box.current && size.width > 0 ? showChart(box.current, size, colors) : undefined),
    [size, colors, label, theme, largeType],
  );
  return (
    <div ref={box} className="chart" role="img" aria-label={`Chart against steps: ${label}`} />
  );
}
