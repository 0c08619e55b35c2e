import { Buckets } from './buckets.ts';
import { CELL_BITS } from './where.ts';

/** So many cells in a row are emptied in the time that it takes to visit one at random. */
const CELLS_IN_ONE_VISIT = 16;

/** The living agents of a kind by cell, for `cell.agents(kind)`. Each cell is a bucket. */
export class Occupants extends Buckets {
  /** By cell: how many agents it holds. */
  counts = new Int32Array(this.size);
  /** The agents that are not the first of their cell. While it is 0, no cell holds two. */
  surplus = 0;

  arrive(agent: number, cell: number): void {
    this.add(agent, cell);
    const others = this.counts[cell];
    this.counts[cell] = (others + 1) | 0;
    this.surplus = (this.surplus + +(others > 0)) | 0;
  }

  leave(agent: number, cell: number): void {
    this.remove(agent);
    const others = (this.counts[cell] - 1) | 0;
    this.counts[cell] = others;
    this.surplus = (this.surplus - +(others > 0)) | 0;
  }

  /** Takes out all agents. They are among the first `listed` of `order`, and `where` gives their cells. */
  clear(order: Int32Array, listed: number, where: Int32Array): void {
    this.surplus = 0;
    if (this.size < CELLS_IN_ONE_VISIT * listed) {
      this.emptyAll();
      this.counts.fill(0);
      return;
    }
    for (let at = 0; at < listed; at++) {
      const cell = where[order[at]] & CELL_BITS;
      this.empty(cell);
      this.counts[cell] = 0;
    }
  }

  /** Adds the living, with the same arguments as `clear`. */
  fill(order: Int32Array, listed: number, where: Int32Array): void {
    // The youngest first, so that each cell's agents start in order of birth and need no sorting.
    for (let at = listed - 1; at >= 0; at--) {
      const agent = order[at];
      if (where[agent] >= 0) this.arrive(agent, where[agent] & CELL_BITS);
    }
  }
}
