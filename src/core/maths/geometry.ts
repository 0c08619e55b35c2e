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
