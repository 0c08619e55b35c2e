import type { Pen, Viewport } from '../../../../kit/viewport.ts';
import type { Flood } from '../../model/flood/flood.ts';
import { whiteNoise } from '../../model/land/noise.ts';
import { stencilOf } from '../../model/land/stencil.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { eastward, southward } from './current.ts';

/** In CSS pixels: the least room between streaks, and a stride of one in water at 1 m/s. */
const SPACING = 7;
const STRIDE = 2.2;
/** A streak takes this many strides in so many steps, and trails a few behind it. */
const [STRIDES, LIFE, TAIL] = [10, 30, 3];
/** Shallower (m) or slower (m/s) water has no streaks. */
const [LEAST_DEPTH, LEAST_SPEED] = [0.1, 0.1];
/** A canvas strokes many short paths faster than one long one. */
const BATCH = 32;

/** Adds the part of a streamline that lies just behind `head`, which is counted in strides. */
function trace(
  pen: Pen,
  flood: Flood,
  x: number,
  y: number,
  head: number,
  across: number,
  down: number,
): boolean {
  const { values, rows, columns } = flood.depth;
  let drawn = false;
  for (let stride = 0; stride < Math.min(head, STRIDES); stride++) {
    if (x < 0 || y < 0 || x >= columns || y >= rows) break;
    const cell = (y | 0) * columns + (x | 0);
    if (values[cell] < LEAST_DEPTH) break;
    const east = eastward(flood, cell, x | 0) / values[cell];
    const south = southward(flood, cell) / values[cell];
    const speed = Math.sqrt(east * east + south * south);
    if (speed < LEAST_SPEED) break;
    const pace = Math.min(2, Math.sqrt(speed)) / speed;
    const dx = east * pace * across;
    const dy = south * pace * down;
    const from = Math.max(0, head - TAIL - stride);
    const to = Math.min(1, head - stride);
    if (from < 1) {
      if (!drawn) pen.moveTo(x + from * dx, y + from * dy);
      pen.lineTo(x + to * dx, y + to * dy);
      drawn = true;
    }
    x += dx;
    y += dy;
  }
  return drawn;
}

/** Short lines that run with the current. They follow from the step, so a rewind shows the same. */
export function paintStreaks(
  pen: Pen,
  viewport: Viewport,
  { flood, land, tick }: TerrainWorld,
): void {
  if (!flood) return;
  const { scale, minX, maxX, minY, maxY } = viewport;
  const { first, end, rows, columns, values } = flood.depth;
  const { width, height } = stencilOf(land.grid);
  // A power of two, so that streaks keep their places while the zoom changes a little.
  const gap = 2 ** Math.ceil(Math.log2(SPACING / scale));
  const across = STRIDE / scale;
  pen.lineWidth = 1.1 / scale;
  pen.strokeStyle = '#ffffff8c';
  pen.beginPath();
  let count = 0;
  for (let down = Math.floor(Math.max(0, minY) / gap); down * gap < Math.min(rows, maxY); down++) {
    for (
      let along = Math.floor(Math.max(0, minX) / gap);
      along * gap < Math.min(columns, maxX);
      along++
    ) {
      const y = (down + 0.5 + whiteNoise(along, down, 1) / 2) * gap;
      const x = (along + 0.5 + whiteNoise(along, down, 2) / 2) * gap;
      const row = y | 0;
      if (row >= rows || x < first[row] || x >= end[row]) continue;
      if (values[row * columns + (x | 0)] < LEAST_DEPTH) continue;
      const age = (tick / LIFE + 1 + whiteNoise(along, down, 3)) % 1;
      const drawn = trace(
        pen,
        flood,
        x,
        y,
        age * (STRIDES + TAIL),
        across,
        (across * width) / height,
      );
      if (drawn && ++count % BATCH === 0) {
        pen.stroke();
        pen.beginPath();
      }
    }
  }
  pen.stroke();
}
