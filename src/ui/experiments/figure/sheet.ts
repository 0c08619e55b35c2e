import * as Plot from '@observablehq/plot';
import { rounded } from '../../../core/text/numbers.ts';
import type { Drawing } from './parts.ts';
import { FONT, FONT_SIZE, shortened, textWidth, wrapped } from './text.ts';
import { type Margins, marginsFor, PADDING, thinTickLabels } from './ticks.ts';

interface Sheet {
  readonly title: string;
  /** Whether the title is drawn. The page has it as its heading already. */
  readonly titled: boolean;
  readonly caption: string;
  readonly width: number;
  readonly ink: string;
  readonly paper: string;
}

/** Written out here, because a saved figure has no style sheet. */
export const SHEET_COLORS = {
  light: { ink: '#1a1e26', paper: '#ffffff' },
  dark: { ink: '#e9ebef', paper: '#191c22' },
};

/** In pixels. A saved figure has one width, whatever the window's size. */
export const SAVED_WIDTH = 760;
const TITLE_SIZE = 16;
const LINE = 18;
const RAMP_WIDTH = 120;
const RAMP_STEP = 4;

/** A text or a symbol at (x, y) on the sheet. `mark` draws it, offset from the frame's corner. */
interface Item {
  readonly x: number;
  readonly y: number;
  readonly mark: (place: { frameAnchor: 'top-left'; dx: number; dy: number }) => Plot.Markish;
}

function words(text: string, x: number, y: number, options?: Plot.TextOptions): Item {
  return {
    x,
    y,
    mark: (place) => Plot.text([text], { ...place, lineAnchor: 'middle', ...options }),
  };
}

function symbol(x: number, y: number, options: Plot.DotOptions): Item {
  return { x, y, mark: (place) => Plot.dot([0], { ...place, r: 4.5, ...options }) };
}

/** Title, caption and legend, from the top down, and the height that they take. */
function header(
  { legend, ramp }: Drawing,
  { title, titled, caption, width }: Sheet,
): [Item[], number] {
  const room = width - 2 * PADDING;
  const items: Item[] = [];
  let [x, y] = [PADDING, 4];
  for (const line of titled ? wrapped(title, room, 600, TITLE_SIZE) : []) {
    items.push(words(line, x, (y += LINE + 4), { fontSize: TITLE_SIZE, fontWeight: 600 }));
  }
  y += 4;
  for (const line of caption ? wrapped(caption, room) : []) {
    items.push(words(line, x, (y += LINE), { fillOpacity: 0.72 }));
  }
  if (legend.length > 0 || ramp) y += LINE + 8;

  /** Where the next part of the legend starts, on a new line if it does not fit on this one. */
  function take(length: number): number {
    if (x > PADDING && x + length > width - PADDING) [x, y] = [PADDING, y + LINE];
    x += length;
    return x - length;
  }
  if (ramp) {
    const [low, high] = ramp.ends;
    const lowWidth = textWidth(rounded(low)) + 10;
    items.push(words(ramp.label, take(textWidth(ramp.label) + 12), y));
    const start = take(lowWidth + RAMP_WIDTH + textWidth(rounded(high)) + 28) + lowWidth;
    items.push(
      words(rounded(low), start - lowWidth, y),
      words(rounded(high), start + RAMP_WIDTH + 10, y),
    );
    for (let along = 0; along <= RAMP_WIDTH; along += RAMP_STEP) {
      const fill = String(ramp.scale.apply(low + ((high - low) * along) / RAMP_WIDTH));
      items.push(symbol(start + along, y, { symbol: 'square', r: 5.5, fill }));
    }
  }
  for (const entry of legend) {
    const label = shortened(entry.label, room - 16);
    const start = take(textWidth(label) + 34);
    const paint = entry.symbol === 'times' ? { stroke: entry.color } : { fill: entry.color };
    items.push(
      symbol(start + 5, y, { symbol: entry.symbol, ...paint }),
      words(label, start + 16, y),
    );
  }
  return [items, y + LINE + 6];
}

function plotSheet(drawing: Drawing, sheet: Sheet, { marginLeft, marginRight }: Margins): Element {
  const { options, xLabel, yLabel } = drawing;
  const { marginBottom = 0, marks = [] } = options;
  const [items, marginTop] = header(drawing, sheet);
  const bottom = marginTop + options.height + marginBottom;
  const room = sheet.width - marginLeft - marginRight;
  items.push(
    words(shortened(xLabel, room), marginLeft + room / 2, bottom - 8, { textAnchor: 'middle' }),
  );
  if (yLabel) {
    const label = shortened(yLabel, options.height + 60);
    items.push(
      words(label, PADDING + 6, marginTop + options.height / 2, {
        rotate: -90,
        textAnchor: 'middle',
      }),
    );
  }
  return Plot.plot({
    ...options,
    width: sheet.width,
    height: bottom + PADDING / 2,
    marginTop,
    marginLeft,
    marginRight,
    marginBottom: marginBottom + PADDING / 2,
    label: null,
    color: { type: 'identity' },
    marks: [
      drawing.xAxis,
      ...marks,
      ...items.map(({ x, y, mark }) =>
        mark({ frameAnchor: 'top-left', dx: x - marginLeft, dy: y - marginTop }),
      ),
    ],
  });
}

/** Draws the axes alone, to see how long their ticks are. */
function measuredMargins({ options, xAxis }: Drawing, { width }: Sheet): Margins {
  const height = options.height + 2 * PADDING;
  const axes = Plot.plot({
    x: options.x,
    y: options.y,
    width,
    height,
    margin: PADDING,
    marks: [xAxis],
  });
  return marginsFor(axes, width, options.y?.axis !== null);
}

/** One self-contained SVG, with all its style in attributes, which a strict page policy allows. */
export function drawSheet(drawing: Drawing, sheet: Sheet): SVGSVGElement {
  const svg = plotSheet(drawing, sheet, measuredMargins(drawing, sheet));
  if (!(svg instanceof SVGSVGElement)) throw new Error('Plot wrapped the figure in HTML');

  thinTickLabels(svg);
  svg.querySelector('style')?.remove();
  // The figure is one image with one label; the table beside it has its numbers.
  for (const part of svg.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  const backdrop = document.createElementNS(svg.namespaceURI, 'rect');
  setAttributes(backdrop, { width: '100%', height: '100%', fill: sheet.paper });
  svg.prepend(backdrop);
  setAttributes(svg, {
    role: 'img',
    'aria-label': `${sheet.title}. ${sheet.caption}`,
    color: sheet.ink,
    'font-family': FONT,
    'font-size': String(FONT_SIZE),
  });
  return svg;
}

export function setAttributes(
  element: Element,
  attributes: Readonly<Record<string, string>>,
): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}
