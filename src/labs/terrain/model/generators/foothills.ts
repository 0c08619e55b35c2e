import { fractalNoise, smoothStep } from '../land/noise.ts';
import type { Landform } from './relief.ts';

/** A range in the west, whose valleys open on a plain in the east. */
export const foothills: Landform = {
  shape(x, y, seed) {
    const front = x + 0.35 * fractalNoise(1.3 * x, 1.6 * y, seed);
    const range = smoothStep(0.95, -0.5, front);
    const hills = fractalNoise(3.2 * x + 9, 2.6 * y, seed + 1);
    // The north and south stand higher, so that rivers keep to the map.
    return 0.02 + (1 - x) * (0.1 + 0.05 * y * y) + range * (0.5 + 0.34 * hills);
  },
  erosion: 1,
  drainsEast: true,
  base: 1480,
  rise: 1100,
};
