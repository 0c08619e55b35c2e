// The list functions that are not written into the program as loops. `kept` is as in `DataShape`.
import { randomBelow, type Stream } from '../../core/maths/random.ts';
import { Refusal } from '../host.ts';
import { COST, MAX_TEXT_LENGTH } from '../limits.ts';
import { type Meter, textTooLong } from './meter.ts';

type Plain = number | boolean | string | null | undefined;

export function outside(length: number, index: Plain): never {
  const advice =
    typeof index === 'number' && Number.isFinite(index) && !Number.isInteger(index)
      ? 'Positions are whole numbers: round it with `Math.floor`.'
      : length === 0
        ? 'It is empty. Test its `length` first, or add `?? null` after the `]`.'
        : `Its positions run from 0 to ${length - 1}${Number(index) < 0 ? '; the last entry is `list.at(-1)`' : ''}.`;
  throw new Refusal(`This list has no position ${index}. ${advice}`);
}

function checkLength(length: number): void {
  if (Number.isInteger(length) && length >= 0) return;
  throw new Refusal(`The length of a list must be a whole number from 0, not ${length}.`);
}

export function filledList(meter: Meter, kept: boolean, length: number, value: unknown): unknown[] {
  checkLength(length);
  meter.makeList(length, kept);
  const list = [];
  for (let index = 0; index < length; index++) list.push(value);
  return list;
}

export function shorten(list: unknown[], length: number): void {
  checkLength(length);
  if (length > list.length) {
    throw new Refusal('Setting `length` can only shorten a list. Add entries with `push`.');
  }
  list.length = length;
}

/** Counts a list that the engine has just made from part of another. */
export function madeList(meter: Meter, kept: boolean, list: unknown[]): unknown[] {
  meter.makeList(list.length, kept);
  return list;
}

/** Engines move the rest of a list in blocks, which is much quicker than visiting each entry. */
const shiftCost = (list: unknown[]): number => COST.object + (list.length >> 2);

export function shift(meter: Meter, list: unknown[]): unknown {
  meter.pay(shiftCost(list));
  return list.shift();
}

/** `splice`, with the new entries in a list, since engines limit the number of arguments. */
export function splice(
  meter: Meter,
  kept: boolean,
  list: unknown[],
  start: number,
  count: number,
  added: unknown[],
): unknown[] {
  meter.pay(shiftCost(list));
  meter.lengthen(list.length + added.length, added.length, kept);
  if (added.length <= 8) return list.splice(start, count, ...added);
  const rest = list.splice(start);
  const removed = rest.splice(0, count);
  meter.pay(rest.length * COST.entry);
  for (const entry of added) list.push(entry);
  for (const entry of rest) list.push(entry);
  return removed;
}

export function join(meter: Meter, list: Plain[], separator = ','): string {
  meter.pay(list.length * COST.text);
  let text = '';
  for (let index = 0; index < list.length; index++) {
    text += `${index > 0 ? separator : ''}${list[index] ?? ''}`;
    if (text.length > MAX_TEXT_LENGTH) throw textTooLong();
  }
  return meter.makeText(text);
}

export function compareTexts(first: string, second: string): number {
  return first < second ? -1 : +(first > second);
}

/**
 * A stable merge sort from the bottom up. Engines' own sorts differ, which shows when a comparator
 * contradicts itself. As in JavaScript, `undefined` goes last without being compared.
 */
export function sort<Entry>(
  meter: Meter,
  list: (Entry | undefined)[],
  compare: (first: Entry, second: Entry) => number,
): void {
  meter.makeList(list.length, false);
  let from = list.filter((entry) => entry !== undefined);
  let to = from.slice();
  const { length } = from;
  for (let run = 1; run < length; run *= 2) {
    meter.pay(length * 2 * COST.entry);
    for (let start = 0; start < length; start += 2 * run) {
      const middle = Math.min(start + run, length);
      const end = Math.min(middle + run, length);
      for (let at = start, left = start, right = middle; at < end; at++) {
        const takeRight = left === middle || (right < end && compare(from[left], from[right]) > 0);
        to[at] = takeRight ? from[right++] : from[left++];
      }
    }
    [from, to] = [to, from];
  }
  for (let at = 0; at < list.length; at++) list[at] = at < length ? from[at] : undefined;
}

/** Fisher and Yates, from the end. */
export function shuffle(meter: Meter, stream: Stream, list: unknown[]): void {
  meter.pay(list.length * COST.random);
  for (let last = list.length - 1; last > 0; last--) {
    const other = randomBelow(stream, last + 1);
    const entry = list[last];
    list[last] = list[other];
    list[other] = entry;
  }
}
