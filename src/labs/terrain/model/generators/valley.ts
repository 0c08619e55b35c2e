import { sin } from '../../../../core/maths/trigonometry.ts';
import { fractalNoise, smoothStep } from '../land/noise.ts';
import type { Landform } from './relief.ts';

/** From the middle of the valley's floor, north or south. */
function offCentre(x: number, y: number): number {
  return Math.abs(y - 0.1 * sin(2.2 * x + 1));
}

/** A river that meanders east over a broad flood plain, between hills. */
export const valley: Landform = {
  shape(x, y, seed) {
    const side = smoothStep(0.3, 1.05, offCentre(x, y) + 0.3 * fractalNoise(3 * x, 2 * y, seed));
    return 0.02 * (1 - x) + side * (0.8 + 0.35 * fractalNoise(4 * x, 4 * y, seed + 1));
  },
  erosion: 0.6,
  drainsEast: true,
  // The plain is laid last, as a river lays it, or erosion would cut it into gullies.
  finish(height, x, y) {
    const course = 0.2 * sin(6.5 * x + 0.6 * sin(3 * x)) + 0.08 * sin(2.2 * x + 1);
    const fromRiver = Math.abs(y - course);
    const channel = 0.018 * smoothStep(0.07, 0.02, fromRiver);
    const swells = 0.005 * fractalNoise(7 * x, 5 * y, 0);
    const plain = 0.02 + 0.014 * (1 - x) + 0.016 * fromRiver + swells - channel;
    return plain + smoothStep(0.3, 0.65, offCentre(x, y)) * Math.max(0, height - plain);
  },
  base: 40,
  rise: 600,
};
