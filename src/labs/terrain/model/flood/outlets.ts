import { clamp } from '../../../../core/text/numbers.ts';
import { borderColumns, edgeColumns } from '../land/margin.ts';
import { type Bed, WALL } from './bed.ts';
import { FILM, steadyFlux } from './physics.ts';
import { connected, WAYS } from './sides.ts';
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

/** Cells to each side of a river's source for which it shuts the edge behind it. */
const INLET_WIDTH = 30;
/** Metres above the source, and above the valley's floor, up to which it does so. */
const INLET_DEPTH = 10;
/** Metres by which the way down a valley may rise. */
const BAR = 3;

/**
 * Without the outlets upstream of a river, where its valley comes in over the edge. The water that
 * backs up from the source would otherwise run off the land there. What has been built does not count.
 */
export function withoutInlet(outlets: Outlet[], { land, notched }: Bed, source: number): Outlet[] {
  const { heights, rows, columns } = land.grid;
  const placeOf = (cell: number): [number, number] => [Math.floor(cell / columns), cell % columns];
  const [sourceRow, sourceColumn] = placeOf(source);
  return WAYS.reduce((open, [down, across]) => {
    const behind = open.filter(({ cell, ...way }) => {
      const [row, column] = placeOf(cell);
      return (
        way.down === down &&
        way.across === across &&
        Math.abs(down ? column - sourceColumn : row - sourceRow) <= INLET_WIDTH &&
        heights[cell] < heights[source] + INLET_DEPTH &&
        !(land.heights[cell + down * columns + across] < land.seaLevel)
      );
    });
    if (behind.length === 0) return open;
    const { cell: floor } = behind.reduce((a, b) => (heights[b.cell] < heights[a.cell] ? b : a));
    const isLower = (cell: number): boolean => heights[cell] < heights[floor];
    // The land must be lower beyond the source, and the valley must lead to a lower way out.
    const falls = behind.some(({ cell }) => {
      const [row, column] = placeOf(cell);
      return isLower(
        down
          ? clamp(sourceRow - down * INLET_WIDTH, 0, rows - 1) * columns + column
          : row * columns + clamp(sourceColumn - across * INLET_WIDTH, 0, columns - 1),
      );
    });
    if (!falls) return open;
    const inValley = (among: Outlet[], metres: number): Outlet[] => {
      const valley = new Uint8Array(heights.length);
      connected(land.grid, floor, (cell) => notched[cell] < heights[floor] + metres, valley);
      return among.filter(({ cell }) => valley[cell]);
    };
    if (!inValley(open, BAR).some(({ cell }) => isLower(cell))) return open;
    const shut = inValley(behind, INLET_DEPTH);
    // A slanting edge is a staircase, whose corners have two ways out.
    return open.filter(({ cell }) => !shut.some((outlet) => outlet.cell === cell));
  }, outlets);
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
