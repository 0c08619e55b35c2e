// Measured heights are full of hollows that the real ground does not have: a gorge narrower than a
// cell comes out as a chain of pits, and noise dents every plain. Left alone, they hold most of a storm.
import FlatQueue from 'flatqueue';
import { oncePer } from '../../../../core/oncePer.ts';
import type { Grid } from '../../../../elevation/grid.ts';
import { edgeColumns } from '../land/margin.ts';
import { connected, forEachBeside } from './sides.ts';

/**
 * A hollow is a real lake's basin if, when full, it has a square `side` cells wide that is `depth`
 * metres deep, and it holds `runoff` metres from all the land that drains to it. A hollow that one
 * storm would fill would be full already, and so would show in the heights as level water.
 */
const LAKE = { side: 5, depth: 2, runoff: 0.1 };

/** How `slopeNotches` deepens a notch. */
const FALL = { metres: 1, cells: 10 };

interface Routes {
  /** The cells that have a way off the land, each before the one that it drains to. */
  readonly upstreamFirst: Int32Array;
  /** The cell that each drains to. One on the edge or in the sea has itself. */
  readonly next: Int32Array;
  /** The level to which water would rise in each cell before it spilled. */
  readonly brim: Float64Array;
}

/** Water leaves through sides, so a cell that only touches the margin at a corner is no way out. */
function hasOpenSide(grid: Grid, cell: number): boolean {
  let closed = 0;
  forEachBeside(grid, cell, (near) => (closed += Number(!Number.isNaN(grid.heights[near]))));
  return closed < 4;
}

/** Each cell's way off the land over the lowest pass, found by climbing inland, lowest cell first. */
function routesOf(grid: Grid): Routes {
  const { heights, columns, seaLevel = -Infinity } = grid;
  const order = new Int32Array(heights.length);
  const next = new Int32Array(heights.length).fill(-1);
  const brim = heights.slice();
  const queue = new FlatQueue<number>();
  let [reached, done] = [0, 0];
  function reach(cell: number, from: number): void {
    if (next[cell] >= 0 || Number.isNaN(heights[cell])) return;
    next[cell] = from;
    brim[cell] = Math.max(heights[cell], brim[from], seaLevel);
    // Cells of one height to the centimetre go in the order of arrival, so level ground is crossed directly.
    queue.push(cell, Math.round(heights[cell] * 100) * heights.length + reached++);
  }
  for (const [row, edge] of edgeColumns(grid).entries()) {
    for (const cell of edge.map((column) => row * columns + column)) {
      if (hasOpenSide(grid, cell)) reach(cell, cell);
    }
  }
  for (let cell = 0; cell < heights.length; cell++) if (heights[cell] < seaLevel) reach(cell, cell);
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    const from = (order[done++] = cell);
    forEachBeside(grid, from, (near) => reach(near, from));
  }
  return { upstreamFirst: order.subarray(0, done).toReversed(), next, brim };
}

/** A cell of each square that is as wide and deep as a lake must be. */
function deepCells({ heights, columns }: Grid, brim: Float64Array): number[] {
  const cells: number[] = [];
  // The side of the largest deep square that has each cell as its south-east corner.
  const sides = new Uint16Array(heights.length);
  for (let cell = columns + 1; cell < heights.length; cell++) {
    if (!(brim[cell] - heights[cell] >= LAKE.depth)) continue;
    sides[cell] = 1 + Math.min(sides[cell - 1], sides[cell - columns], sides[cell - columns - 1]);
    if (sides[cell] >= LAKE.side) cells.push(cell);
  }
  return cells;
}

/** 1 in every cell of a real lake. */
function lakesOf(grid: Grid, { upstreamFirst, next, brim }: Routes): Uint8Array {
  const { heights } = grid;
  const catchments = new Int32Array(heights.length).fill(1);
  for (const cell of upstreamFirst)
    if (next[cell] !== cell) catchments[next[cell]] += catchments[cell];
  const [lakes, seen] = [new Uint8Array(heights.length), new Uint8Array(heights.length)];
  const isHollow = (cell: number): boolean => brim[cell] > heights[cell];
  for (const start of deepCells(grid, brim)) {
    const hollow = connected(grid, start, isHollow, seen);
    let [volume, catchment] = [0, 0];
    for (const cell of hollow) {
      volume += brim[cell] - heights[cell];
      if (!isHollow(next[cell])) catchment += catchments[cell];
    }
    if (volume >= LAKE.runoff * catchment) for (const cell of hollow) lakes[cell] = 1;
  }
  return lakes;
}

/**
 * A level notch would take days to empty. So each is deepened towards its end: there by nearly the
 * drop that follows, or `FALL.metres` if that is less, and `FALL.cells` before it by half as much.
 */
function slopeNotches({ heights }: Grid, notched: Float64Array, routes: Routes): void {
  const { upstreamFirst, next } = routes;
  const level = notched.slice();
  const [drops, distances] = [new Float64Array(level.length), new Int32Array(level.length)];
  for (const cell of upstreamFirst.toReversed()) {
    const below = next[cell];
    const drop = below === cell ? Infinity : level[cell] - level[below];
    drops[cell] = drop === 0 ? drops[below] : Math.max(0, Math.min(FALL.metres, drop));
    distances[cell] = drop === 0 ? distances[below] + 1 : 1;
  }
  const isNotch = new Uint8Array(level.length);
  for (const cell of upstreamFirst) {
    if (level[cell] < heights[cell]) isNotch[cell] = 1;
    if (!isNotch[cell]) continue;
    notched[cell] -= (drops[cell] * FALL.cells) / (FALL.cells + distances[cell]);
    if (level[next[cell]] === level[cell]) isNotch[next[cell]] = 1;
  }
}

/** The heights, with a notch one cell wide cut from the floor of each false pit to lower ground. */
export const notchedHeights = oncePer((grid: Grid): Float64Array => {
  const routes = routesOf(grid);
  const { upstreamFirst, next } = routes;
  const lakes = lakesOf(grid, routes);
  const notched = grid.heights.slice();
  for (const cell of upstreamFirst) {
    if (!lakes[cell]) notched[next[cell]] = Math.min(notched[next[cell]], notched[cell]);
  }
  slopeNotches(grid, notched, routes);
  return notched;
});
