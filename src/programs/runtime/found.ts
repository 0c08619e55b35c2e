import { type Finds, Refusal } from '../host.ts';
import { MAX_AGENTS, MEMORY } from '../limits.ts';
import type { Meter } from './meter.ts';

/** Up to this many, sorting by insertion is quickest. */
const FEW = 24;
/** Up to this many, it is quicker still to compare every pair, which needs no branch. */
const VERY_FEW = 8;
/** Enough for most programs, so that V8 can take the array for a constant. What is unused takes no memory. */
const FIRST_ROOM = 1 << 21;
const MOST_ROOM = 1 << 25;

/** Agents in no order, on their way to `putSorted`. Only the part that is written to takes real memory. */
export const GATHERED = new Int32Array(MAX_AGENTS + 1);

/**
 * A stack of the lists of agents and cells that are in use, so that none allocates. Generated code
 * knows how much of it is taken (`Writer.top`), so nothing is ever popped.
 */
export class Found implements Finds {
  handles = new Int32Array(FIRST_ROOM);
  /** Where `add` puts the next handle. */
  top = 0;
  /** A bit for each handle while `sort` runs, and all 0 otherwise. */
  private marks = new Int32Array(0);

  add(handle: number): void {
    if (this.top >= this.handles.length) this.reserve(this.top + 1);
    this.handles[this.top++] = handle;
  }

  /** Makes room for handles up to `end`. */
  reserve(end: number): void {
    if (end <= this.handles.length) return;
    if (end > MOST_ROOM) {
      throw new Refusal('The searches that are inside one another here have found too much.');
    }
    const larger = new Int32Array(1 << (32 - Math.clz32(end - 1)));
    larger.set(this.handles);
    this.handles = larger;
  }

  /** Puts handles that all differ in rising order. */
  sort(start: number, end: number): void {
    if (end - start > FEW) return this.sortMany(start, end);
    const { handles } = this;
    for (let next = start + 1; next < end; next++) {
      const handle = handles[next];
      let at = next;
      for (; at > start && handles[at - 1] > handle; at--) handles[at] = handles[at - 1];
      handles[at] = handle;
    }
  }

  /** Puts the first `count` of `GATHERED` at `start`, in rising order. */
  putSorted(count: number, start: number): void {
    if (count > VERY_FEW || start + count > this.handles.length) return this.putMany(count, start);
    for (let next = 0; next < count; next = (next + 1) | 0) {
      let highest = GATHERED[next];
      const end = (start + next) | 0;
      for (let at = start | 0; at < end; at = (at + 1) | 0) {
        const other = found.handles[at];
        const below = (highest - other) & ((highest - other) >> 31);
        found.handles[at] = (other + below) | 0;
        highest = (highest - below) | 0;
      }
      found.handles[end] = highest;
    }
  }

  /** A real list of these handles, which count as memory just as if they were pushed one by one. */
  list(meter: Meter, kept: boolean, start: number, end: number): number[] {
    const length = end - start;
    meter.lengthen(length, kept ? MEMORY.object + length : length - MEMORY.shortList, kept);
    const { handles } = this;
    const list = Array<number>(length);
    for (let index = 0; index < length; index++) list[index] = handles[start + index];
    return list;
  }

  private putMany(count: number, start: number): void {
    this.reserve(start + count);
    for (let at = 0; at < count; at++) found.handles[start + at] = GATHERED[at];
    this.sort(start, start + count);
  }

  private sortMany(start: number, end: number): void {
    const { handles } = this;
    let bits = 0;
    for (let at = start; at < end; at++) bits |= handles[at];
    const words = (bits >> 5) + 1;
    if (words > 32 * (end - start)) return void handles.subarray(start, end).sort();
    if (words > this.marks.length) this.marks = new Int32Array(2 * words);
    const { marks } = this;
    for (let at = start; at < end; at++) marks[handles[at] >> 5] |= 1 << handles[at];
    for (let word = 0, at = start; at < end; word++) {
      for (let left = marks[word]; left !== 0; left &= left - 1)
        handles[at++] = 32 * word + 31 - Math.clz32(left & -left);
      marks[word] = 0;
    }
  }
}

/** One serves all instances, since it holds nothing between calls of their code. */
export const found = new Found();
