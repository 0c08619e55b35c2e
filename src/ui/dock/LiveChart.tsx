import 'uplot/dist/uPlot.min.css';
import { type ReactNode, useEffect, useRef } from 'react';
import uPlot from 'uplot';
import { useFrames } from '../../store/frames.ts';
import { usePreferences, useTheme } from '../../store/preferences.ts';
import { activeSlot, useSlot } from '../../store/store.ts';
import { useSize } from '../useSize.ts';
import { type ChartData, chartData, chosenChart } from './chartData.ts';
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
function showChart(element: HTMLElement, width: number, height: number): () => void {
  const annotations: Annotations = { marks: [], now: 0, end: 0 };
  const first = chartData(activeSlot());
  const options = { ...chartOptions(element, first.series, annotations), width, height };
  const plot = new uPlot(options, aligned(first), element);

  function update(data: ChartData): void {
    // With other series, React is about to replace this chart.
    if (data.series.length !== first.series.length) return;
    Object.assign(annotations, {
      marks: data.marks,
      end: data.end,
      now: activeSlot().session.tick,
    });
    plot.setData(aligned(data));
  }
  update(first);
  const unsubscribe = useFrames.subscribe((now, before) => {
    if (now.readout !== before.readout) update(chartData(activeSlot()));
  });
  return () => {
    unsubscribe();
    plot.destroy();
  };
}

function Plot({ label }: { readonly label: string }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  useEffect(
    () => (box.current && width > 0 ? showChart(box.current, width, height) : undefined),
    [width, height],
  );
  return (
    <div ref={box} className="chart" role="img" aria-label={`Chart against steps: ${label}`} />
  );
}

export default function LiveChart(): ReactNode {
  const label = useSlot((slot) => chosenChart(slot).label);
  const lines = useSlot((slot) => chosenChart(slot).metrics.length);
  const panes = useSlot(({ session }) => session.runs.length);
  const theme = useTheme();
  const largeType = usePreferences((preferences) => preferences.largeType);
  // uPlot takes its series and its colours once, so a change of either makes a new one.
  return <Plot key={[label, lines, panes, theme, largeType].join()} label={label} />;
}
