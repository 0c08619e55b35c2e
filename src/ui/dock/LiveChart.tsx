import { type ReactNode, useMemo } from 'react';
import uPlot from 'uplot';
import { useShallow } from 'zustand/react/shallow';
import { useTheme } from '../../store/preferences.ts';
import { activeSlot, useSlot } from '../../store/store.ts';
import { useView } from '../useView.ts';
import { type Backdrop, useBackdrop } from './backdrop.ts';
import { ChartBox, type ShowChart } from './ChartBox.tsx';
import { changeTicks, type ChartData, chartData, chosenChart, lineColors } from './chartData.ts';
import { type Annotations, chartOptions } from './chartOptions.ts';
import { secondsPerStep } from './clock.ts';
import { timeAxis } from './timeAxis.ts';

/** A value that cannot be drawn leaves a gap. */
function aligned({ series }: ChartData, log: boolean): uPlot.AlignedData {
  return uPlot.join(
    series.map(({ ticks, values }) => [
      ticks,
      values.map((value) => (Number.isFinite(value) && (!log || value > 0) ? value : null)),
    ]),
  );
}

/** In em: the room that a label such as "1 h 30 min" needs. */
const LABEL_WIDTH = 7.5;

function timeLabels(element: HTMLElement, seconds: number): uPlot.Axis {
  const axis = timeAxis(seconds);
  const room = LABEL_WIDTH * Number.parseFloat(getComputedStyle(element).fontSize);
  return {
    splits: (plot, _, __, end) => axis.ticks(end, Math.max(2, plot.width / room)),
    // The gutter is too narrow for half of a label.
    values: (plot, ticks) =>
      ticks.map((tick) =>
        plot.valToPos(tick, 'x') > plot.bbox.width / devicePixelRatio - room / 8
          ? ''
          : axis.label(tick),
      ),
  };
}

const chartBefore =
  (backdrop?: Backdrop, seconds?: number): ShowChart =>
  (element, size, colors, log) => {
    const annotations: Annotations = { events: [], edits: [], now: 0, end: 0 };
    const options = {
      ...chartOptions(element, colors, annotations, log),
      ...size,
      plugins: backdrop ? [backdrop(colors, log)] : [],
    };
    if (seconds && options.axes) Object.assign(options.axes[0], timeLabels(element, seconds));
    const plot = new uPlot(options, [[], ...colors.map(() => [])], element);

    function update(): void {
      const data = chartData(activeSlot());
      // The store can change before React has caught up, which then replaces this chart.
      if (data.series.length !== colors.length || colors.length === 0) return;
      Object.assign(annotations, {
        events: changeTicks(activeSlot(), 'events'),
        edits: changeTicks(activeSlot(), 'edits'),
        end: data.end,
        now: activeSlot().session.tick,
      });
      plot.setData(aligned(data, log));
    }
    return { plot, update };
  };

/** The chart while it shows metrics against time. */
export default function LiveChart(): ReactNode {
  const view = useView();
  const theme = useTheme();
  const label = useSlot((slot) => chosenChart(slot).label);
  const colors = useSlot(useShallow((slot) => lineColors(slot, view, theme)));
  const backdrop = useBackdrop((state) => state.backdrop);
  const seconds = useSlot(secondsPerStep);
  const show = useMemo(() => chartBefore(backdrop, seconds), [backdrop, seconds]);
  return (
    <ChartBox
      label={`Chart against ${seconds ? 'time' : 'steps'}: ${label}`}
      colors={colors}
      show={show}
    />
  );
}
