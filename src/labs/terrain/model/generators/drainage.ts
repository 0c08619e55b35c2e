import type { Relief } from './relief.ts';

/** Heights are sorted into this many bands, which makes the flood linear in the number of cells. */
const BANDS = 4096;
const LOWEST = -0.25;
const BANDS_PER_UNIT = BANDS / 1.5;

const UNSEEN = 0;
const QUEUED = 1;
const DRAINED = 2;

/**
 * Where each cell's water goes. The land is flooded from its outlets, lowest cell first (Barnes,
 * Lehman and Mulla's priority flood), so that even a hollow gets a way out.
 */
export class Drainage {
  /** The neighbour that each cell drains to. An outlet is its own receiver. */
  readonly receivers: Int32Array;
  /** Every cell, each after its receiver. */
  readonly order: Int32Array;

  private readonly heights: Float32Array;
  private readonly columns: number;
  private readonly marks: Uint8Array;
  /** Each band is a queue, linked through `next`. */
  private readonly firstInBand = new Int32Array(BANDS).fill(-1);
  private readonly lastInBand = new Int32Array(BANDS);
  private readonly next: Int32Array;

  /** The outlets are the east edge alone, or else every edge and all ground below 0. */
  constructor({ rows, columns, heights }: Relief, eastOnly: boolean) {
    this.heights = heights;
    this.columns = columns;
    this.receivers = new Int32Array(heights.length);
    this.order = new Int32Array(heights.length);
    this.marks = new Uint8Array(heights.length);
    this.next = new Int32Array(heights.length).fill(-1);
    for (let row = 0; row < rows; row++) {
      for (let column = eastOnly ? columns - 1 : 0; column < columns; column++) {
        const cell = row * columns + column;
        const edge = row === 0 || row === rows - 1 || column === 0 || column === columns - 1;
        if (edge || heights[cell] < 0) this.enqueue(cell, cell, 0);
      }
    }
    for (let band = 0, count = 0; band < BANDS; band++) count = this.flood(band, count);
  }

  /** How many cells drain through each. */
  catchments(): Int32Array {
    const { receivers, order } = this;
    const areas = new Int32Array(order.length).fill(1);
    for (let at = order.length - 1; at >= 0; at--) {
      const cell = order[at];
      if (receivers[cell] !== cell) areas[receivers[cell]] += areas[cell];
    }
    return areas;
  }

  private enqueue(cell: number, receiver: number, lowestBand: number): void {
    const own = ((this.heights[cell] - LOWEST) * BANDS_PER_UNIT) | 0;
    const band = Math.min(BANDS - 1, Math.max(lowestBand, own));
    if (this.firstInBand[band] < 0) this.firstInBand[band] = cell;
    else this.next[this.lastInBand[band]] = cell;
    this.lastInBand[band] = cell;
    this.marks[cell] = QUEUED;
    this.receivers[cell] = receiver;
  }

  /** Drains a band's cells, each by its steepest way down. Returns how many are drained in all. */
  private flood(band: number, count: number): number {
    const { heights, columns, marks, receivers, order, next } = this;
    for (let cell = this.firstInBand[band]; cell >= 0; cell = next[cell]) {
      const column = cell % columns;
      const west = column > 0 ? -1 : 0;
      const east = column < columns - 1 ? 1 : 0;
      const south = cell + columns < heights.length ? columns : 0;
      const height = heights[cell];
      let receiver = receivers[cell];
      let steepest = receiver === cell ? Infinity : 0;
      for (let down = cell >= columns ? -columns : 0; down <= south; down += columns) {
        for (let across = west; across <= east; across++) {
          const near = cell + down + across;
          const mark = marks[near];
          if (mark === UNSEEN) this.enqueue(near, cell, band);
          if (mark !== DRAINED) continue;
          const fall = (height - heights[near]) * (down && across ? Math.SQRT1_2 : 1);
          if (fall <= steepest) continue;
          steepest = fall;
          receiver = near;
        }
      }
      receivers[cell] = receiver;
      marks[cell] = DRAINED;
      order[count++] = cell;
    }
    return count;
  }
}
