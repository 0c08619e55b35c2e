import { fractalNoise, smoothStep } from '../land/noise.ts';
import type { Landform } from './relief.ts';

/** Peaks, headlands and bays, with open sea all round. */
export const island: Landform = {
  shape(x, y, seed) {
    const distance = Math.sqrt(x * x + y * y);
    const dome = smoothStep(1.1, -0.2, distance);
    const hills = fractalNoise(2.6 * x, 2.6 * y, seed, 4, 0.55);
    return dome * (0.95 + 0.5 * hills) + 0.3 * hills * smoothStep(1.05, 0.6, distance) - 0.2;
  },
  erosion: 0.8,
  base: 0,
  rise: 1300,
  seaLevel: 0,
};
