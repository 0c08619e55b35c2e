import * as Plot from '@observablehq/plot';
import { range } from 'd3-array';
import type { Metric } from '../../../core/lab.ts';
import { clamp, rounded } from '../../../core/text/numbers.ts';
import { withUnit } from '../../../core/text/words.ts';
import type { Plan } from '../../../experiments/plan.ts';
import type { Reading } from '../../../experiments/study/values.ts';
import { rangeLabels } from '../../../experiments/study/wording.ts';
import type { Theme } from '../../../store/preferences.ts';
import {
  type Drawing,
  type LegendEntry,
  scatter,
  tagged,
  UNFINISHED,
  WITH_COMMAS,
} from '../figure/parts.ts';
import { drawSheet, SAVED_WIDTH, setAttributes, SHEET_COLORS } from '../figure/sheet.ts';

/** Part of a figure. A small one shares its row with its neighbours. */
export interface Panel {
  readonly small?: boolean;
  draw(width: number): Drawing;
}

/** One trial in a figure. */
export interface Dot extends Reading {
  readonly row: number;
  readonly values: readonly number[];
  readonly color: string;
}

export const NO_VALUE: LegendEntry = { label: 'No value', color: '#c98500', symbol: 'triangle' };

/** Pixels. */
const SMALL_WIDTH = 290;
const SMALL_HEIGHT = 150;

/** Round values between the ends, fewer in each decade where there are many decades. */
function logTicks([low, high]: readonly number[]): number[] {
  const [first, last] = [Math.floor(Math.log10(low)), Math.log10(high)];
  const multiples = high / low > 1000 ? [1] : high / low > 100 ? [1, 3] : [1, 2, 5];
  return range(first, last + 1, Math.ceil((last - first) / 6))
    .flatMap((power) => multiples.map((times) => Number(`${times}e${power}`)))
    .filter((tick) => tick >= low && tick <= high);
}

/** The y axis that all of a study's panels of trials have. */
export function valueAxis(domain: readonly number[], isLog = false): Plot.ScaleOptions {
  const common = { domain, grid: true, tickSize: 0 };
  return isLog
    ? { ...common, type: 'log', ticks: logTicks(domain), tickFormat: ',~g', inset: 6 }
    : {
        ...common,
        nice: true,
        tickSpacing: 44,
        tickFormat: WITH_COMMAS,
        insetTop: 4,
        insetBottom: 4,
      };
}

/** The legend's entries for the kinds of trial that are drawn apart. */
export function exceptionsIn(dots: readonly Dot[]): LegendEntry[] {
  const has = (test: (dot: Dot) => boolean, entry: LegendEntry): LegendEntry[] =>
    dots.some(test) ? [entry] : [];
  return [
    ...has(({ unfinished, value }) => unfinished && !Number.isNaN(value), UNFINISHED),
    ...has(({ value }) => Number.isNaN(value), NO_VALUE),
  ];
}

/** Trials that open with a click. Those without a value lie along the top edge. */
export function dotMarks(
  plan: Plan,
  dots: readonly Dot[],
  x: (dot: Dot) => number,
): Plot.Markish[] {
  const labels = rangeLabels(plan);
  function mark(test: (dot: Dot) => boolean, options: Plot.DotOptions): Plot.Markish {
    const chosen = dots.filter(test);
    const title = ({ values, value }: Dot): string =>
      [
        ...values.map((each, at) => `${labels[at].label} ${rounded(each)}`),
        Number.isNaN(value) ? 'No value' : `Result ${rounded(value)}`,
        'Click to open this run',
      ].join('\n');
    const rows = chosen.map(({ row }) => row);
    return Plot.dot(chosen, { x, r: 2.2, title, render: tagged('row', rows), ...options });
  }
  const isKnown = ({ value }: Dot): boolean => !Number.isNaN(value);
  return [
    mark((dot) => isKnown(dot) && !dot.unfinished, {
      y: 'value',
      fill: 'color',
      fillOpacity: 0.45,
    }),
    mark((dot) => isKnown(dot) && dot.unfinished, {
      y: 'value',
      symbol: 'times',
      stroke: UNFINISHED.color,
      strokeWidth: 1,
      strokeOpacity: 0.6,
    }),
    mark((dot) => !isKnown(dot), {
      frameAnchor: 'top',
      dy: -6,
      symbol: NO_VALUE.symbol,
      fill: NO_VALUE.color,
      fillOpacity: 0.6,
    }),
  ];
}

interface Scatter {
  readonly plan: Plan;
  readonly metric: Metric;
  readonly dots: readonly Dot[];
  readonly y: Plot.ScaleOptions;
}

/** The trials against one parameter, with more marks over them. */
export function scatterPanel(
  { plan, metric, dots, y }: Scatter,
  at: number,
  over: Plot.Markish,
): Panel {
  const { low = 0, high = 1, step, levels = Infinity } = plan.points?.scales[at] ?? {};
  // Trials at one whole number are spread a little to its sides, or they would hide each other.
  const spread = step && levels <= 30 ? 0.3 * step : 0;
  const x = ({ values, row }: Dot): number => values[at] + spread * scatter(row);
  const draw = (width: number): Drawing => ({
    key: '',
    legend: [],
    xLabel: withUnit(rangeLabels(plan)[at]),
    yLabel: withUnit(metric),
    options: {
      height: SMALL_HEIGHT,
      marginBottom: 46,
      x: {
        domain: [low - spread, high + spread],
        inset: 5,
        ticks: Math.min(width / 70, levels - 1),
        tickFormat: WITH_COMMAS,
      },
      y,
      marks: [Plot.frame({ anchor: 'bottom' }), dotMarks(plan, dots, x), over],
    },
  });
  return { small: true, draw };
}

/** How many dots each panel gets. More would be hard to read, and slow to redraw. */
export function dotsInPanel(panels: number): number {
  return clamp(Math.floor(1500 / panels), 40, 500);
}

/** Lays the panels out in one SVG. With a `pageWidth` it is for the page, and without for a file. */
export function drawPanels(
  title: string,
  panels: readonly Panel[],
  theme: Theme,
  pageWidth?: number,
): SVGSVGElement {
  const { ink, paper } = SHEET_COLORS[theme];
  const width = pageWidth ?? SAVED_WIDTH;
  const smallCount = panels.filter(({ small }) => small).length;
  const smallRows = Math.ceil(smallCount / Math.max(1, Math.floor(width / SMALL_WIDTH)));
  const columns = Math.ceil(smallCount / smallRows);
  const whole = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const backdrop = document.createElementNS(whole.namespaceURI, 'rect');
  const captions: string[] = [];
  let [column, top, bottom] = [0, 0, 0];
  whole.append(backdrop);
  for (const [at, panel] of panels.entries()) {
    const own = panel.small ? Math.floor(width / columns) : width;
    const drawing = panel.draw(own);
    const titled = at === 0 && pageWidth === undefined;
    const sheet = drawSheet(drawing, {
      title,
      titled,
      caption: drawing.key,
      width: own,
      ink,
      paper,
    });
    if (!panel.small || column === columns) column = 0;
    if (column === 0) top = bottom;
    bottom = Math.max(bottom, top + Number(sheet.getAttribute('height')));
    // A group, and not a nested SVG, which the page's styles would resize.
    const group = document.createElementNS(whole.namespaceURI, 'g');
    for (const name of ['color', 'fill', 'font-family', 'font-size', 'text-anchor']) {
      group.setAttribute(name, sheet.getAttribute(name) ?? '');
    }
    group.setAttribute('transform', `translate(${column * own},${top})`);
    group.append(...[...sheet.children].slice(1));
    whole.append(group);
    captions.push(drawing.key);
    if (panel.small) column++;
  }
  setAttributes(backdrop, { width: '100%', height: '100%', fill: paper });
  setAttributes(whole, {
    width: String(width),
    height: String(bottom),
    viewBox: `0 0 ${width} ${bottom}`,
    role: 'img',
    'aria-label': [`${title}.`, ...captions].filter(Boolean).join(' '),
  });
  return whole;
}
