import { borderColumns, edgeColumns } from '../land/margin.ts';
import { type Bed, WALL } from './bed.ts';
import { FILM, steadyFlux } from './physics.ts';
import { WAYS } from './sides.ts';
import type { Water } from './water.ts';

/** Beyond a level edge, the land is taken to fall by this much. */
const LEAST_SLOPE = 0.001;
/** Metres. Where water has a way down along the edge or inland, only what is deeper than this spills. */
const SILL = 0.1;

/** A side of a cell through which water can leave the land. */
export interface Outlet {
  readonly cell: number;
  /** The way out, in rows and in columns: one is 0, and the other 1 or −1. */
  readonly down: number;
  readonly across: number;
  /** How steeply the ground falls towards it. */
  readonly slope: number;
  readonly sill: number;
}

/** The coast, and with `open` also the land's edge. */
export function outletsOf({ land, heights, cell: size }: Bed, open: boolean): Outlet[] {
  const { grid, seaLevel } = land;
  const { rows, columns } = grid;
  const outlets: Outlet[] = [];
  const isOnGrid = (row: number, column: number): boolean =>
    row >= 0 && row < rows && column >= 0 && column < columns;
  const bedAt = (row: number, column: number): number =>
    isOnGrid(row, column) ? heights[row * columns + column] : WALL;

  function addSides(row: number, column: number, to: 'sea' | 'edge'): void {
    const cell = row * columns + column;
    const here = heights[cell];
    if (here === WALL) return;
    for (const [down, across] of WAYS) {
      if (bedAt(row + down, column + across) < WALL) continue;
      const run = down ? size.height : size.width;
      const isHole = isOnGrid(row + down, column + across);
      const isSea = isHole && land.heights[cell + down * columns + across] < seaLevel;
      if (to === 'sea' && isSea) {
        const slope = Math.max(LEAST_SLOPE, (here - seaLevel) / run);
        outlets.push({ cell, down, across, slope, sill: 0 });
      } else if (to === 'edge' && !isSea && !(isHole && land.walled)) {
        const inland = bedAt(row - down, column - across);
        const slope = inland < WALL ? (inland - here) / run : 0;
        const hasWayDown = WAYS.some((way) => bedAt(row + way[0], column + way[1]) < here);
        outlets.push({ cell, down, across, slope, sill: slope <= 0 && hasWayDown ? SILL : 0 });
      }
    }
  }

  const edges = open ? (land.walled ? borderColumns : edgeColumns)(grid) : [];
  for (const [row, edge] of edges.entries()) {
    for (const column of edge) addSides(row, column, 'edge');
  }
  for (let row = 0; row < rows && seaLevel > -Infinity; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = row * columns + column;
      const around = heights[cell - 1] + heights[cell + 1];
      // Past the first and the last row the sum is NaN.
      if (!(around + heights[cell - columns] + heights[cell + columns] < WALL)) {
        addSides(row, column, 'sea');
      }
    }
  }
  return outlets;
}

/**
 * The m²/s that leave: as much as would flow on if the land went on at the same slope. Where the
 * ground does not fall outwards, water that is running inland, as at a river's source, stays.
 */
export function fluxOut(outlet: Outlet, water: Water, roughness: number): number {
  const { cell, down, across, slope, sill } = outlet;
  const depth = water.depth.values[cell] - sill;
  if (depth <= FILM || (slope <= 0 && water.fluxFrom(cell, -down, -across) > 0)) return 0;
  return steadyFlux(depth, Math.max(slope, LEAST_SLOPE), roughness);
}
