// Finds the agents that may be near a cell, already in order of birth.
//
// The grid is cut into square buckets, so all within reach of a place are in its *block*: its
// bucket and the eight round it. Gathering and sorting a block costs several times as much as
// going through it, so a block that has been asked for is kept, and mended as agents come and go.
import { newBlock, putIn, shelf, takeOut } from './blocks.ts';
import { Buckets } from './buckets.ts';
import { found } from './found.ts';
import type { Grid } from './grid.ts';
import { copiedInto } from './table.ts';

/** The entries of `BLOCKS` that are enough for an index: for each agent, and besides. */
const ENOUGH = { each: 64, besides: 8192 };

const NOWHERE = -1;

/** The buckets along one axis. The first and last count as neighbours, wrap or no wrap. */
class Axis {
  count = 0;
  /** By row or column of cells. */
  bucketOf = new Int32Array(0);

  constructor(cells: number, side: number) {
    // Just below a power of two, a place has more digits than its distance from others can keep,
    // and may seem exactly `side` from the third bucket. A wider first bucket prevents that.
    const spare = side & (side - 1) ? 0 : 1;
    const count = Math.max(1, Math.floor((cells - spare) / side)) | 0;
    this.count = count;
    this.bucketOf = new Int32Array(cells);
    for (let cell = spare; cell < cells; cell++)
      this.bucketOf[cell] = ((cell - spare) * count) / (cells - spare);
  }
}

/** The `nth` of the buckets round one, of which there are three, or fewer on a short axis. */
const around = (bucket: number, nth: number, count: number): number => {
  const other = bucket + nth - 1;
  return other < 0 ? count - 1 : other === count ? 0 : other;
};

const adjoin = (one: number, other: number, count: number): boolean =>
  Math.abs(one - other) <= 1 || Math.abs(one - other) === count - 1;

export class NearIndex {
  /** The last block that was asked for lies across an edge of the grid. */
  onEdge = false;
  /** Steps since it was last used. */
  idle = 0;
  readonly side: number;
  /** By bucket: where its block starts in `BLOCKS`, or 0. */
  private starts = new Int32Array(0);
  /** The era of the shelf that `starts` belongs to, or −1 while it is empty. */
  private era = -1;
  /** By agent: the row of its bucket, times 2¹⁶, plus the column. */
  private places = new Int32Array(0);
  private readonly buckets: Buckets;
  private readonly across: Axis;
  private readonly up: Axis;

  /** Buckets are at least `side` cells wide. */
  constructor(grid: Grid, side: number, capacity: number) {
    this.side = side;
    this.places = new Int32Array(capacity);
    this.across = new Axis(grid.width, side);
    this.up = new Axis(grid.height, side);
    this.starts = new Int32Array(this.across.count * this.up.count);
    this.buckets = new Buckets(this.starts.length, capacity);
  }

  enlarge(capacity: number): void {
    this.buckets.enlarge(capacity);
    this.places = copiedInto(new Int32Array(capacity), this.places);
  }

  /** Takes out all agents, whose handles are below `rows`. */
  clear(rows: number): void {
    for (let agent = 0; agent < rows; agent++)
      this.buckets.empty(this.bucketOf(this.places[agent]));
    this.dropBlocks();
  }

  /** Here and below, x and y are those of a cell. */
  add(agent: number, x: number, y: number): void {
    const place = (this.places[agent] = this.placeOf(x, y));
    this.buckets.add(agent, this.bucketOf(place));
    this.mend(agent, true, place, NOWHERE);
  }

  remove(agent: number): void {
    const place = this.places[agent];
    this.buckets.remove(agent, this.bucketOf(place));
    this.mend(agent, false, place, NOWHERE);
  }

  move(agent: number, x: number, y: number): void {
    const place = this.placeOf(x, y);
    if (place !== this.places[agent]) this.transfer(agent, place);
  }

  /** Where in `BLOCKS` the block of cell (x, y) starts. It may use `found` from `top` on. */
  blockAt(x: number, y: number, top: number): number {
    const { across, up } = this;
    const column = across.bucketOf[x];
    const row = up.bucketOf[y];
    if (this.era !== shelf.era) this.dropBlocks();
    const start = this.starts[row * across.count + column] || this.keep(column, row, top);
    this.onEdge = column === 0 || row === 0 || column === across.count - 1 || row === up.count - 1;
    this.idle = 0;
    return start;
  }

  private placeOf(x: number, y: number): number {
    return (this.up.bucketOf[y] << 16) | this.across.bucketOf[x];
  }

  private bucketOf(place: number): number {
    return (place >> 16) * this.across.count + (place & 0xffff);
  }

  private transfer(agent: number, to: number): void {
    const from = this.places[agent];
    this.places[agent] = to;
    this.buckets.remove(agent, this.bucketOf(from));
    this.buckets.add(agent, this.bucketOf(to));
    const columns = this.across.count;
    const rows = this.up.count;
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
    const columns = this.across.count;
    const rows = this.up.count;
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
    const columns = this.across.count;
    const rows = this.up.count;
    let end = top;
    for (let i = 0; i < 3 && i < rows; i++) {
      for (let j = 0; j < 3 && j < columns; j++)
        end = this.buckets.gather(around(row, i, rows) * columns + around(column, j, columns), end);
    }
    found.sort(top, end);
    // Starting afresh goes through `starts`, so a large grid has room for more.
    const wanted = ENOUGH.each * this.places.length + ENOUGH.besides + (this.starts.length >> 2);
    const start = newBlock(top, end, wanted);
    if (this.era !== shelf.era) this.dropBlocks();
    this.era = shelf.era;
    return (this.starts[row * columns + column] = start);
  }

  private dropBlocks(): void {
    if (this.era >= 0) this.starts.fill(0);
    this.era = -1;
  }
}
