// The laws that a flood obeys, in metres and seconds.
import { pow } from '../../../../core/maths/elementary.ts';
import type { CellSize } from '../../../../elevation/grid.ts';

export const GRAVITY = 9.80665;

/** Water this shallow clings to the ground. */
export const FILM = 1e-4;

/**
 * The equations leave out the momentum that fast water carries along, so they hold only up to the
 * speed of a wave, and water is held to that. A thin sheet on a slope obeys friction alone, and may
 * reach this speed.
 */
export const SHEET_SPEED = 2;

/** The share of a square cell that the fastest wave crosses in a sub-step. The scheme is stable to 0.67. */
const COURANT = 0.65;

function speedLimit(depth: number): number {
  return Math.max(SHEET_SPEED, Math.sqrt(GRAVITY * depth));
}

/** A flux in m²/s, cut to the most that water of this depth may carry either way. */
export function withinSpeedLimit(flux: number, depth: number): number {
  const most = depth * speedLimit(depth);
  return Math.max(-most, Math.min(flux, most));
}

/** The longest sub-step that is stable where the deepest water is `depth`. */
export function stableSeconds({ width, height }: CellSize, depth: number): number {
  const side = Math.sqrt(2 / (1 / (width * width) + 1 / (height * height)));
  return (COURANT * side) / speedLimit(depth);
}

const ENTRIES_PER_ROOT = 1024;
const LARGEST_ROOT = 16;
const POWERS = new Float64Array(LARGEST_ROOT * ENTRIES_PER_ROOT + 1);

/** Call it before `sevenSixths`. It is put off so that runs without a flood do not wait for it. */
export function tabulatePowers(): void {
  if (POWERS[1] > 0) return;
  for (let at = 0; at < POWERS.length; at++) POWERS[at] = pow(at / ENTRIES_PER_ROOT, 7 / 3);
}

/** A depth to the power 7/6, given its square root. From a millimetre up it is right to 0.04%. */
export const sevenSixths = (root: number): number => {
  // Friction hardly touches water deeper than the table goes, so the power 1 will do there.
  if (root >= LARGEST_ROOT) return 2.52 * root * root;
  const place = root * ENTRIES_PER_ROOT;
  const below = place | 0;
  return POWERS[below] + (place - below) * (POWERS[below + 1] - POWERS[below]);
};

/** Manning's law: the m²/s of a steady flow of this depth down this slope. */
export function steadyFlux(depth: number, slope: number, roughness: number): number {
  const root = Math.sqrt(depth);
  const flux = (sevenSixths(root) * root * Math.sqrt(slope)) / roughness;
  return withinSpeedLimit(flux, depth);
}
