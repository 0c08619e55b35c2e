import { type Pen, toScreen, type Viewport } from '../../../../kit/viewport.ts';
import type { Point } from '../../../../store/store.ts';

/** Marks lie on the map, whose colours are the same in both themes. */
export const INK = '#16191f';
export const PAPER = '#ffffff';

export const TEXT_SIZE = 11;

/** A canvas that is drawn on in CSS pixels. `at` gives the pixel of a point in the world. */
export interface Sheet {
  readonly context: Pen;
  readonly viewport: Viewport;
  at(point: Point): Point;
}

export function fontOf(size: number): string {
  return `600 ${size}px 'Inter Variable', system-ui, sans-serif`;
}

export function write(
  { context }: Sheet,
  text: string,
  x: number,
  y: number,
  size = TEXT_SIZE,
  { fill, halo } = { fill: PAPER, halo: `${INK}a8` },
): void {
  context.font = fontOf(size);
  context.lineWidth = 3;
  context.strokeStyle = halo;
  context.strokeText(text, x, y);
  context.fillStyle = fill;
  context.fillText(text, x, y);
}

export function sheetFor(context: Pen, viewport: Viewport): Sheet {
  const { pixelRatio, pixels } = viewport;
  context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  function at(point: Point): Point {
    const { x, y } = toScreen(pixels, point);
    return { x: x / pixelRatio, y: y / pixelRatio };
  }
  return { context, viewport, at };
}
