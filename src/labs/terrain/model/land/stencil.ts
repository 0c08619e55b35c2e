import { type CellSize, type Grid, groundCellSize } from '../../../../elevation/grid.ts';

/** How much each kind of neighbour counts, and the cell's sides in units of its shorter one. */
export interface Stencil {
  readonly eastWest: number;
  readonly northSouth: number;
  readonly diagonal: number;
  readonly width: number;
  readonly height: number;
  /** The shorter side in metres. */
  readonly metres: number;
}

/** Metres, for land with no cell size: the usual spacing of national surveys. */
export const USUAL_CELL = { width: 30, height: 30 };

/** The size in metres that flows run on. */
export function cellSizeOf(grid: Grid): CellSize {
  return groundCellSize(grid) ?? USUAL_CELL;
}

/**
 * On a plane of slope `s`, the weighted squares of the drops to the lower neighbours add up to
 * `PLANE_SUM · s²` whichever way it faces. So flows favour no direction of the grid.
 */
export const PLANE_SUM = 2;

/** Square cells weigh a side 1 and a corner ½. Oblong cells get weights with the same `PLANE_SUM`. */
export function stencilOf(grid: Grid): Stencil {
  const cell = cellSizeOf(grid);
  const metres = Math.min(cell.width, cell.height);
  const [width, height] = [cell.width / metres, cell.height / metres];
  const across = PLANE_SUM / (width * width);
  const down = PLANE_SUM / (height * height);
  const diagonal = Math.min(across, down) / 4;
  const [eastWest, northSouth] = [across - 2 * diagonal, down - 2 * diagonal];
  return { eastWest, northSouth, diagonal, width, height, metres };
}
