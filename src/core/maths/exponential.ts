// Like trigonometry.ts, these give the same bits in every engine. Their relative error is under 1e-15.

// ln 2 in two parts. The first ends in 21 zero bits, so its multiples are exact.
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

const EXPONENT_BIAS = 1023;
const SMALLEST_NORMAL = 2.2250738585072014e-308;

/** Past this, either way, `exp` overflows or underflows. */
const EXP_LIMIT = 750;

const double = new DataView(new ArrayBuffer(8));

/** For a whole exponent from −1022 to 1023. */
function powerOfTwo(exponent: number): number {
  double.setInt32(0, (exponent + EXPONENT_BIAS) << 20);
  double.setInt32(4, 0);
  return double.getFloat64(0);
}

const RECIPROCALS = Float64Array.from({ length: 24 }, (_, n) => 1 / n);

export function exp(x: number): number {
  if (Math.abs(x) > EXP_LIMIT) return x > 0 ? Infinity : 0;
  const doublings = Math.floor(x * Math.LOG2E + 0.5);
  const rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  let sum = 1;
  for (let n = 13; n > 0; n--) sum = 1 + sum * (rest * RECIPROCALS[n]);
  // In two halves, since the whole power may not be a normal double.
  const half = doublings >> 1;
  return sum * powerOfTwo(half) * powerOfTwo(doublings - half);
}

/** The natural logarithm. */
export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (!(x > 0)) return NaN;
  if (x === Infinity) return x;
  if (x < SMALLEST_NORMAL) return log(x * powerOfTwo(64)) - 64 * Math.LN2;
  double.setFloat64(0, x);
  let doublings = (double.getInt32(0) >> 20) - EXPONENT_BIAS;
  let mantissa = x / powerOfTwo(doublings);
  if (mantissa > Math.SQRT2) {
    mantissa /= 2;
    doublings++;
  }
  // ln m = 2 (r + r³/3 + r⁵/5 + …)
  const ratio = (mantissa - 1) / (mantissa + 1);
  let sum = 0;
  for (let n = 21; n > 1; n -= 2) sum = (sum + RECIPROCALS[n]) * (ratio * ratio);
  return doublings * LN2_HIGH + (2 * ratio + (2 * ratio * sum + doublings * LN2_LOW));
}
