import { randomFraction, type Stream } from '../../core/maths/random.ts';
import { type Finds, Refusal } from '../host.ts';
import { MEMORY } from '../limits.ts';
import type { Meter } from './meter.ts';

/** Up to this many, sorting by insertion is quickest. */
const FEW = 24;
/** Enough for most programs, so that V8 can take the array for a constant. What is unused takes no memory. */
const FIRST_ROOM = 1 << 21;
const MOST_ROOM = 1 << 25;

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

  /** With the same draws and result as `shuffle` of a list. */
  shuffle(stream: Stream, start: number, end: number): void {
    const { handles } = this;
    for (let last = end - 1; last > start; last--) {
      const other = start + ((randomFraction(stream) * (last - start + 1)) | 0);
      const handle = handles[last];
      handles[last] = handles[other];
      handles[other] = handle;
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
