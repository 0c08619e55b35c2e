import { clamp } from '../text/numbers.ts';

/**
 * The square of the distance from (x, y) to the nearest point of the line from (0, 0) to (dx, dy).
 * The line joins two cells of a grid, so it has no length or a length of 1 or more.
 */
export function squaredDistanceToLine(x: number, y: number, dx: number, dy: number): number {
  const along = clamp((x * dx + y * dy) / Math.max(1, dx * dx + dy * dy), 0, 1);
  const [offX, offY] = [x - along * dx, y - along * dy];
  return offX * offX + offY * offY;
}

type Pair = readonly [across: number, down: number];

/**
 * Visits, row by row, each cell of a grid that lies within `radius` of the line between two cells.
 * `squared` is the square of the cell's distance from that line.
 */
export function eachCellNearLine(
  [columns, rows]: Pair,
  [x, y]: Pair,
  [toX, toY]: Pair,
  radius: number,
  visit: (column: number, row: number, squared: number) => void,
): void {
  const [dx, dy] = [toX - x, toY - y];
  const xAtRow = (row: number): number => x + dx * clamp((row - y) / dy, 0, 1);
  const lastRow = Math.min(rows - 1, Math.max(y, toY) + radius);
  for (let row = Math.max(0, Math.ceil(Math.min(y, toY) - radius)); row <= lastRow; row++) {
    // Only the columns near the line are tested, so a long diagonal stroke stays cheap.
    const ends = dy === 0 ? [x, toX] : [xAtRow(row - radius), xAtRow(row + radius)];
    const first = Math.max(0, Math.floor(Math.min(...ends) - radius));
    const last = Math.min(columns - 1, Math.ceil(Math.max(...ends) + radius));
    for (let column = first; column <= last; column++) {
      const squared = squaredDistanceToLine(column - x, row - y, dx, dy);
      if (squared <= radius * radius) visit(column, row, squared);
    }
  }
}
