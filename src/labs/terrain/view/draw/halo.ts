import { mixColors, packHex } from '../../../../kit/pixels.ts';
import type { RowSpans, Size } from '../../model/land/rowSpans.ts';

/** Light is gathered in square blocks of 2² cells a side, which is all the detail a halo has. */
const SHIFT = 2;
const BLOCK = 1 << SHIFT;
/** Blocks kept round the land, so that blurring needs no bounds checks. */
const MARGIN = 3;
/** The mean heat round a cell at which it is half way to the colour of firelight. */
const HALF_LIT = 0.42;
/** A cell that glows this much itself shows no light from others. */
const OUTSHINING = 32;
const FIRELIGHT = packHex('#f0500f');

/** The warm light that fire and lava throw on the land about them. */
export class Halo {
  private readonly size: Size;
  private readonly across: number;
  private readonly light: Float32Array;
  private readonly spare: Float32Array;
  private lit = false;

  constructor(size: Size) {
    this.size = size;
    this.across = (size.columns >> SHIFT) + 2 * MARGIN;
    this.light = new Float32Array(this.across * ((size.rows >> SHIFT) + 2 * MARGIN));
    this.spare = this.light.slice();
  }

  /** `heat` runs from 0 to 1. */
  gather(row: number, column: number, heat: number): void {
    this.light[((row >> SHIFT) + MARGIN) * this.across + (column >> SHIFT) + MARGIN] += heat;
    this.lit = true;
  }

  /** Adds the gathered light to the cells that do not glow themselves, and starts afresh. */
  shine(pixels: Uint32Array, glow: Uint8Array, touched: RowSpans): void {
    const { light, spare, across } = this;
    if (!this.lit) return;
    blur(light, spare, 1);
    blur(spare, light, across);
    for (let block = 0; block < light.length - across - 1; block++) {
      const corners = light[block] + light[block + 1] + light[block + across];
      if (corners + light[block + across + 1] > 0.05) this.shineFrom(block, pixels, glow, touched);
    }
    light.fill(0);
    this.lit = false;
  }

  /** Lights the cells between the middle of this block and those of the next three. */
  private shineFrom(block: number, pixels: Uint32Array, glow: Uint8Array, touched: RowSpans): void {
    const { light, across } = this;
    const { rows, columns } = this.size;
    const top = (Math.floor(block / across) - MARGIN) * BLOCK + BLOCK / 2;
    const left = ((block % across) - MARGIN) * BLOCK + BLOCK / 2;
    const first = Math.max(0, left);
    const end = Math.min(columns, left + BLOCK);
    for (let row = Math.max(0, top); row < Math.min(rows, top + BLOCK) && first < end; row++) {
      const down = (row - top + 0.5) / BLOCK;
      const west = light[block] + (light[block + across] - light[block]) * down;
      const east = light[block + 1] + (light[block + across + 1] - light[block + 1]) * down;
      for (let column = first, cell = row * columns + first; column < end; column++, cell++) {
        const color = pixels[cell];
        if (color === 0 || glow[cell] >= OUTSHINING) continue;
        const share = (west + ((east - west) * (column - left + 0.5)) / BLOCK) / (BLOCK * BLOCK);
        const lit = (share / (share + HALF_LIT)) * (1 - glow[cell] / OUTSHINING);
        pixels[cell] = mixColors(color, FIRELIGHT, lit);
      }
      touched.widen(row, first, end);
    }
  }
}

function blur(from: Float32Array, to: Float32Array, stride: number): void {
  for (let at = 2 * stride; at < from.length - 2 * stride; at++) {
    const near = from[at - stride] + from[at + stride];
    to[at] = 0.4 * from[at] + 0.22 * near + 0.08 * (from[at - 2 * stride] + from[at + 2 * stride]);
  }
}
