// The exact test of distance, over the agents that a `NearIndex` offers.
import { COST } from '../limits.ts';
import { atlas } from './atlas.ts';
import { around } from './axis.ts';
import { BLOCKS, visitBlock } from './blocks.ts';
import { found, GATHERED } from './found.ts';
import type { Grid } from './grid.ts';
import type { KeptBlocks } from './keptBlocks.ts';
import type { NearIndex } from './nearIndex.ts';

export interface Places {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/** Adds an agent to the `count` in `GATHERED` unless it is −1, without a branch. Gives the new count. */
const queued = (agent: number, count: number): number => {
  GATHERED[count] = agent;
  return (count + (~agent >>> 31)) | 0;
};

/** Each search puts the agents in `found` from `top`, in order of birth, and returns where they end. */
export abstract class Search<Agents extends Places> {
  // A search is asked for through these, since an engine allocates for each fraction in a call.
  x = 0.5;
  y = 0.5;
  /** What the last search costs. It follows from the radius and the positions alone. */
  work = 0;
  /** The highest square of a distance that is in reach. */
  protected limit = 0.5;
  /** Where its agents are in the atlas. */
  protected home = 0;
  protected readonly agents: Agents;
  protected readonly grid: Grid;

  constructor(agents: Agents, grid: Grid) {
    this.agents = agents;
    this.grid = grid;
  }

  /** Goes down the nine buckets side by side, so that there is one loop for a processor to predict. */
  protected searchBuckets(index: NearIndex, except: number, top: number): number {
    const { x, y, limit, agents, grid } = this;
    const { buckets, across, up } = index;
    const { links, size } = buckets;
    const column = across.bucketOf[x | 0];
    const row = up.bucketOf[y | 0];
    const left = around(column, 0, across.count);
    const right = around(column, 2, across.count);
    const below = Math.imul(around(row, 0, up.count), across.count);
    const level = Math.imul(row, across.count);
    const above = Math.imul(around(row, 2, up.count), across.count);
    let count = queued(links[(below + left) | 0], 0);
    count = queued(links[(below + column) | 0], count);
    count = queued(links[(below + right) | 0], count);
    count = queued(links[(level + left) | 0], count);
    count = queued(links[(level + column) | 0], count);
    count = queued(links[(level + right) | 0], count);
    count = queued(links[(above + left) | 0], count);
    count = queued(links[(above + column) | 0], count);
    count = queued(links[(above + right) | 0], count);
    const wraps = left > right || below > above;
    let kept = 0;
    for (let at = 0; at < count; at = (at + 1) | 0) {
      const agent = GATHERED[at];
      count = queued(buckets.links[(size + agent) | 0], count);
      let dx = agents.x[agent] - x;
      let dy = agents.y[agent] - y;
      if (wraps) {
        dx = Math.abs(dx) - Math.imul(grid.width, +(Math.abs(dx) > grid.halfWidth));
        dy = Math.abs(dy) - Math.imul(grid.height, +(Math.abs(dy) > grid.halfHeight));
      }
      GATHERED[kept] = agent;
      kept = (kept + (+(dx * dx + dy * dy <= limit) & +(agent !== except))) | 0;
    }
    found.putSorted(kept, top);
    this.count(index, count, kept);
    return (top + kept) | 0;
  }

  /** The atlas must be up to date. */
  protected searchBlock(index: NearIndex, blocks: KeptBlocks, except: number, top: number): number {
    const column = index.across.bucketOf[this.x | 0];
    const row = index.up.bucketOf[this.y | 0];
    const start = blocks.startOf(column, row, top);
    const end = visitBlock(start);
    if (top + end - start > found.handles.length) found.reserve(top + end - start);
    // For the moment the asker is nowhere, which saves a test of each agent.
    if (except >= 0) atlas.places[this.home + 2 * except] = NaN;
    const next =
      index.isOnEdge(column, row) && this.grid.wrap
        ? this.siftRound(start, end, top)
        : this.sift(start, end, top);
    if (except >= 0) atlas.places[this.home + 2 * except] = this.x;
    this.count(index, end - start, next - top);
    return next;
  }

  private count(index: NearIndex, inBlock: number, inReach: number): void {
    index.searches++;
    index.searched += inBlock;
    this.work = COST.search + (inBlock + 4 * inReach) * COST.entry;
  }

  // These two write each agent and then keep it or not, since a branch would be hard to predict.

  private sift(start: number, end: number, top: number): number {
    const { x, y, limit, home } = this;
    let next = top | 0;
    for (let at = start | 0; at < end; at = (at + 1) | 0) {
      const agent = BLOCKS[at];
      const place = (home + (agent << 1)) | 0;
      const dx = atlas.places[place] - x;
      const dy = atlas.places[place | 1] - y;
      found.handles[next] = agent;
      next = (next + +(dx * dx + dy * dy <= limit)) | 0;
    }
    return next;
  }

  /** As `sift`, where the short way may be across an edge. Trying all four ways is quicker than choosing. */
  private siftRound(start: number, end: number, top: number): number {
    const { x, y, limit, home } = this;
    const { width, height } = this.grid;
    let next = top | 0;
    for (let at = start | 0; at < end; at = (at + 1) | 0) {
      const agent = BLOCKS[at];
      const place = (home + (agent << 1)) | 0;
      const across = Math.abs(atlas.places[place] - x);
      const up = Math.abs(atlas.places[place | 1] - y);
      const dx2 = across * across;
      const dy2 = up * up;
      const roundX2 = (across - width) * (across - width);
      const roundY2 = (up - height) * (up - height);
      const straightUp = +(dx2 + dy2 <= limit) | +(roundX2 + dy2 <= limit);
      const roundUp = +(dx2 + roundY2 <= limit) | +(roundX2 + roundY2 <= limit);
      found.handles[next] = agent;
      next = (next + (straightUp | roundUp)) | 0;
    }
    return next;
  }
}
