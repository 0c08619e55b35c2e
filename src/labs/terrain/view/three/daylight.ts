import { stencilOf } from '../../model/land/stencil.ts';
import type { Landscape } from '../../model/land/land.ts';
import type { Lattice } from './lattice.ts';

/** The bearing of an afternoon sun, which is to the left of the opening camera. */
export const TOWARD_SUN = { east: -0.96, south: 0.28 };

const AROUND = Array.from({ length: 8 }, (_, turn) => ({
  east: Math.cos((turn * Math.PI) / 4),
  south: Math.sin((turn * Math.PI) / 4),
}));

/** Distances in lattice points at which the ground is sampled: the farther, the sparser. */
const SHADOW_REACHES = [1, 2, 3, 4, 6, 8, 11, 15, 20, 26, 34, 44, 57, 74];
const SKY_REACHES = [2, 6, 16];

/**
 * For each point of the lattice: the slope up to the horizon toward the sun, and the mean slope up
 * to the horizon all round. Slopes scale with the exaggeration, so its slider needs no new ones.
 */
export function horizonsOf(
  landscape: Landscape,
  lattice: Lattice,
): { sunward: Float32Array; around: Float32Array } {
  const { rows, columns, gridRows, gridColumns, stride } = lattice;
  const { width, height, metres } = stencilOf(landscape);
  const heights = Float32Array.from({ length: rows * columns }, (_, at) => {
    const cell = gridRows[Math.floor(at / columns)] * landscape.columns + gridColumns[at % columns];
    return Math.max(landscape.heights[cell], landscape.seaLevel ?? -Infinity);
  });

  function horizon({ east, south }: typeof TOWARD_SUN, reaches: readonly number[]): Float32Array {
    const slopes = new Float32Array(heights.length);
    for (const reach of reaches) {
      const [across, down] = [
        Math.round((reach * east) / width),
        Math.round((reach * south) / height),
      ];
      const distance = Math.hypot(across * width, down * height) * metres * stride;
      const offset = down * columns + across;
      for (let row = Math.max(0, -down); row < Math.min(rows, rows - down); row++) {
        const end = row * columns + Math.min(columns, columns - across);
        for (let at = row * columns + Math.max(0, -across); at < end; at++) {
          // A hole's NaN is never the steeper.
          const slope = (heights[at + offset] - heights[at]) / distance;
          if (slope > slopes[at]) slopes[at] = slope;
        }
      }
    }
    return slopes;
  }

  const around = new Float32Array(heights.length);
  for (const direction of AROUND) {
    const slopes = horizon(direction, SKY_REACHES);
    for (let at = 0; at < around.length; at++) around[at] += slopes[at] / AROUND.length;
  }
  return { sunward: horizon(TOWARD_SUN, SHADOW_REACHES), around };
}
