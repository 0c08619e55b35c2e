// Whether a moving disc touches something at any moment of a step, in a field that wraps.
import type { Point } from '../elements/settings.ts';
import { contains, type Edge, edgesOf } from './polygon.ts';
import { type Size, wrap } from './torus.ts';

/** A disc that goes in a straight line from (x, y), by any distance. */
export interface Sweep {
  readonly x: number;
  readonly y: number;
  readonly byX: number;
  readonly byY: number;
  readonly radius: number;
}

export interface Outline {
  readonly points: readonly Point[];
  readonly edges: readonly Edge[];
  /** The corners of the box round it. */
  readonly low: Point;
  readonly high: Point;
}

export function outlineOf(points: readonly Point[]): Outline {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return {
    points,
    edges: edgesOf(points),
    low: [Math.min(...xs), Math.min(...ys)],
    high: [Math.max(...xs), Math.max(...ys)],
  };
}

/** Whether the line from (x, y) to (x + byX, y + byY) comes within `reach` of (0, 0). */
function passesOrigin(x: number, y: number, byX: number, byY: number, reach: number): boolean {
  const squaredLength = byX * byX + byY * byY;
  const nearest = squaredLength > 0 ? -(x * byX + y * byY) / squaredLength : 0;
  const share = Math.max(0, Math.min(1, nearest));
  const nearestX = x + share * byX;
  const nearestY = y + share * byY;
  return nearestX * nearestX + nearestY * nearestY <= reach * reach;
}

/** Cuts a sweep into pieces that start in the field and are no longer than it, and tests each. */
function somePiece(field: Size, sweep: Sweep, test: (piece: Sweep) => boolean): boolean {
  const { width, height } = field;
  const count = Math.ceil(Math.max(1, Math.abs(sweep.byX) / width, Math.abs(sweep.byY) / height));
  const byX = sweep.byX / count;
  const byY = sweep.byY / count;
  for (let piece = 0; piece < count; piece++) {
    const x = wrap(sweep.x + piece * byX, width);
    const y = wrap(sweep.y + piece * byY, height);
    if (test({ x, y, byX, byY, radius: sweep.radius })) return true;
  }
  return false;
}

/** For two things that both move, give the place and the move of one as seen from the other. */
export function touchesOrigin(field: Size, sweep: Sweep): boolean {
  return somePiece(field, sweep, ({ x, y, byX, byY, radius }) => {
    // A piece stays between −1 and 2 fields on each axis, so these copies include the nearest.
    for (let column = -1; column <= 2; column++) {
      for (let row = -1; row <= 2; row++) {
        if (passesOrigin(x - column * field.width, y - row * field.height, byX, byY, radius))
          return true;
      }
    }
    return false;
  });
}

/** Two lines come closest where they cross, or else at an end of one of them. */
function touchesEdge({ x, y, byX, byY, radius }: Sweep, [from, to]: Edge): boolean {
  const [alongX, alongY] = [to[0] - from[0], to[1] - from[1]];
  const [apartX, apartY] = [from[0] - x, from[1] - y];
  const cross = byX * alongY - byY * alongX;
  const onSweep = (apartX * alongY - apartY * alongX) / cross;
  const onEdge = (apartX * byY - apartY * byX) / cross;
  return (
    (onSweep >= 0 && onSweep <= 1 && onEdge >= 0 && onEdge <= 1) ||
    passesOrigin(apartX, apartY, alongX, alongY, radius) ||
    passesOrigin(apartX - byX, apartY - byY, alongX, alongY, radius) ||
    passesOrigin(-apartX, -apartY, byX, byY, radius) ||
    passesOrigin(x - to[0], y - to[1], byX, byY, radius)
  );
}

/** Of an outline many fields long, only this many turns on each side of its middle count. */
const MOST_TURNS = 4;

/** The first and last number of whole fields that bring a piece within reach of an outline. */
function turnsToward(
  { low, high }: Outline,
  axis: 0 | 1,
  size: number,
  { x, y, byX, byY, radius }: Sweep,
): [number, number] {
  const from = axis === 0 ? x : y;
  const to = from + (axis === 0 ? byX : byY);
  // The nearest copy of any point is at most half a field away.
  const reach = Math.min(radius, size / 2);
  const middle = Math.floor((low[axis] + high[axis]) / 2 / size);
  return [
    Math.max(middle - MOST_TURNS, Math.ceil((low[axis] - reach - Math.max(from, to)) / size)),
    Math.min(middle + MOST_TURNS, Math.floor((high[axis] + reach - Math.min(from, to)) / size)),
  ];
}

export function touchesOutline(field: Size, sweep: Sweep, outline: Outline): boolean {
  return somePiece(field, sweep, (piece) => {
    const [left, right] = turnsToward(outline, 0, field.width, piece);
    const [bottom, top] = turnsToward(outline, 1, field.height, piece);
    for (let column = left; column <= right; column++) {
      for (let row = bottom; row <= top; row++) {
        const [x, y] = [piece.x + column * field.width, piece.y + row * field.height];
        const moved = { ...piece, x, y };
        if (outline.edges.some((edge) => touchesEdge(moved, edge))) return true;
        if (contains(outline.points, x, y)) return true;
      }
    }
    return false;
  });
}
