// How one insect turns and moves. The handle and the tuned loops both call these, and V8 inlines
// a constant more cheaply than a `function`.
import {
  atan2,
  cos,
  sin,
  SMALL_ANGLE,
  smallCos,
  smallSin,
  TAU,
} from '../../../../core/maths/trigonometry.ts';
import { wrap } from './torus.ts';

/** Each is an array with a value for every insect. A heading is kept as the unit vector (dx, dy). */
export const POSE_PARTS = ['x', 'y', 'dx', 'dy'] as const;

export type Poses = Record<(typeof POSE_PARTS)[number], Float64Array>;

/** Pixels. A target closer than this lies in no direction. */
export const TOUCHING = 1e-9;

export function setHeading({ dx, dy }: Poses, insect: number, heading: number): void {
  dx[insect] = cos(heading);
  dy[insect] = sin(heading);
}

/** Radians anticlockwise from +x, from 0 up to a turn. */
export function headingOf({ dx, dy }: Poses, insect: number): number {
  return wrap(atan2(dy[insect], dx[insect]), TAU);
}

export const rotate = (
  dx: Float64Array,
  dy: Float64Array,
  insect: number,
  cosine: number,
  sine: number,
): void => {
  const aheadX = dx[insect];
  const aheadY = dy[insect];
  // One step of Newton's method keeps the vector's length at 1, despite rounding.
  const scale = 1.5 - 0.5 * (aheadX * aheadX + aheadY * aheadY);
  dx[insect] = (aheadX * cosine - aheadY * sine) * scale;
  dy[insect] = (aheadX * sine + aheadY * cosine) * scale;
};

/** Anticlockwise, in radians. */
export const turn = (dx: Float64Array, dy: Float64Array, insect: number, angle: number): void => {
  if (Math.abs(angle) < SMALL_ANGLE) rotate(dx, dy, insect, smallCos(angle), smallSin(angle));
  else rotate(dx, dy, insect, cos(angle), sin(angle));
};

const SIDES = Float64Array.of(-1, 1);

/** Turns to the side on which (toX, toY) lies, by the whole of the angle with this cosine and sine. */
export const veer = (
  dx: Float64Array,
  dy: Float64Array,
  insect: number,
  toX: number,
  toY: number,
  cosine: number,
  sine: number,
): void => {
  const aheadX = dx[insect];
  const aheadY = dy[insect];
  // The processor cannot predict left or right, so a table is much faster here than an `if`.
  const turnSin = sine * SIDES[+(aheadX * toY >= aheadY * toX)];
  dx[insect] = aheadX * cosine - aheadY * turnSin;
  dy[insect] = aheadX * turnSin + aheadY * cosine;
};

/** Turns toward the direction (toX, toY), by at most the angle with this cosine and sine. */
export const steer = (
  dx: Float64Array,
  dy: Float64Array,
  insect: number,
  toX: number,
  toY: number,
  mostCos: number,
  mostSin: number,
): void => {
  const distance = Math.sqrt(toX * toX + toY * toY);
  if (distance < TOUCHING) return;
  if (dx[insect] * toX + dy[insect] * toY > mostCos * distance) {
    dx[insect] = toX / distance;
    dy[insect] = toY / distance;
  } else veer(dx, dy, insect, toX, toY, mostCos, mostSin);
};

/** Where a game notes how far each insect has flown in this step. */
export type Flown = Readonly<Record<'flownX' | 'flownY', Float64Array>>;

/** Notes a move of this length along the insect's heading. */
export const noteFlight = (flown: Flown, poses: Poses, insect: number, length: number): void => {
  flown.flownX[insect] = length * poses.dx[insect];
  flown.flownY[insect] = length * poses.dy[insect];
};

/** Moves an insect along one axis, and back in by the opposite edge if it leaves the field. */
export const advance = (
  positions: Float64Array,
  insect: number,
  by: number,
  size: number,
): void => {
  const next = positions[insect] + by;
  positions[insect] = next;
  if (next < 0 || next >= size) positions[insect] = wrap(next, size);
};
