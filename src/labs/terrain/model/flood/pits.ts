// Measured heights are full of hollows that the real ground does not have: a gorge narrower than a
// cell comes out as a chain of pits, and noise dents every plain. Left alone, they hold most of a storm.
import FlatQueue from 'flatqueue';
import type { Grid } from '../../../../elevation/grid.ts';
import { oncePer } from '../land/caches.ts';
import { edgeColumns } from '../land/margin.ts';
import type { Size } from '../land/rowSpans.ts';

/** A hollow is a real lake if, when full, it has a square of this many cells a side so many metres deep. */
const LAKE = { side: 5, depth: 2 };

/** Visits the cells that share a side with this one. */
export function forEachBeside(
  { rows, columns }: Size,
  cell: number,
  visit: (near: number) => void,
): void {
  const column = cell % columns;
  if (cell >= columns) visit(cell - columns);
  if (column > 0) visit(cell - 1);
  if (column < columns - 1) visit(cell + 1);
  if (cell < (rows - 1) * columns) visit(cell + columns);
}

interface Routes {
  /** The cells that have a way off the land, each after the one that it drains to. */
  readonly order: Int32Array;
  /** The cell that each drains to. One on the edge or in the sea has itself. */
  readonly next: Int32Array;
  /** The level to which water would rise in each cell before it spilled. */
  readonly brim: Float64Array;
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
    for (const column of edge) reach(row * columns + column, row * columns + column);
  }
  for (let cell = 0; cell < heights.length; cell++) if (heights[cell] < seaLevel) reach(cell, cell);
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    const from = (order[done++] = cell);
    forEachBeside(grid, from, (near) => reach(near, from));
  }
  return { order: order.subarray(0, done), next, brim };
}

/** 1 in every cell of a real lake. */
function lakesOf(grid: Grid, brim: Float64Array): Uint8Array {
  const { heights, columns } = grid;
  const lakes = new Uint8Array(heights.length);
  const pending: number[] = [];
  // The side of the largest deep square that has each cell as its south-east corner.
  const sides = new Uint16Array(heights.length);
  for (let cell = columns + 1; cell < heights.length; cell++) {
    if (!(brim[cell] - heights[cell] >= LAKE.depth)) continue;
    sides[cell] = 1 + Math.min(sides[cell - 1], sides[cell - columns], sides[cell - columns - 1]);
    if (sides[cell] >= LAKE.side) pending.push(cell);
  }
  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    if (lakes[cell] || !(brim[cell] > heights[cell])) continue;
    lakes[cell] = 1;
    forEachBeside(grid, cell, (near) => pending.push(near));
  }
  return lakes;
}

/** The heights, with a notch one cell wide cut from the floor of each false pit to lower ground. */
export const notchedHeights = oncePer((grid: Grid): Float64Array => {
  const { order, next, brim } = routesOf(grid);
  const lakes = lakesOf(grid, brim);
  const notched = grid.heights.slice();
  for (const cell of order.toReversed()) {
    if (!lakes[cell]) notched[next[cell]] = Math.min(notched[next[cell]], notched[cell]);
  }
  return notched;
});
