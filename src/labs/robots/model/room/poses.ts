import { atan2, cos, sin } from '../../../../core/maths/trigonometry.ts';

// A robot's numbers lie side by side in `world.poses`, so that a move touches one cache line.
export const X = 0;
export const Y = 1;
/** Degrees clockwise from north, from 0 up to 360. */
export const DIRECTION = 2;
/** The next move, in tiles. It is kept because most moves have the same direction as the last. */
export const EAST = 3;
export const NORTH = 4;
/** Numbers a robot. */
export const POSE = 5;

export const RADIANS_PER_DEGREE = Math.PI / 180;

interface Team {
  readonly poses: Float64Array;
}

export function robotCount({ poses }: Team): number {
  return poses.length / POSE;
}

/** Where one robot is and which way it faces, for reading only. It follows the robot's moves. */
export class Pose {
  readonly #poses: Float64Array;
  readonly id: number;

  constructor({ poses }: Team, id: number) {
    this.#poses = poses;
    this.id = id;
  }

  get x(): number {
    return this.#poses[this.id * POSE + X];
  }

  get y(): number {
    return this.#poses[this.id * POSE + Y];
  }

  get direction(): number {
    return this.#poses[this.id * POSE + DIRECTION];
  }
}

export function posesOf(team: Team, most = Infinity): Pose[] {
  return Array.from({ length: Math.min(most, robotCount(team)) }, (_, id) => new Pose(team, id));
}

function withinOneTurn(degrees: number): number {
  if (Number.isFinite(degrees)) return ((degrees % 360) + 360) % 360;
  throw new RangeError(`a robot's direction must be a number of degrees, not ${degrees}`);
}

/**
 * Turns the robot whose pose starts at `at`. It is a constant because V8 checks, at each call that
 * it inlines, that a declared function has not been replaced.
 */
export const face = (poses: Float64Array, at: number, degrees: number, speed: number): void => {
  const inRange = typeof degrees === 'number' && degrees >= 0 && degrees < 360;
  const direction = inRange ? degrees : withinOneTurn(degrees);
  poses[at + DIRECTION] = direction;
  poses[at + EAST] = speed * sin(direction * RADIANS_PER_DEGREE);
  poses[at + NORTH] = speed * cos(direction * RADIANS_PER_DEGREE);
};

export function directionOf(east: number, north: number): number {
  const degrees = atan2(east, north) / RADIANS_PER_DEGREE;
  return degrees < 0 ? degrees + 360 : degrees;
}
