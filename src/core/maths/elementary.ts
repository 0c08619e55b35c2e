// More of `Math`, with the same bits in every engine and the same answers for zeros, infinities and NaN.
import { exp, log } from './exponential.ts';
import { atan2, cos, sin } from './trigonometry.ts';

/** Whole powers up to this are plain products, and so exact wherever a double can hold them. */
const LARGEST_PRODUCT = 1100;

/** Beyond these, the square of a number would overflow or lose digits. */
const HUGE = 1e150;
const TINY = 1e-150;

const isNegative = (x: number): boolean => x < 0 || 1 / x < 0;

export function tan(x: number): number {
  return x === 0 ? x : sin(x) / cos(x);
}

/** `atan2` for any point, also one at infinity or with a negative zero. */
export function angleOf(y: number, x: number): number {
  if (Number.isNaN(x) || Number.isNaN(y)) return NaN;
  const diagonal = Math.abs(x) === Infinity && Math.abs(y) === Infinity;
  const acute = diagonal ? Math.PI / 4 : atan2(Math.abs(y), Math.abs(x));
  const angle = isNegative(x) ? Math.PI - acute : acute;
  return isNegative(y) ? -angle : angle;
}

export function atan(x: number): number {
  return angleOf(x, 1);
}

export function asin(x: number): number {
  return angleOf(x, Math.sqrt((1 - x) * (1 + x)));
}

export function acos(x: number): number {
  return angleOf(Math.sqrt((1 - x) * (1 + x)), x);
}

export function tanh(x: number): number {
  const size = Math.abs(x);
  // Near 0 the subtraction below would cancel most digits.
  if (size < 1e-3) return x * (1 - x * x * (1 / 3 - (2 / 15) * x * x));
  return Math.sign(x) * (1 - 2 / (exp(2 * size) + 1));
}

/** For an exponent from 0, by repeated squaring. */
function wholePower(base: number, exponent: number): number {
  let product = 1;
  for (let square = base, rest = exponent; rest > 0; rest >>= 1, square *= square) {
    if (rest & 1) product *= square;
  }
  return product;
}

/** For a fraction between −1 and 1. Roots are exact, as in `25 ** 1.5` and `27 ** (1 / 3)`. */
function fractionalPower(size: number, fraction: number): number {
  if (fraction === 0.5) return Math.sqrt(size);
  if (fraction === -0.5) return 1 / Math.sqrt(size);
  const estimate = exp(fraction * log(size));
  const [degree, whole] = [1 / fraction, Math.round(estimate)];
  const isRoot = Number.isInteger(degree) && degree > 0 && degree <= LARGEST_PRODUCT;
  return isRoot && wholePower(whole, degree) === size ? whole : estimate;
}

export function pow(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  const whole = Math.trunc(exponent);
  if (whole === exponent && Math.abs(whole) <= LARGEST_PRODUCT) {
    const product = wholePower(base, Math.abs(whole));
    if (whole >= 0) return product;
    return Math.abs(product) === Infinity ? wholePower(1 / base, -whole) : 1 / product;
  }
  const size = Math.abs(base);
  const ordinary = size > 0 && size < Infinity;
  if (base < 0 && ordinary && whole !== exponent) return NaN;
  if (exponent === 0.5) return Math.sqrt(size);
  // The logarithm's error grows with what multiplies it, so the whole part goes separately.
  const power =
    ordinary && Math.abs(whole) <= LARGEST_PRODUCT
      ? pow(size, whole) * fractionalPower(size, exponent - whole)
      : exp(exponent * log(size));
  return isNegative(base) && Math.abs(exponent % 2) === 1 ? -power : power;
}

function logarithm(x: number, base: number, perNatural: number): number {
  const estimate = log(x) * perNatural;
  const whole = Math.round(estimate) + 0;
  return Math.abs(estimate - whole) < 1e-12 && pow(base, whole) === x ? whole : estimate;
}

/** Exact for powers of two. */
export function log2(x: number): number {
  return logarithm(x, 2, Math.LOG2E);
}

/** Exact for powers of ten from 1e-22 to 1e22. */
export function log10(x: number): number {
  return logarithm(x, 10, Math.LOG10E);
}

function scaledHypot(x: number, y: number): number {
  if (Math.abs(x) === Infinity || Math.abs(y) === Infinity) return Infinity;
  const larger = Math.max(Math.abs(x), Math.abs(y));
  if (larger === 0) return 0;
  return larger * Math.sqrt((x / larger) * (x / larger) + (y / larger) * (y / larger));
}

export const hypot = (x: number, y: number): number => {
  const length = Math.sqrt(x * x + y * y);
  return length > TINY && length < HUGE ? length : scaledHypot(x, y);
};
