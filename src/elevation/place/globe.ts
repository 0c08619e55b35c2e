import { EARTH_RADIUS } from '../grid.ts';

/** The same longitude, within half a turn of `middle`. */
export function longitudeNear(longitude: number, middle = 0): number {
  return longitude - 360 * Math.round((longitude - middle) / 360);
}

/** Whether a planet of this radius, in metres, is one of the models of the Earth. */
export function isEarth(radius: number): boolean {
  return Math.abs(radius / EARTH_RADIUS - 1) < 0.005;
}
