// A model says how large each agent is, but not why. The legend looks for a field that size goes with.
import type { Field } from '../fields.ts';
import { flagLabel, inWords } from './entries.ts';

/** The most agents that are looked at in one go. */
const SAMPLE = 500;
/** Among fewer agents than this, any field might be in order of size by chance. */
const FEWEST = 10;

/**
 * Finds a field that has always risen or fallen with size. The answer stays while all sizes are
 * equal.
 */
export class SizeLog {
  /** By field: how it has changed from one agent to a larger one, as −1, 0 or 1. */
  private readonly trends = new Map<Field['name'], Set<number>>();

  /** What a larger size means, such as "more energy". */
  explain(sizes: Float64Array, fields: readonly Field[], handles: Int32Array): string | undefined {
    const bySize = handles.slice(0, SAMPLE).toSorted((one, other) => sizes[one] - sizes[other]);
    const meanings = fields.flatMap((field) => {
      if (field.type === 'string') return [];
      const trends = this.trends.get(field.name) ?? new Set();
      this.trends.set(field.name, trends);
      if (bySize.length >= FEWEST) addTrends(trends, field, sizes, bySize);
      if (trends.size > 1 || !(trends.has(1) || trends.has(-1))) return [];
      if (field.type === 'boolean') return flagLabel(field.name, trends.has(1));
      return `${trends.has(1) ? 'higher' : 'lower'} ${inWords(field.name)}`;
    });
    return meanings.at(0);
  }
}

/** Compares each value with the least and the greatest among agents of the next smaller size. */
function addTrends(
  trends: Set<number>,
  { read }: Field,
  sizes: Float64Array,
  bySize: Int32Array,
): void {
  let [smaller, equal]: number[][] = [[], []];
  bySize.forEach((handle, at) => {
    if (at > 0 && sizes[handle] > sizes[bySize[at - 1]])
      [smaller, equal] = [[Math.min(...equal), Math.max(...equal)], []];
    const value = Number(read(handle));
    equal.push(value);
    for (const other of smaller) trends.add(Math.sign(value - other));
  });
}
