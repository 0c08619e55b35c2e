import { textWidth } from './text.ts';

/** Pixels round the sheet. */
export const PADDING = 20;

/** Pixels across the turned title of the y axis, the ticks themselves, and the gaps between. */
const AXIS_WIDTH = 34;

/** The least pixels between two labels of the x axis, or between one and the sheet's edge. */
const GAP = 4;

export interface Margins {
  readonly marginLeft: number;
  readonly marginRight: number;
}

function tickLabels(plot: Element, axis: 'x' | 'y'): Element[] {
  const labels = plot.querySelectorAll(`[aria-label="${axis}-axis tick label"] text`);
  // A logarithmic scale leaves most of its labels empty.
  return [...labels].filter(({ textContent }) => textContent !== '');
}

/** Where a label of the x axis starts and ends. One of several lines has an element for each. */
function extentOf(label: Element): { left: number; right: number } {
  const lines = label.children.length > 0 ? [...label.children] : [label];
  const half = Math.max(...lines.map(({ textContent }) => textWidth(textContent))) / 2;
  const middle = Number(/translate\(([^,]+)/.exec(label.getAttribute('transform') ?? '')?.[1]);
  return { left: middle - half, right: middle + half };
}

/** Room for a y axis with these labels, and for its title. */
export function leftMargin(labels: readonly string[]): number {
  // Plot writes ticks in tabular figures, each of which is about as wide as a 0.
  const widths = labels.map((label) => textWidth(label.replace(/\d/g, '0')));
  return PADDING + AXIS_WIDTH + Math.ceil(1.05 * Math.max(0, ...widths));
}

/** The margins that the tick labels need, measured on a trial plot drawn with `PADDING` all round. */
export function marginsFor(plot: Element, width: number, hasYAxis: boolean): Margins {
  const extents = tickLabels(plot, 'x').map(extentOf);
  const overLeft = Math.max(0, ...extents.map(({ left }) => GAP - left));
  const overRight = Math.max(0, ...extents.map(({ right }) => right + GAP - width));
  const labels = tickLabels(plot, 'y').map(({ textContent }) => textContent);
  return {
    marginLeft: hasYAxis ? leftMargin(labels) : PADDING + Math.ceil(overLeft),
    marginRight: PADDING + Math.ceil(overRight),
  };
}

/** Removes each label of the x axis that would overprint the one before it. */
export function thinTickLabels(plot: Element): void {
  let free = -Infinity;
  for (const label of tickLabels(plot, 'x')) {
    const { left, right } = extentOf(label);
    if (left < free) label.remove();
    else free = right + GAP;
  }
}
