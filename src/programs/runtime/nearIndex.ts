// Finds the agents that may be near a place. The grid is cut into square buckets, so all within reach
// of a place are in its *block*: its bucket and the eight round it.
import { Axis } from './axis.ts';
import { Buckets } from './buckets.ts';
import type { Grid } from './grid.ts';
import { KeptBlocks } from './keptBlocks.ts';
import { copiedInto } from './table.ts';

/** The mean agents in a block above which blocks start to be kept, and below which they cease to be. */
const CROWDED = { above: 13, below: 10 };

export class NearIndex {
  /** Only in a crowd. Otherwise each search goes through the buckets. */
  blocks: KeptBlocks | undefined = undefined;
  /** The searches of this step, and the agents in their blocks. */
  searches = 0;
  searched = 0;
  /** Steps since it was last used. */
  idle = 0;
  readonly side: number;
  readonly buckets: Buckets;
  readonly across: Axis;
  readonly up: Axis;
  /** By agent: the row of its bucket, times 2¹⁶, plus the column. */
  private places = new Int32Array(0);

  /** Buckets are at least `side` cells wide. */
  constructor(grid: Grid, side: number, capacity: number, agents: number) {
    this.side = side;
    this.places = new Int32Array(capacity);
    this.across = new Axis(grid.width, side);
    this.up = new Axis(grid.height, side);
    this.buckets = new Buckets(this.across.count * this.up.count, capacity);
    this.adaptTo((9 * agents) / this.buckets.size);
  }

  enlarge(capacity: number): void {
    this.buckets.enlarge(capacity);
    this.places = copiedInto(new Int32Array(capacity), this.places);
  }

  /** Takes out all agents, whose handles are below `rows`. */
  clear(rows: number): void {
    for (let agent = 0; agent < rows; agent++)
      this.buckets.empty(this.bucketOf(this.places[agent]));
    this.blocks?.dropAll();
  }

  /** Here and below, x and y are those of a cell. */
  add(agent: number, x: number, y: number): void {
    const place = (this.places[agent] = this.placeOf(x, y));
    this.buckets.add(agent, this.bucketOf(place));
    this.blocks?.add(agent, place);
  }

  remove(agent: number): void {
    this.buckets.remove(agent);
    this.blocks?.remove(agent, this.places[agent]);
  }

  move(agent: number, x: number, y: number): void {
    const from = this.places[agent];
    const to = this.placeOf(x, y);
    if (to === from) return;
    this.places[agent] = to;
    this.buckets.remove(agent);
    this.buckets.add(agent, this.bucketOf(to));
    this.blocks?.move(agent, from, to);
  }

  /** Whether the block of this bucket lies across an edge of the grid. */
  isOnEdge(column: number, row: number): boolean {
    return (
      column === 0 || row === 0 || column === this.across.count - 1 || row === this.up.count - 1
    );
  }

  endStep(): void {
    this.idle = this.searches > 0 ? 0 : this.idle + 1;
    if (this.searches > 0) this.adaptTo(this.searched / this.searches);
    this.searches = this.searched = 0;
  }

  private adaptTo(agentsInBlock: number): void {
    const { across, up } = this;
    // `searchBuckets` needs nine different buckets, and tells an edge by their order.
    if (agentsInBlock > CROWDED.above || across.count < 4 || up.count < 4)
      this.blocks ??= new KeptBlocks(this.buckets, across.count, up.count);
    else if (agentsInBlock < CROWDED.below) this.blocks = undefined;
  }

  private placeOf(x: number, y: number): number {
    return (this.up.bucketOf[y] << 16) | this.across.bucketOf[x];
  }

  private bucketOf(place: number): number {
    return (Math.imul(place >> 16, this.across.count) + (place & 0xffff)) | 0;
  }
}
