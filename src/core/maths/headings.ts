// Headings are degrees from 0 up to 360, clockwise from north.
import { atan2, cos, sin, sinAndCos } from './trigonometry.ts';

const RADIANS_PER_DEGREE = Math.PI / 180;

/** Brings a finite number into the range from 0 up to `period`. */
export const wrapped = (value: number, period: number): number => {
  if (value >= 0 && value < period) return value + 0;
  // `%` of a fraction is slow, and is not needed within one period of the range.
  const isNear = value > -period && value < 2 * period;
  const rest = !isNear ? value % period : value < 0 ? value : value - period;
  // A tiny negative rest would round to the period itself.
  return rest >= 0 ? rest + 0 : rest + period < period ? rest + period : 0;
};

/** The eastward part of a move of length 1. It is exact along the axes. */
export const eastOf = (heading: number): number =>
  heading === 180 ? 0 : sin(heading * RADIANS_PER_DEGREE);

export const northOf = (heading: number): number =>
  heading === 90 || heading === 270 ? 0 : cos(heading * RADIANS_PER_DEGREE);

/** Replaces the heading in `stride[0]` by its `eastOf`, and puts its `northOf` in `stride[1]`. */
export const aim = (stride: Float64Array): void => {
  const heading = stride[0];
  stride[0] = heading * RADIANS_PER_DEGREE;
  sinAndCos(stride);
  if (heading === 180) stride[0] = 0;
  if (heading === 90 || heading === 270) stride[1] = 0;
};

export function headingOf(east: number, north: number): number {
  return wrapped((atan2(east, north) / Math.PI) * 180, 360);
}
