// Limits for the square of a distance that agree exactly with limits for the distance itself.

/** A little over half the gap between doubles, so adding it reaches exactly the next one. */
const HALF_GAP = (Number.EPSILON / 2) * (1 + Number.EPSILON);
const gapAt = (value: number): number => Math.max(value * HALF_GAP, Number.MIN_VALUE);

/** The highest number whose square root is at most `radius`; or NaN, which nothing is at most. */
export function squareWithin(radius: number): number {
  if (!(radius >= 0) || radius === Infinity) return radius > 0 ? radius : NaN;
  let limit = Math.min(radius * radius, Number.MAX_VALUE);
  while (Math.sqrt(limit) > radius) limit -= gapAt(limit);
  while (Math.sqrt(limit + gapAt(limit)) <= radius) limit += gapAt(limit);
  return limit;
}

/** The same for a square root below `radius`. */
export function squareBelow(radius: number): number {
  return radius === Infinity ? Number.MAX_VALUE : squareWithin(radius - gapAt(radius));
}
