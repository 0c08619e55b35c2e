// The blocks of one `NearIndex`, in order of birth. In a crowd, gathering and sorting a block costs
// several times as much as going through it. So one that has been asked for is kept, and mended as
// agents come and go.
import { around } from './axis.ts';
import { newBlock, putIn, shelf, takeOut } from './blocks.ts';
import type { Buckets } from './buckets.ts';
import { found } from './found.ts';

/** The entries of `BLOCKS` that are enough for an index: for each agent, and besides. */
const ENOUGH = { each: 64, besides: 8192 };

const NOWHERE = -1;

const adjoin = (one: number, other: number, count: number): boolean =>
  Math.abs(one - other) <= 1 || Math.abs(one - other) === count - 1;

/** A *place* is the row of a bucket, times 2¹⁶, plus its column. */
export class KeptBlocks {
  /** By bucket: where its block starts in `BLOCKS`, or 0. */
  private readonly starts: Int32Array;
  /** The era of the shelf that `starts` belongs to, or −1 while it is empty. */
  private era = -1;
  private readonly buckets: Buckets;
  private readonly columns: number;
  private readonly rows: number;

  constructor(buckets: Buckets, columns: number, rows: number) {
    this.buckets = buckets;
    this.columns = columns;
    this.rows = rows;
    this.starts = new Int32Array(columns * rows);
  }

  /** Where in `BLOCKS` the block of a bucket starts. It may use `found` from `top` on. */
  startOf(column: number, row: number, top: number): number {
    if (this.era !== shelf.era) this.dropAll();
    return this.starts[row * this.columns + column] || this.keep(column, row, top);
  }

  add(agent: number, place: number): void {
    this.mend(agent, true, place, NOWHERE);
  }

  remove(agent: number, place: number): void {
    this.mend(agent, false, place, NOWHERE);
  }

  move(agent: number, from: number, to: number): void {
    const { columns, rows } = this;
    const row = from >> 16;
    const column = from & 0xffff;
    const sideways = to - from === 1 || to - from === -1;
    const upOrDown = to - from === 0x10000 || to - from === -0x10000;
    if (!(sideways || upOrDown) || columns < 4 || rows < 4) {
      this.mend(agent, false, from, to);
      this.mend(agent, true, to, from);
    } else if (this.era === shelf.era) {
      // The usual case, a step to the next bucket, leaves three blocks behind and enters three.
      const ahead = to > from ? 2 : 0;
      for (let nth = 0; nth < 3; nth++) {
        if (sideways) {
          const first = around(row, nth, rows) * columns;
          this.leave(agent, first + around(column, 2 - ahead, columns));
          this.join(agent, first + around(to & 0xffff, ahead, columns));
        } else {
          const along = around(column, nth, columns);
          this.leave(agent, around(row, 2 - ahead, rows) * columns + along);
          this.join(agent, around(to >> 16, ahead, rows) * columns + along);
        }
      }
    }
  }

  private leave(agent: number, block: number): void {
    if (this.starts[block] !== 0) this.starts[block] = takeOut(this.starts[block], agent);
  }

  private join(agent: number, block: number): void {
    if (this.starts[block] !== 0) this.starts[block] = putIn(this.starts[block], agent);
  }

  /** Mends the blocks that hold one place, apart from those that also hold a second. */
  private mend(agent: number, arrives: boolean, place: number, second: number): void {
    if (this.era !== shelf.era) return;
    const row = place >> 16;
    const column = place & 0xffff;
    const { columns, rows } = this;
    for (let i = 0; i < 3 && i < rows; i++) {
      const blockRow = around(row, i, rows);
      const sharesRow = second !== NOWHERE && adjoin(blockRow, second >> 16, rows);
      for (let j = 0; j < 3 && j < columns; j++) {
        const blockColumn = around(column, j, columns);
        if (sharesRow && adjoin(blockColumn, second & 0xffff, columns)) continue;
        if (arrives) this.join(agent, blockRow * columns + blockColumn);
        else this.leave(agent, blockRow * columns + blockColumn);
      }
    }
  }

  private keep(column: number, row: number, top: number): number {
    const { buckets, columns, rows } = this;
    let count = 0;
    for (let i = 0; i < 3 && i < rows; i++) {
      for (let j = 0; j < 3 && j < columns; j++)
        count = buckets.gather(around(row, i, rows) * columns + around(column, j, columns), count);
    }
    found.putSorted(count, top);
    // Starting afresh goes through `starts`, so a large grid has room for more.
    const capacity = buckets.links.length - buckets.size;
    const wanted = ENOUGH.each * capacity + ENOUGH.besides + (buckets.size >> 2);
    const start = newBlock(top, top + count, wanted);
    if (this.era !== shelf.era) this.dropAll();
    this.era = shelf.era;
    return (this.starts[row * columns + column] = start);
  }

  dropAll(): void {
    if (this.era >= 0) this.starts.fill(0);
    this.era = -1;
  }
}
