// Sorted lists of agents, one after another in one array. They are a cache for `NearIndex`.
//
// All indexes of all instances share the array, so its size is bounded. And it is a constant, which
// V8 reads several times as fast as an array that it has to look for and check.
import { MAX_AGENTS } from '../limits.ts';
import { found } from './found.ts';

// What stands just before the agents of each block.
const LENGTH = -1;
const ROOM = -2;
const MENDS_LEFT = -3;
const HEADER = 3;

/** A block that is mended this often without being used is dropped. */
const MOST_MENDS = 32;

/** Only the part that is written to takes real memory. */
export const BLOCKS = new Int32Array(4 * MAX_AGENTS);

export const shelf = {
  /** Goes up whenever all blocks are dropped, which is how the gaps between them are freed. */
  era: 0,
  used: 0,
  /** The most that any index has asked to use in this era. */
  wanted: 0,
};

/** Makes a block of the sorted handles in `found`, and returns where it starts, which is never 0. */
export function newBlock(first: number, end: number, wanted: number): number {
  const length = end - first;
  const room = length + (length >> 1) + 6;
  shelf.wanted = Math.min(BLOCKS.length, Math.max(shelf.wanted, wanted));
  if (shelf.used + HEADER + room > shelf.wanted) {
    shelf.era++;
    shelf.used = shelf.wanted = 0;
  }
  const start = shelf.used + HEADER;
  shelf.used = start + room;
  BLOCKS[start + LENGTH] = length;
  BLOCKS[start + ROOM] = room;
  for (let index = 0; index < length; index++) BLOCKS[start + index] = found.handles[first + index];
  return start;
}

/** Notes that the block is in use, and returns where its agents end. */
export const visitBlock = (start: number): number => {
  BLOCKS[start + MENDS_LEFT] = MOST_MENDS;
  return (start + BLOCKS[start + LENGTH]) | 0;
};

/** This and `takeOut` return `start`, or 0 if the block is to be dropped. */
export const putIn = (start: number, agent: number): number => {
  const length = BLOCKS[start + LENGTH]++;
  if (length === BLOCKS[start + ROOM]) return 0;
  let at = (start + length) | 0;
  for (; at > start && BLOCKS[at - 1] > agent; at--) BLOCKS[at] = BLOCKS[at - 1];
  BLOCKS[at] = agent;
  return --BLOCKS[start + MENDS_LEFT] > 0 ? start : 0;
};

export const takeOut = (start: number, agent: number): number => {
  let at = (start + --BLOCKS[start + LENGTH]) | 0;
  for (let carried = BLOCKS[at]; carried !== agent;) {
    const below = BLOCKS[--at];
    BLOCKS[at] = carried;
    carried = below;
  }
  return --BLOCKS[start + MENDS_LEFT] > 0 ? start : 0;
};
