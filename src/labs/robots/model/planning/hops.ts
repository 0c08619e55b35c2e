// A move has one length, so a planner cannot simply stop on a tile's centre: it must find a point
// of the tile at exactly that distance. A hop is a trip to another tile that needs no search: one
// move, or for a slow robot a straight run to a neighbour.
import { clamp } from '../../../../core/text/numbers.ts';

/** Tiles. Aiming this far inside a tile's edges leaves room for rounding. */
const MARGIN = 1e-7;
const HALF_TILE = 0.5 - MARGIN;

/** A fast robot has thousands of tiles a move away. It weighs a sample of about this many. */
const MOST_OFFSETS = 96;

/** The moves from (x, y) before the one that ends on a tile: Infinity if there is no hop to it. */
export function movesBefore(
  x: number,
  y: number,
  column: number,
  row: number,
  speed: number,
): number {
  const across = Math.abs(column + 0.5 - x);
  const up = Math.abs(row + 0.5 - y);
  if (lengthSquared(across + HALF_TILE, up + HALF_TILE) < speed * speed) return Infinity;
  const gapSquared = lengthSquared(Math.max(0, across - HALF_TILE), Math.max(0, up - HALF_TILE));
  if (gapSquared <= speed * speed) return 0;
  const neighbour = Math.abs(column - (x | 0)) <= 1 && Math.abs(row - (y | 0)) <= 1;
  return neighbour && speed <= 1 ? Math.floor(Math.sqrt(gapSquared) / speed) : Infinity;
}

/** The point of a tile to head for on a hop from (x, y). */
export function landingPoint(
  x: number,
  y: number,
  column: number,
  row: number,
  speed: number,
): { x: number; y: number } {
  const centreX = column + 0.5 - x;
  const centreY = row + 0.5 - y;
  const distanceSquared = lengthSquared(centreX, centreY);

  // Straight at the centre, if such a move ends on the tile.
  const overshoot = speed / Math.sqrt(distanceSquared) - 1;
  if (Math.abs(overshoot) * Math.max(Math.abs(centreX), Math.abs(centreY)) < HALF_TILE) {
    return { x: column + 0.5 + overshoot * centreX, y: row + 0.5 + overshoot * centreY };
  }

  // Otherwise somewhere between the centre and the tile's nearest point or its furthest corner.
  const excess = distanceSquared - speed * speed;
  const short = excess > 0;
  const spanX = spanFrom(centreX, short);
  const spanY = spanFrom(centreY, short);

  // Solves |centre + part · span| = speed. With no solution on the tile, its nearest point will do.
  const square = spanX * spanX + spanY * spanY;
  const along = centreX * spanX + centreY * spanY;
  const root = Math.sqrt(Math.max(0, along * along - square * excess));
  const part = Math.min(1, (-along + (short ? -root : root)) / square);
  return { x: column + 0.5 + part * spanX, y: row + 0.5 + part * spanY };
}

/** Along one axis, from a tile's centre to its nearest point if the move falls short, else its far edge. */
function spanFrom(centre: number, short: boolean): number {
  if (short) return -clamp(centre, -HALF_TILE, HALF_TILE);
  return centre < 0 ? -HALF_TILE : HALF_TILE;
}

/** The tiles that a hop may end on, as columns and rows from the tile that it starts on. */
export interface Offsets {
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  /** A robot tries every `stride`th offset, which makes at most `MOST_OFFSETS`. */
  readonly stride: number;
}

function listOffsets({ speed, width, height }: Pace): Offsets {
  const pairs: [number, number][] = [];
  const most = Math.ceil(speed);
  const [mostColumns, mostRows] = [Math.min(most, width - 1), Math.min(most, height - 1)];
  for (let row = -mostRows; row <= mostRows; row++) {
    for (let column = -mostColumns; column <= mostColumns; column++) {
      const apart = (slack: number): number =>
        lengthSquared(Math.max(0, Math.abs(column) + slack), Math.max(0, Math.abs(row) + slack));
      if (apart(-1) < speed * speed && apart(1) > speed * speed) pairs.push([column, row]);
    }
  }
  // Short ones first, so that of two routes with as many hops a search finds the shorter.
  pairs.sort((first, second) => lengthSquared(...first) - lengthSquared(...second));
  return {
    columns: Int32Array.from(pairs, ([column]) => column),
    rows: Int32Array.from(pairs, ([, row]) => row),
    stride: Math.max(1, Math.ceil(pairs.length / MOST_OFFSETS)),
  };
}

function lengthSquared(across: number, up: number): number {
  return across * across + up * up;
}

export interface Pace {
  readonly speed: number;
  readonly width: number;
  readonly height: number;
}

/** Kept by a world's parameters, so that a rewind need not list the offsets again. */
const offsetsByPace = new WeakMap<Pace, Offsets>();

export function offsetsOf(pace: Pace): Offsets {
  const offsets = offsetsByPace.get(pace) ?? listOffsets(pace);
  offsetsByPace.set(pace, offsets);
  return offsets;
}
