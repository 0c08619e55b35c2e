import { clamp } from '../../../../core/text/numbers.ts';
import type { Extent } from '../../../../kit/viewport.ts';
import type { Point } from '../../../../store/store.ts';
import type { Place } from '../../model/land/land.ts';
import { stencilOf } from '../../model/land/stencil.ts';
import type { TerrainWorld } from '../../model/world.ts';

/** One unit a cell, with x along the columns and y down the rows. */
export function extentOf({ land: { grid } }: TerrainWorld): Extent {
  const { width, height } = stencilOf(grid);
  return { width: grid.columns, height: grid.rows, yUp: false, stretch: height / width };
}

export function isOnLand({ land: { grid } }: TerrainWorld, { x, y }: Point): boolean {
  return x >= 0 && x < grid.columns && y >= 0 && y < grid.rows;
}

/** The cell under a point, or the nearest. */
export function placeAt({ land: { grid } }: TerrainWorld, { x, y }: Point): Place {
  return {
    row: clamp(Math.floor(y), 0, grid.rows - 1),
    column: clamp(Math.floor(x), 0, grid.columns - 1),
  };
}

export function middleOf({ row, column }: Place): Point {
  return { x: column + 0.5, y: row + 0.5 };
}
