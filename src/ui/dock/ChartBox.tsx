import 'uplot/dist/uPlot.min.css';
import { type ReactNode, useEffect, useRef } from 'react';
import type uPlot from 'uplot';
import { useOption } from '../../kit/options.ts';
import { useFrames } from '../../store/frames.ts';
import { usePreferences, useTheme } from '../../store/preferences.ts';
import { type Size, useSize } from '../useSize.ts';
import { LOG_SCALE } from './chartData.ts';

/** Puts a chart into the element. `update` gives it the run's latest numbers. */
export type ShowChart = (
  element: HTMLElement,
  size: Size,
  colors: readonly string[],
  log: boolean,
) => { readonly plot: uPlot; readonly update: () => void };

interface ChartBoxProps {
  readonly label: string;
  readonly colors: readonly string[];
  readonly show: ShowChart;
}

/** Keeps a chart up to date, at the size of the room that is left for it. */
export function ChartBox({ label, colors, show }: ChartBoxProps): ReactNode {
  const theme = useTheme();
  const log = useOption(LOG_SCALE);
  const largeType = usePreferences((preferences) => preferences.largeType);
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  // uPlot takes its series and its styles once, so a change of either makes a new one.
  useEffect(() => {
    if (!box.current || size.width === 0) return undefined;
    const { plot, update } = show(box.current, size, colors, log);
    update();
    // After a crash of the graphics process the canvas is blank, and uPlot's cached styles are wrong.
    plot.ctx.canvas.addEventListener('contextrestored', () => plot.setSize(size));
    const unsubscribe = useFrames.subscribe((now, before) => {
      if (now.readout !== before.readout) update();
    });
    return () => {
      unsubscribe();
      plot.destroy();
    };
  }, [show, size, colors, log, label, theme, largeType]);
  return <div ref={box} className="chart" role="img" aria-label={label} />;
}
