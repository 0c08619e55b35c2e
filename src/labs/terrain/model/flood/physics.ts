// The laws that a flood obeys, in metres and seconds: the local inertial form of the shallow-water
// equations (Bates, Horritt and Fewtrell 2010), with the smoothing of de Almeida and others (2012).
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

/**
 * The share that a flux takes from each of its two neighbours while a wave crosses one cell. It
 * damps ripples of the grid's own size. Going by the wave, and not by the sub-step, keeps the result
 * from depending on the sub-step's length.
 */
const SMOOTHING = 0.075;

/** The share of a square cell that the fastest wave crosses in a sub-step. The scheme is stable to 0.67. */
const COURANT = 0.65;

const speedLimit = (depth: number): number => Math.max(SHEET_SPEED, Math.sqrt(GRAVITY * depth));

/** The longest sub-step that is stable where the deepest water is `depth`. */
export function stableSeconds({ width, height }: CellSize, depth: number): number {
  const side = Math.sqrt(2 / (1 / (width * width) + 1 / (height * height)));
  return (COURANT * side) / speedLimit(depth);
}

/** Depths fall into bands: narrow ones below `SHALLOW`, and then wider ones. The last has no end. */
const SHALLOW = 1 / 16;
const NARROW_PER_METRE = 65_536;
const WIDE_PER_METRE = 256;
const NARROW_BANDS = SHALLOW * NARROW_PER_METRE;
const DEEPEST_BAND = 64;

/**
 * Four places for each band. The first plus the second times a depth is that depth to the power
 * 7/3, to 0.2% from a quarter of a millimetre up. The third is `SMOOTHING` times the speed of a wave.
 */
const BANDS = new Float64Array(4 * (NARROW_BANDS + DEEPEST_BAND * WIDE_PER_METRE + 1));

const bandOf = (depth: number): number => {
  if (depth < SHALLOW) return (depth * NARROW_PER_METRE) << 2;
  const wide = depth < DEEPEST_BAND ? (depth * WIDE_PER_METRE) | 0 : DEEPEST_BAND * WIDE_PER_METRE;
  return (wide + NARROW_BANDS) << 2;
};

/** Call it before the laws below. It is put off so that runs without a flood do not wait for it. */
export function tabulateBands(): void {
  if (BANDS[1] > 0) return;
  for (let low = 0, lowPower = 0; low <= DEEPEST_BAND;) {
    const high = low + 1 / (low < SHALLOW ? NARROW_PER_METRE : WIDE_PER_METRE);
    const highPower = pow(high, 7 / 3);
    const slope = (highPower - lowPower) / (high - low);
    const wave = Math.sqrt(GRAVITY * low);
    BANDS.set([lowPower - slope * low, slope, SMOOTHING * wave], bandOf(low));
    [low, lowPower] = [high, highPower];
  }
}

/** The larger of a number and 0. A branch would be slower here, and so would `Math.max`. */
export const positive = (value: number): number => (value + Math.abs(value)) * 0.5;

/**
 * The m²/s from one cell to the next after a sub-step. `near` and `far` are their depths above the
 * higher of their two beds, and `around` is the sum of the fluxes behind and ahead. `pace` is the
 * sub-step over the cells' spacing, and `friction` is gravity × the sub-step × the roughness squared.
 */
export const nextFlux = (
  flux: number,
  around: number,
  near: number,
  far: number,
  pace: number,
  friction: number,
): number => {
  const depth = near > far ? near : far;
  if (depth <= FILM) return 0;
  const band = bandOf(depth);
  const inertia = BANDS[band] + BANDS[band | 1] * depth;

  // The slope of the surface speeds the water up.
  const smoothing = BANDS[band | 2] * (around - flux - flux);
  const pushed = flux + pace * (smoothing + GRAVITY * depth * (near - far));

  // Friction slows it. Where that is strong, as in a thin sheet, it must be taken at the new flux, or
  // the flow would swing to and fro. Both forms have the same steady state.
  const drag = 4 * friction * Math.abs(pushed);
  const resistance =
    drag < inertia
      ? inertia + friction * Math.abs(flux)
      : 0.5 * (inertia + Math.sqrt(inertia * (inertia + drag)));
  const slowed = (inertia * pushed) / resistance;

  if (Math.abs(slowed) <= SHEET_SPEED * depth) return slowed;
  const most = depth * speedLimit(depth);
  return slowed > most ? most : slowed < -most ? -most : slowed;
};

/** Manning's law: the m²/s of a steady flow of this depth down this slope. */
export function steadyFlux(depth: number, slope: number, roughness: number): number {
  const band = bandOf(depth);
  const flux = Math.sqrt((BANDS[band] + BANDS[band | 1] * depth) * depth * slope) / roughness;
  return Math.min(flux, depth * speedLimit(depth));
}
