import { atan2, cos, sin } from '../../../../core/trigonometry.ts';

// A robot's numbers lie side by side in `world.poses`, so that a move touches one cache line.
export const X = 0;
export const Y = 1;
/** Degrees clockwise from north, from 0 up to 360. */
export const DIRECTION = 2;
/** The next move, in tiles: a cache, since most moves keep the direction of the last. */
export const EAST = 3;
export const NORTH = 4;
export const POSE = 5;

export const RADIANS_PER_DEGREE = Math.PI / 180;

/**
 * Points the robot whose pose starts at `at`. Any finite number of degrees will do. A constant,
 * because the engine checks at every inlined call that a declared function is still the same.
 */
export const face = (poses: Float64Array, at: number, degrees: number, speed: number): void => {
  const direction = degrees >= 0 && degrees < 360 ? degrees : ((degrees % 360) + 360) % 360;
  poses[at + DIRECTION] = direction;
  poses[at + EAST] = speed * sin(direction * RADIANS_PER_DEGREE);
  poses[at + NORTH] = speed * cos(direction * RADIANS_PER_DEGREE);
};

export function directionOf(east: number, north: number): number {
  const degrees = atan2(east, north) / RADIANS_PER_DEGREE;
  return degrees < 0 ? degrees + 360 : degrees;
}
