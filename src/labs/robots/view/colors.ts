import { colorAlong, packHex } from '../../../kit/pixels.ts';
import type { RobotsParams } from '../model/params.ts';

export const FURNITURE_COLOR = '#c93a32';
export const FURNITURE_EDGE = '#7d1d18';
export const INK = '#14161a';

/** From as dirty as at the start to all but clean. */
export const DIRTY_RAMP = ['#17181c', '#dcdde0'];
export const CLEAN_COLOR = '#ffffff';
/** Dirtier than at the start. Darker and yellower than furniture, for colour-blind eyes. */
export const SPILL_COLOR = '#54400f';

/** Lighter with every stop. The stops are 0, 1, 2, 3 and 4 times the visits that clean a tile. */
export const VISITS_RAMP = ['#17142b', '#2c6b93', '#38b58a', '#cfe046', '#fffbd6'];

export function visitsToClean(params: RobotsParams): number {
  return Math.ceil(Math.max(1, params.dirt) / params.capacity);
}

/** Packed colours at even steps along a ramp, both ends included. */
export function shadesOf(ramp: readonly string[], steps: number): Uint32Array {
  const stops = ramp.map(packHex);
  return new Uint32Array(steps + 1).map((_, step) => colorAlong(stops, step / steps));
}
