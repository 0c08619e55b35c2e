import * as Plot from '@observablehq/plot';
import { extent } from 'd3-array';
import { withCommas } from '../../core/text/numbers.ts';
import type { LabView } from '../../kit/labView.ts';
import { optionValue } from '../../kit/options.ts';
import { colorsOf } from '../../kit/panes.ts';
import { loadView } from '../../labs/views.ts';
import type { LabSlot } from '../../store/store.ts';
import { chartData, chosenChart, lineColors, LOG_SCALE } from '../dock/chartData.ts';
import { momentText, secondsPerStep } from '../dock/clock.ts';
import { plotData } from '../dock/plotData.ts';
import { timeAxis } from '../dock/timeAxis.ts';
import {
  domainOf,
  type Drawing,
  type LegendEntry,
  WITH_COMMAS,
} from '../experiments/figure/parts.ts';
import { drawSheet, SAVED_WIDTH, SHEET_COLORS } from '../experiments/figure/sheet.ts';
import { pngBlob, svgBlob } from '../experiments/figureFiles.ts';

/** Dark on white whatever the theme, because it is meant for a report. */
const PAGE = { width: SAVED_WIDTH, titled: true, ...SHEET_COLORS.light };

const FRAME = { height: 360, marginBottom: 42 };
const LINE_WIDTH = 1.75;

function legendOf(lines: readonly { label: string }[], colors: readonly string[]): LegendEntry[] {
  if (lines.length < 2) return [];
  return lines.map(({ label }, at) => ({ label, color: colors[at], symbol: 'circle' }));
}

/** Plot leaves out the values that a log scale cannot show. */
function yScale(values: readonly number[], log: boolean): Plot.ScaleOptions {
  const positive = values.filter((value) => value > 0);
  return log && positive.length > 0
    ? { grid: true, nice: true, type: 'log', domain: extentOf(positive), tickFormat: WITH_COMMAS }
    : { grid: true, nice: true, domain: domainOf([0, ...values]) };
}

/** With room below the least value, so that a bar of that height shows. */
function extentOf(positive: readonly number[]): number[] {
  const [low = 1, high = 1] = extent(positive);
  return [0.9 * low, high];
}

function drawAgainstTime(slot: LabSlot, view: LabView, log: boolean): Drawing {
  const { choice, series, marks, end } = chartData(slot);
  const colors = lineColors(slot, view, 'light');
  const lines = series.map(({ ticks, values }, at) =>
    Plot.line(ticks, { x: ticks, y: values, stroke: colors[at], strokeWidth: LINE_WIDTH }),
  );
  const seconds = secondsPerStep(slot);
  const axis = seconds ? timeAxis(seconds) : undefined;
  return {
    key: marks.length > 0 ? ' Dashed lines mark events and edits.' : '',
    xLabel: axis ? 'Time' : 'Step',
    legend: legendOf(series, colors),
    yLabel: choice.metrics.length === 1 ? choice.label : undefined,
    options: {
      ...FRAME,
      x: {
        domain: [0, Math.max(1, end)],
        line: true,
        ticks: axis?.ticks(Math.max(1, end), 8) ?? Math.min(8, Math.max(1, end)),
        tickFormat: axis?.label ?? withCommas,
      },
      y: yScale(
        series.flatMap(({ values }) => values),
        log,
      ),
      marks: [Plot.ruleX(marks, { strokeOpacity: 0.4, strokeDasharray: '3 3' }), ...lines],
    },
  };
}

function drawPlot(slot: LabSlot, log: boolean): Drawing {
  const { xLabel, yLabel, binWidth, curves } = plotData(slot, chosenChart(slot));
  const colors = colorsOf(slot);
  const marks = curves.map(({ x, y }, at) => {
    const stroke = colors[at];
    if (!binWidth) return Plot.line(x, { x, y, stroke, strokeWidth: LINE_WIDTH });
    const look = {
      stroke,
      fill: stroke,
      fillOpacity: 0.6 / curves.length,
      insetLeft: 1,
      insetRight: 1,
    };
    const ends = x.map((start) => start + binWidth);
    const bars = { x1: x, x2: ends, y1: y.map(() => (log ? 0.9 : 0)), y2: y };
    return Plot.rect(x, { ...bars, ...look, filter: y.map((count) => count > 0) });
  });
  const across = curves.flatMap(({ x }) => x.flatMap((each) => [each, each + (binWidth ?? 0)]));
  return {
    key: ` ${binWidth ? 'At' : 'Up to'} ${momentText(slot, slot.session.tick)}.`,
    xLabel,
    yLabel,
    legend: legendOf(curves, colors),
    options: {
      ...FRAME,
      x: { domain: domainOf(across), line: true, tickFormat: WITH_COMMAS },
      y: yScale([...(binWidth ? [1] : []), ...curves.flatMap(({ y }) => y)], log),
      marks,
    },
  };
}

function drawChart(slot: LabSlot, view: LabView): SVGSVGElement {
  const { title, seed } = slot.document;
  const log = optionValue(LOG_SCALE, slot);
  const drawing =
    chosenChart(slot).kind === 'time' ? drawAgainstTime(slot, view, log) : drawPlot(slot, log);
  const caption = `One run, with seed ${seed}.${drawing.key}`;
  return drawSheet(drawing, { ...PAGE, title, caption });
}

export async function chartFigure(slot: LabSlot, format: 'svg' | 'png'): Promise<Blob> {
  const figure = drawChart(slot, await loadView(slot.document.lab));
  return format === 'svg' ? svgBlob(figure) : pngBlob(figure);
}
