// A flood moves through the four sides of a cell, and never through its corners.
import type { Size } from '../land/rowSpans.ts';

/** To each side, in rows down and columns across. */
export const WAYS = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
] as const;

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

/** The cells that pass a test and are joined to `start`. It marks them in `seen`, and passes over those marked before. */
export function connected(
  size: Size,
  start: number,
  passes: (cell: number) => boolean,
  seen: Uint8Array,
): number[] {
  const cells: number[] = [];
  function reach(cell: number): void {
    if (seen[cell] || !passes(cell)) return;
    seen[cell] = 1;
    cells.push(cell);
  }
  reach(start);
  for (const cell of cells) forEachBeside(size, cell, reach);
  return cells;
}
