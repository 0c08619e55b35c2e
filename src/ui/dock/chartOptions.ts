import type uPlot from 'uplot';

/** In rem, left and right of the plot. The timeline has the same, so that their steps line up. */
export const GUTTERS = { left: 3, right: 1.25 };

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

/** What the chart draws besides its lines. It is read again at each redraw. */
export interface Annotations {
  events: readonly number[];
  edits: readonly number[];
  now: number;
  end: number;
}

function drawVerticals(plot: uPlot, ticks: readonly number[], color: string, dotted = false): void {
  const { ctx: context, bbox } = plot;
  const width = Math.round(devicePixelRatio);
  context.fillStyle = color;
  for (const x of new Set(ticks.map((tick) => Math.round(plot.valToPos(tick, 'x', true))))) {
    const dash = dotted ? 2 * width : bbox.height;
    for (let y = 0; y < bbox.height; y += 2 * dash) context.fillRect(x, bbox.top + y, width, dash);
  }
}

/** Spacings of an axis whose values are whole: 1, 2, 5, 10 and so on. */
export const WHOLE_STEPS = Array.from(
  { length: 48 },
  (_, at) => [1, 2, 5][at % 3] * 10 ** Math.floor(at / 3),
);

/** Of a log scale's lines, nine to each power of ten, a few are enough. */
function thinned(_: uPlot, splits: number[]): (number | null)[] {
  const isPower = (split: number): boolean => split.toExponential(0).startsWith('1');
  return splits.map((split) => (splits.length < 12 || isPower(split) ? split : null));
}

type Options = Omit<uPlot.Options, 'width' | 'height'>;

/** Axes and scales. A canvas cannot read CSS variables, so their colours come from the element's style. */
export function frameOptions(
  element: HTMLElement,
  log: boolean,
  spacings: { readonly x?: number[]; readonly y?: number[] },
): Omit<Options, 'series'> {
  const { color, borderTopColor, fontSize, fontFamily } = getComputedStyle(element);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const axis: uPlot.Axis = {
    stroke: color,
    font: `${fontSize} ${fontFamily}`,
    ticks: { show: false },
    // A log scale gives null for the lines that have no room for a label.
    values: (_, splits: (number | null)[]) =>
      splits.map((split) => (split === null ? '' : compact.format(split))),
  };
  const linear: uPlot.Scale = {
    range: (_, min, max) => [Math.min(0, min), max > 0 ? max * 1.05 : 1],
  };
  return {
    padding: [rem / 2, GUTTERS.right * rem, 0, 0],
    pxAlign: false,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: log ? { distr: 3 } : linear },
    axes: [
      {
        ...axis,
        size: 1.25 * rem,
        gap: 3,
        space: 4.5 * rem,
        incrs: spacings.x,
        grid: { show: false },
      },
      {
        ...axis,
        size: GUTTERS.left * rem,
        space: 1.4 * rem,
        incrs: spacings.y,
        grid: { stroke: borderTopColor, width: 1, ...(log && { filter: thinned }) },
      },
    ],
  };
}

export function chartOptions(
  element: HTMLElement,
  lineColors: readonly string[],
  annotations: Annotations,
  log: boolean,
): Options {
  const { color, outlineColor } = getComputedStyle(element);
  const frame = frameOptions(element, log, { x: WHOLE_STEPS });
  return {
    ...frame,
    scales: { ...frame.scales, x: { time: false, range: () => [0, Math.max(1, annotations.end)] } },
    series: [
      {},
      ...lineColors.map((stroke) => ({
        stroke,
        width: 1.75,
        points: { show: false },
      })),
    ],
    hooks: {
      drawAxes: [
        (plot) => drawVerticals(plot, annotations.events, outlineColor, true),
        (plot) => drawVerticals(plot, annotations.edits, outlineColor),
      ],
      draw: [
        (plot) =>
          drawVerticals(plot, annotations.now < annotations.end ? [annotations.now] : [], color),
      ],
    },
  };
}
