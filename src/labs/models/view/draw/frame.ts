import { brightness, packRgb } from '../../../../kit/pixels.ts';
import type { Sightings } from '../../../../kit/sightings.ts';
import type { KindLook } from '../looks.ts';

/** What is needed to draw the agents of one frame, as shapes or as stamps. */
export interface Frame {
  /** From the bottom up, with a layer of `sightings` for each. */
  readonly kinds: readonly KindLook[];
  readonly sightings: Sightings;
  /** In cells: no agent is drawn smaller than `least`, which would hide it, or larger than `most`. */
  readonly sizes: { readonly least: number; readonly most: number };
  /** Agents of this size or more, in cells, get an outline that sets them off from the ground. */
  readonly outlinedFrom: number;
}

/** An outline's width, in CSS pixels, and its opacity. */
export const OUTLINE = { width: 0.8, opacity: 0.6 };

/** 0 for an agent that is not drawn. */
export function drawnSize({ sizes }: KindLook, handle: number, limits: Frame['sizes']): number {
  const size = sizes ? sizes[handle] : 1;
  return size > 0 ? Math.min(limits.most, Math.max(limits.least, size)) : 0;
}

/** As a packed colour. */
export function colorOf({ colors, color }: KindLook, handle: number): number {
  return colors && colors[handle] >= 0 ? packRgb(colors[handle]) : color;
}

export function shapeOf({ shapes, shape }: KindLook, handle: number): number {
  return shapes ? shapes[handle] : shape;
}

const [BLACK, WHITE] = [0x000000, 0xffffff].map(packRgb);

export function outlineOf(color: number): number {
  return brightness(color) < 48 ? WHITE : BLACK;
}
