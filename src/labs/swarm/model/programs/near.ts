import type { Finds } from '../../../../programs/host.ts';
import { Buckets } from './buckets.ts';
import { shortDistance } from '../geometry/torus.ts';
import { type Flock, NONE } from './flock.ts';

const INSECTS_PER_BUCKET = 3;

/** Their size follows from the state alone, since a program pays for each that it looks in. */
function bucketsFor({ world: { x, y, params }, indexOf }: Flock): Buckets {
  const side = Math.sqrt((INSECTS_PER_BUCKET * params.width * params.height) / indexOf.length);
  const buckets = new Buckets(params, side, indexOf.length);
  indexOf.forEach((index, handle) => buckets.add(handle, x[index], y[index]));
  return buckets;
}

/** Pixels added to the square that is searched, so that rounding loses no insect on its edge. */
const MARGIN = 1e-6;

/** Finds the others within `radius`, across the edges too. Returns the buckets and insects examined. */
export function findNear(flock: Flock, self: number, found: Finds, radius: number): number {
  const { x, y, params } = flock.world;
  const { indexOf } = flock;
  const { columns, rows, columnsPerUnit, rowsPerUnit, first, next } = (flock.buckets ??=
    bucketsFor(flock));
  const ownX = x[indexOf[self]];
  const ownY = y[indexOf[self]];
  if (radius < 0) return 0;
  const reachX = Math.min(radius + MARGIN, params.width);
  const reachY = Math.min(radius + MARGIN, params.height);
  // Counted from two fields further on, so that no row or column is negative.
  const left = (Math.floor((ownX - reachX) * columnsPerUnit) + 2 * columns) | 0;
  const bottom = (Math.floor((ownY - reachY) * rowsPerUnit) + 2 * rows) | 0;
  const right =
    Math.min(Math.floor((ownX + reachX) * columnsPerUnit) + 2 * columns, left + columns - 1) | 0;
  const top = Math.min(Math.floor((ownY + reachY) * rowsPerUnit) + 2 * rows, bottom + rows - 1) | 0;
  let examined = 0;
  for (let row = bottom; row <= top; row++) {
    const rowStart = (row % rows) * columns;
    for (let column = left; column <= right; column++, examined++) {
      for (let other = first[rowStart + (column % columns)]; other !== NONE; other = next[other]) {
        examined++;
        const away = shortDistance(params, x[indexOf[other]] - ownX, y[indexOf[other]] - ownY);
        if (away <= radius && other !== self) found.add(other);
      }
    }
  }
  return examined;
}
