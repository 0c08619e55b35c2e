import type { SeenColor } from './colorLog.ts';
import { type Entry, MOST_LISTED, RAMP_STOPS, rampEntry } from './entries.ts';

/** The most times that a ramp goes back and forth over its own range of colours. A rainbow's is 2. */
const MOST_WINDING = 3;
/** Colours in a random order wind by about a third for each, and must not pass for a ramp. */
const MOST_WINDING_EACH = 0.18;
/** A colour is no part of a ramp if it is this many times the usual step from both its neighbours. */
const JUMP = 12;
/** The share of a ramp's colours that may also stand for values further along it. */
const MOST_OVERLAP = 0.3;

function difference(one: SeenColor, other: SeenColor): number {
  const along = (shift: number): number =>
    Math.abs(((one.color >> shift) & 255) - ((other.color >> shift) & 255));
  return along(0) + along(8) + along(16);
}

function stepsOf(sorted: readonly SeenColor[]): number[] {
  return sorted.slice(1).map((seen, at) => difference(sorted[at], seen));
}

function windingOf(sorted: readonly SeenColor[]): number {
  const rangeOf = (shift: number): number => {
    const values = sorted.map(({ color }) => (color >> shift) & 255);
    return Math.max(...values) - Math.min(...values);
  };
  return (
    stepsOf(sorted).reduce((sum, step) => sum + step, 0) / (rangeOf(0) + rangeOf(8) + rangeOf(16))
  );
}

function overlapOf(sorted: readonly SeenColor[], field: number): number {
  const overlaps = sorted.slice(2).filter((seen, at) => seen.low[field] <= sorted[at].high[field]);
  return overlaps.length / sorted.length;
}

export interface Ramp {
  readonly entry: Entry;
  /** The less it is, the better the field explains the colours. */
  readonly winding: number;
  /** The few colours that are no part of it. */
  readonly others: readonly SeenColor[];
}

/** The colours as a ramp over one field, if all but a few change smoothly with it. */
export function asRamp(
  colors: readonly SeenColor[],
  field: number,
  name: string,
): Ramp | undefined {
  // A colour that goes only with `null` has no range, and comes last.
  const all = colors.toSorted(
    (a, b) => a.low[field] - b.low[field] || a.high[field] - b.high[field],
  );
  const steps = stepsOf(all);
  const jump = JUMP * steps.toSorted((a, b) => a - b)[steps.length >> 1];
  const inner = all.filter(
    ({ low }, at) => low[field] < Infinity && !(steps[at - 1] > jump && steps[at] > jump),
  );
  // An end has only one neighbour, so it is judged once the others have gone.
  const left = stepsOf(inner);
  const sorted = inner.slice(left[0] > jump ? 1 : 0, left[left.length - 1] > jump ? -1 : undefined);
  if (all.length - sorted.length > MOST_LISTED || sorted.length < 3) return undefined;
  const winding = windingOf(sorted);
  const isSmooth = winding <= Math.min(MOST_WINDING, MOST_WINDING_EACH * sorted.length);
  if (!isSmooth || overlapOf(sorted, field) > MOST_OVERLAP) return undefined;
  // Beyond its ends a scale keeps its end colours, so it runs between the inner edges of their ranges.
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  const isClamped = first.high[field] < sorted[1].low[field] && first.low[field] !== 0;
  const [low, high] = [isClamped ? first.high[field] : first.low[field], last.low[field]];
  if (!Number.isFinite(high - low)) return undefined;
  const stops = Array.from({ length: RAMP_STOPS }, (_, stop) => {
    const value = low + ((high - low) * stop) / (RAMP_STOPS - 1);
    return (sorted.findLast((seen) => seen.low[field] <= value) ?? first).color;
  });
  const others = all.filter((seen) => !sorted.includes(seen));
  return { entry: rampEntry(name, stops, low, high), winding, others };
}
