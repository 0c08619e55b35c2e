import * as z from 'zod';
import { MAX_HEIGHT, MAX_RUNNING_CELLS } from '../../../elevation/grid.ts';
import type { Land } from './land.ts';

const MAX_BRUSH_RADIUS = 100;
export const MAX_DABS = 256;

const place = z.int().min(0).max(MAX_RUNNING_CELLS);
const dabs = {
  /** The row and column of each touch of the brush. */
  cells: z.array(z.tuple([place, place])).max(MAX_DABS),
  /** In cells. */
  radius: z.number().min(0.5).max(MAX_BRUSH_RADIUS),
  height: z.number().min(-MAX_HEIGHT).max(MAX_HEIGHT),
};

export const terrainActions = z.discriminatedUnion('type', [
  /** Each touch adds a rounded mound `height` metres high, or a hollow if that is negative. */
  z.strictObject({ type: z.literal('raise'), ...dabs }),
  /** Each touch brings the ground to `height`, with sloping sides: a dam's crest or a canal's bed. */
  z.strictObject({ type: z.literal('level'), ...dabs }),
]);

export type TerrainAction = z.output<typeof terrainActions>;

export function brush(land: Land, { type, cells, radius, height }: TerrainAction): void {
  const { rows, columns } = land.grid;
  const reach = Math.floor(radius);
  for (const [middleRow, middleColumn] of cells) {
    const lastRow = Math.min(rows - 1, middleRow + reach);
    const lastColumn = Math.min(columns - 1, middleColumn + reach);
    for (let row = Math.max(0, middleRow - reach); row <= lastRow; row++) {
      for (let column = Math.max(0, middleColumn - reach); column <= lastColumn; column++) {
        const [down, across] = [row - middleRow, column - middleColumn];
        const inside = 1 - (down * down + across * across) / (radius * radius);
        const cell = row * columns + column;
        if (inside <= 0 || Number.isNaN(land.heights[cell])) continue;
        const strength = inside * inside;
        const gap = height - land.heights[cell];
        land.sculpt(cell, type === 'raise' ? height * strength : gap * Math.min(1, 2 * strength));
      }
    }
  }
}
