import { COST, MEMORY } from '../limits.ts';
import type { Meter } from './meter.ts';

/** A record when the program runs. Its keys are made up by the compiler. */
export type Fields = Record<string, unknown>;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** The slots of memory that a list, record, set or map takes itself. */
export function slotsOfData(data: object): number {
  if (Array.isArray(data)) return MEMORY.object + data.length;
  const keyed = data instanceof Set || data instanceof Map;
  return MEMORY.object + (keyed ? MEMORY.keyed * data.size : Object.keys(data).length);
}

/** A deep copy with the same sharing and cycles. `copies` holds what has been copied already. */
export function copyData(
  meter: Meter,
  value: unknown,
  copies = new Map<object, object>(),
): unknown {
  // A queue rather than recursion, since a linked list may be very deep.
  const unfilled: (() => void)[] = [];

  function blankCopy(data: object): object {
    if (Array.isArray(data)) {
      const list: unknown[] = [];
      unfilled.push(() => data.forEach((entry) => list.push(copy(entry))));
      return list;
    }
    if (data instanceof Set) {
      const set = new Set();
      unfilled.push(() => data.forEach((entry) => set.add(copy(entry))));
      return set;
    }
    if (data instanceof Map) {
      const map = new Map();
      unfilled.push(() => data.forEach((entry, key) => map.set(copy(key), copy(entry))));
      return map;
    }
    const record: Fields = {};
    unfilled.push(() =>
      Object.entries(data).forEach(([key, entry]) => (record[key] = copy(entry))),
    );
    return record;
  }

  function copy(original: unknown): unknown {
    if (typeof original !== 'object' || original === null) return original;
    if (!copies.has(original)) {
      const slots = slotsOfData(original);
      meter.pay(2 * COST.lookup + slots * 2 * COST.entry);
      meter.keep(slots);
      copies.set(original, blankCopy(original));
    }
    return copies.get(original);
  }

  const result = copy(value);
  for (const fill of unfilled) fill();
  return result;
}
