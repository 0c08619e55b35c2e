// Finds the agents that may be near a cell, already in order of birth.
//
// The grid is cut into square buckets, so all within reach of a place are in its *block*: its
// bucket and the eight round it. Gathering and sorting a block costs several times as much as
// going through it, so a block that has been asked for is kept, and mended as agents come and go.
import { Buckets } from './buckets.ts';
import { found } from './found.ts';
import type { Grid } from './grid.ts';

// What stands in `blocks` just before the agents of each.
export const LENGTH = -1;
const ROOM = -2;
const MENDS_LEFT = -3;
const HEADER = 3;

/** A block that is mended this often without being asked for is dropped. */
const MOST_MENDS = 32;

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
  /** The kept blocks, one after another. */
  blocks = new Int32Array(1024);
  /** The last block that was asked for lies across an edge of the grid. */
  onEdge = false;
  /** Steps since it was last used. */
  idle = 0;
  readonly side: number;
  /** By bucket: where its block starts in `blocks`, or 0. */
  private starts = new Int32Array(0);
  private used = 0;
  private width = 0;
  private readonly buckets: Buckets;
  private readonly across: Axis;
  private readonly up: Axis;
  private readonly mostEntries: number;

  /** Buckets are at least `side` cells wide. Blocks take up to about `mostEntries` in all. */
  constructor(grid: Grid, side: number, capacity: number, mostEntries: number) {
    this.side = side;
    this.mostEntries = mostEntries;
    this.width = grid.width;
    this.across = new Axis(grid.width, side);
    this.up = new Axis(grid.height, side);
    this.starts = new Int32Array(this.across.count * this.up.count);
    this.buckets = new Buckets(this.starts.length, capacity);
  }

  enlarge(capacity: number): void {
    this.buckets.enlarge(capacity);
  }

  /** Takes out all agents, which are on these cells. */
  clear(cells: Int32Array): void {
    for (let agent = 0; agent < cells.length; agent++)
      this.buckets.empty(
        this.rowOf(cells[agent]) * this.across.count + this.columnOf(cells[agent]),
      );
    this.dropBlocks();
  }

  add(agent: number, cell: number): void {
    const [column, row] = [this.columnOf(cell), this.rowOf(cell)];
    this.buckets.add(agent, row * this.across.count + column);
    if (this.used > 0) this.mend(agent, true, column, row, -1, -1);
  }

  remove(agent: number, cell: number): void {
    const [column, row] = [this.columnOf(cell), this.rowOf(cell)];
    this.buckets.remove(agent, row * this.across.count + column);
    if (this.used > 0) this.mend(agent, false, column, row, -1, -1);
  }

  move(agent: number, from: number, to: number): void {
    const oldColumn = this.columnOf(from);
    const oldRow = this.rowOf(from);
    const column = this.columnOf(to);
    const row = this.rowOf(to);
    if (((column ^ oldColumn) | (row ^ oldRow)) === 0) return;
    this.buckets.remove(agent, oldRow * this.across.count + oldColumn);
    this.buckets.add(agent, row * this.across.count + column);
    this.mend(agent, false, oldColumn, oldRow, column, row);
    this.mend(agent, true, column, row, oldColumn, oldRow);
  }

  /** Where in `blocks` the block of cell (x, y) starts. It may use `found` from `top` on. */
  blockAt(x: number, y: number, top: number): number {
    const { across, up } = this;
    const column = across.bucketOf[x];
    const row = up.bucketOf[y];
    const start = this.starts[row * across.count + column] || this.keep(column, row, top);
    this.blocks[start + MENDS_LEFT] = MOST_MENDS;
    this.onEdge = column === 0 || row === 0 || column === across.count - 1 || row === up.count - 1;
    this.idle = 0;
    return start;
  }

  private rowOf(cell: number): number {
    return this.up.bucketOf[(cell / this.width) | 0];
  }

  private columnOf(cell: number): number {
    return this.across.bucketOf[cell - Math.imul((cell / this.width) | 0, this.width)];
  }

  /** Mends the blocks that hold one bucket, apart from those that also hold a second, if not −1. */
  private mend(
    agent: number,
    arrives: boolean,
    column: number,
    row: number,
    secondColumn: number,
    secondRow: number,
  ): void {
    const { starts } = this;
    const columns = this.across.count;
    const rows = this.up.count;
    for (let i = 0; i < 3 && i < rows; i++) {
      const blockRow = around(row, i, rows);
      const sharesRow = secondRow >= 0 && adjoin(blockRow, secondRow, rows);
      for (let j = 0; j < 3 && j < columns; j++) {
        const blockColumn = around(column, j, columns);
        if (sharesRow && adjoin(blockColumn, secondColumn, columns)) continue;
        const bucket = blockRow * columns + blockColumn;
        const start = starts[bucket];
        if (start === 0) continue;
        if (!(arrives ? this.putIn(start, agent) : this.takeOut(start, agent))) starts[bucket] = 0;
      }
    }
  }

  /** This and `takeOut` return whether the block is still kept. */
  private putIn(start: number, agent: number): boolean {
    const { blocks } = this;
    const length = blocks[start + LENGTH]++;
    if (length === blocks[start + ROOM]) return false;
    let at = start + length;
    for (; at > start && blocks[at - 1] > agent; at--) blocks[at] = blocks[at - 1];
    blocks[at] = agent;
    return --blocks[start + MENDS_LEFT] > 0;
  }

  private takeOut(start: number, agent: number): boolean {
    const { blocks } = this;
    let at = start + --blocks[start + LENGTH];
    for (let carried = blocks[at]; carried !== agent;) {
      const below = blocks[--at];
      blocks[at] = carried;
      carried = below;
    }
    return --blocks[start + MENDS_LEFT] > 0;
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
    const length = end - top;
    const room = length + (length >> 1) + 6;
    if (this.used + HEADER + room > this.blocks.length) this.makeRoom(HEADER + room);
    const { blocks } = this;
    const start = this.used + HEADER;
    this.used = start + room;
    blocks[start + LENGTH] = length;
    blocks[start + ROOM] = room;
    for (let index = 0; index < length; index++) blocks[start + index] = found.handles[top + index];
    this.starts[row * columns + column] = start;
    return start;
  }

  /** Dropped blocks leave gaps, so past a size that holds everyone's block it starts afresh. */
  private makeRoom(entries: number): void {
    const enough = Math.min(this.mostEntries, 64 * this.buckets.capacity) + this.starts.length / 8;
    if (this.blocks.length > enough) this.dropBlocks();
    if (this.used + entries <= this.blocks.length) return;
    const larger = new Int32Array(Math.max(2 * this.blocks.length, this.used + entries));
    larger.set(this.blocks);
    this.blocks = larger;
  }

  private dropBlocks(): void {
    if (this.used > 0) this.starts.fill(0);
    this.used = 0;
  }
}
