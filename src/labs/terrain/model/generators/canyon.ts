import { sin } from '../../../../core/maths/trigonometry.ts';
import { fractalNoise, smoothNoise, smoothStep } from '../land/noise.ts';
import type { Landform } from './relief.ts';

/** Beds of hard rock in each unit of height. */
const BEDS = 6;

/** A river that winds east through a plateau, between walls of cliffs and benches. */
export const canyon: Landform = {
  shape(x, y, seed) {
    const course =
      0.22 * sin(5.5 * x + 2 * smoothNoise(2 * x, 0, seed) + (seed % 7)) +
      0.2 * smoothNoise(1.5 * x, 5, seed);
    const width = 0.42 + 0.3 * fractalNoise(4 * x, 4 * y, seed + 1);
    const wall = smoothStep(-0.25, 1, Math.abs(y - course) / width);
    const plateau = 0.8 + 0.12 * y * y + 0.07 * fractalNoise(2 * x, 2 * y, seed + 2);
    return 0.05 * (1 - x) + wall * plateau;
  },
  erosion: 0.3,
  drainsEast: true,
  // Higher ground stays higher, so the steps leave the drainage as it was.
  finish(height) {
    const bed = Math.floor(height * BEDS);
    const stepped = (bed + smoothStep(0.35, 0.75, height * BEDS - bed)) / BEDS;
    return 0.4 * height + 0.6 * stepped;
  },
  base: 750,
  rise: 800,
};
