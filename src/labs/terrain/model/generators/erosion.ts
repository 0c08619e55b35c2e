import { Drainage } from './drainage.ts';
import type { Relief } from './relief.ts';

/** The least fall from a cell to the next downstream: a few units of a Float32's last digit. */
const LEAST_FALL = 1e-6;

export interface Erosion {
  /** How strongly rivers cut. */
  readonly cutting: number;
  /** Cells that count as draining through every cell: the more, the gentler the hillsides. */
  readonly creep: number;
  /** How strongly the land keeps the heights that it has. */
  readonly inertia: number;
  readonly drainsEast: boolean;
}

/**
 * One round in which the land rises while rivers cut down, in proportion to their slope and the
 * root of their catchment: the stream power law, in Braun and Willett's implicit form. Hollows
 * fill, so that afterwards every cell drains.
 */
export function erode(relief: Relief, erosion: Erosion): void {
  const { heights, summits, columns } = relief;
  const { cutting, creep, inertia } = erosion;
  const rivers = new Drainage(relief, erosion.drainsEast);
  const areas = rivers.catchments();
  const { receivers, order } = rivers;
  for (let at = 0; at < order.length; at++) {
    const cell = order[at];
    const apart = Math.abs(receivers[cell] - cell);
    if (apart === 0) continue;
    const floor = heights[receivers[cell]];
    const nearness = apart === 1 || apart === columns ? 1 : Math.SQRT1_2;
    const pull = cutting * nearness * Math.sqrt(areas[cell] + creep);
    const fall = (summits[cell] - floor + inertia * (heights[cell] - floor)) / (1 + inertia + pull);
    heights[cell] = floor + Math.max(fall, LEAST_FALL);
  }
}
