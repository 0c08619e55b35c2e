// Engines round Math.sin and its kin differently. These use only operations that IEEE 754 defines
// to the bit, so a run is the same everywhere. Their absolute error is under 1e-15.

export const TAU = 2 * Math.PI;

/** What the double `TAU` lacks of a true turn. */
const TAU_SHORTFALL = 2.4492935982947064e-16;

/** A turn is cut into this many spokes, whose sines are in a table. */
const SPOKES = 1024;
const QUARTER = SPOKES / 4;
const SPOKES_PER_RADIAN = SPOKES / TAU;

// The angle between spokes, in two parts. The first has 24 bits, so its multiples are exact.
const SPOKE_HIGH = Math.fround(TAU) / SPOKES;
const SPOKE_LOW = (TAU - Math.fround(TAU) + TAU_SHORTFALL) / SPOKES;

/** Radians up to which a count of spokes times `SPOKE_HIGH` is exact. */
const LARGE_ANGLE = 1e6;

/** The Taylor series of sin(x) / x when `first` is 2, and of cos(x) when it is 1. */
function taylor(x: number, first: number): number {
  let sum = 1;
  for (let n = first + 18; n >= first; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return sum;
}

function tabulateSines(): Float64Array {
  const sines = new Float64Array(SPOKES);
  for (let spoke = 0; spoke <= QUARTER; spoke++) {
    const fromAxis = Math.min(spoke, QUARTER - spoke);
    const angle = fromAxis * SPOKE_HIGH + fromAxis * SPOKE_LOW;
    const sine = 2 * spoke < QUARTER ? angle * taylor(angle, 2) : taylor(angle, 1);
    sines[2 * QUARTER + spoke] = sines[(SPOKES - spoke) % SPOKES] = -sine;
    sines[2 * QUARTER - spoke] = sines[spoke] = sine;
  }
  return sines;
}

const SINES = tabulateSines();

/** Takes whole turns off a large angle. Past 1e16, where doubles are radians apart, it is rough. */
function withoutTurns(angle: number): number {
  const rest = angle % TAU;
  return (rest - ((angle - rest) / TAU) * TAU_SHORTFALL) % TAU;
}

/** The sine of an angle that is `lead` spokes ahead of `x`, by the sum rule from the nearest spoke. */
const sineAhead = (x: number, lead: number): number => {
  const angle = Math.abs(x) < LARGE_ANGLE ? x : withoutTurns(x);
  const spoke = Math.floor(angle * SPOKES_PER_RADIAN + 0.5);
  const rest = angle - spoke * SPOKE_HIGH - spoke * SPOKE_LOW;
  const square = rest * rest;
  const sine = SINES[(spoke + lead) & (SPOKES - 1)];
  const cosine = SINES[(spoke + lead + QUARTER) & (SPOKES - 1)];
  const sineOfRest = rest + rest * square * (square * (1 / 120) - 1 / 6);
  return sine + (cosine * sineOfRest + sine * square * (square * (1 / 24) - 1 / 2));
};

// Constants, because V8 checks a function declaration afresh at each call that it inlines.
export const sin = (x: number): number => sineAhead(x, 0);

export const cos = (x: number): number => sineAhead(x, QUARTER);

/**
 * Replaces the angle in `pair[0]`, which is within a few turns, by its sine, and puts its cosine in
 * `pair[1]`. They have the bits of `sin` and `cos` for half the work, and no fraction passes through a call.
 */
export const sinAndCos = (pair: Float64Array): void => {
  const spoke = Math.floor(pair[0] * SPOKES_PER_RADIAN + 0.5);
  const rest = pair[0] - spoke * SPOKE_HIGH - spoke * SPOKE_LOW;
  const square = rest * rest;
  const sine = SINES[spoke & (SPOKES - 1)];
  const cosine = SINES[(spoke + QUARTER) & (SPOKES - 1)];
  const sineOfRest = rest + rest * square * (square * (1 / 120) - 1 / 6);
  const bend = square * (1 / 24) - 1 / 2;
  pair[0] = sine + (cosine * sineOfRest + sine * square * bend);
  pair[1] = cosine + (-sine * sineOfRest + cosine * square * bend);
};

/** Radians up to which `smallSin` and `smallCos`, plain Taylor series, are right to 1e-12. */
export const SMALL_ANGLE = 0.8;

/** Quicker than `sin`, for a loop in which nearly every angle is small. */
export const smallSin = (x: number): number => {
  const x2 = x * x;
  const x4 = x2 * x2;
  const high = x2 * (1 / 362880) - 1 / 5040 + x4 * (x2 * (1 / 6227020800) - 1 / 39916800);
  return x + x * x2 * (x2 * (1 / 120) - 1 / 6 + x4 * high);
};

export const smallCos = (x: number): number => {
  const x2 = x * x;
  const x4 = x2 * x2;
  const high = x2 * (1 / 40320) - 1 / 720 + x4 * (x2 * (1 / 479001600) - 1 / 3628800);
  return 1 + x2 * (x2 * (1 / 24) - 1 / 2 + x4 * high);
};

/** The slopes from 0 to 1 are cut into this many parts, whose arctangents are in a table. */
const SLOPES = 64;

/** Euler's series, whose terms at least halve for slopes up to 1. */
function slowArctangent(slope: number): number {
  const ratio = (slope * slope) / (1 + slope * slope);
  let sum = 1;
  for (let n = 56; n > 0; n--) sum = 1 + (sum * ratio * 2 * n) / (2 * n + 1);
  return (sum * slope) / (1 + slope * slope);
}

const ARCTANGENTS = Float64Array.from({ length: SLOPES + 1 }, (_, n) => slowArctangent(n / SLOPES));

/** For a slope from 0 to 1, by the difference rule from the nearest slope of the table. */
function arctangent(slope: number): number {
  const index = (slope * SLOPES + 0.5) | 0;
  const nearest = index / SLOPES;
  const rest = (slope - nearest) / (1 + slope * nearest);
  const square = rest * rest;
  const series = rest * square * (square * (1 / 5 - square * (1 / 7)) - 1 / 3);
  return ARCTANGENTS[index] + (rest + series);
}

/** The angle of the finite point (x, y), from −π to π. The sign of a zero is ignored: (0, 0) gives 0. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;
  const acute = up > across ? Math.PI / 2 - arctangent(across / up) : arctangent(up / across);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}
