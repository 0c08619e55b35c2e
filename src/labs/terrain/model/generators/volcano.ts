import { fractalNoise, smoothStep } from '../land/noise.ts';
import type { Landform } from './relief.ts';

const CRATER_RADIUS = 0.11;
const CRATER_DEPTH = 0.27;

/** A cone that steepens toward its summit, on a rolling plain. */
export const volcano: Landform = {
  shape(x, y, seed) {
    const distance = Math.sqrt(x * x + y * y);
    const wobble = 1 + 0.22 * fractalNoise(2.2 * x, 2.2 * y, seed);
    const flank = Math.max(0, 1 - (distance * wobble) / 1.5);
    const hills = smoothStep(0.3, 1, distance) * fractalNoise(4 * x, 4 * y, seed + 1);
    return 0.06 + flank * (0.12 + flank * flank * flank) + 0.05 * hills;
  },
  erosion: 0.16,
  round: true,
  finish(height, x, y) {
    const inside = 1 - (x * x + y * y) / (CRATER_RADIUS * CRATER_RADIUS);
    return inside > 0 ? height - CRATER_DEPTH * inside * (2 - inside) : height;
  },
  base: 400,
  rise: 1900,
};
