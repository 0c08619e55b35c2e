import { type Grid, groundCellSize } from '../../../../elevation/grid.ts';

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

/** For drawing land of unknown size, and see `assumesCellSize`: the usual spacing of national surveys. */
export const USUAL_CELL = { width: 30, height: 30 };

/**
 * On a plane of slope `s`, the weighted squares of the drops to the lower neighbours add up to
 * `PLANE_SUM · s²` whichever way it faces. That is what keeps the grid's axes out of the flows.
 */
export const PLANE_SUM = 2;

/** Square cells get 1 for a side and ½ for a corner; oblong ones, what has the same effect. */
export function stencilOf(grid: Grid): Stencil {
  const cell = groundCellSize(grid) ?? USUAL_CELL;
  const metres = Math.min(cell.width, cell.height);
  const [width, height] = [cell.width / metres, cell.height / metres];
  const across = PLANE_SUM / (width * width);
  const down = PLANE_SUM / (height * height);
  const diagonal = Math.min(across, down) / 4;
  const [eastWest, northSouth] = [across - 2 * diagonal, down - 2 * diagonal];
  return { eastWest, northSouth, diagonal, width, height, metres };
}
