// `near` for one kind: an index for each size of radius in use, and the exact test of distance.
import { COST, MAX_GRID_SIDE } from '../limits.ts';
import { atlas } from './atlas.ts';
import { BLOCKS, visitBlock } from './blocks.ts';
import { found } from './found.ts';
import { checkRadius, type Grid } from './grid.ts';
import { NearIndex } from './nearIndex.ts';
import { squareWithin } from './squares.ts';

/** Steps after which an index that nothing uses is no longer kept up. */
const MOST_IDLE = 16;

/** The radius rounded up to a whole number of three binary digits, so that few indexes serve all. */
function sideFor(radius: number): number {
  const below = Math.max(0, Math.ceil(radius) - 1);
  const coarseness = Math.max(0, 29 - Math.clz32(below));
  return ((below >> coarseness) + 1) << coarseness;
}

/** What it needs of a kind. */
interface Agents {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly diedAt: Float64Array;
  readonly order: Int32Array;
  readonly listed: number;
}

export class Nearby {
  // A search is asked for through these, since an engine allocates for each fraction in a call.
  x = 0.5;
  y = 0.5;
  radius = 0.5;
  /** What the last search costs. It follows from the radius and the positions alone. */
  work = 0;
  /** Whether it has an index. Asking first keeps its code out of the loops of a kind that has none. */
  isInUse = false;
  // The index and the limit for the last radius.
  private lastRadius = NaN;
  private limit = 0.5;
  private index: NearIndex | undefined = undefined;
  private indexes: NearIndex[] = [];
  /** Where its agents are in the atlas, if that is still in this era. */
  private home = 0;
  private era = -1;
  private readonly census: { readonly capacity: number };
  private readonly agents: Agents;
  private readonly grid: Grid;

  constructor(agents: Agents, grid: Grid, census: { readonly capacity: number }) {
    this.census = census;
    this.agents = agents;
    this.grid = grid;
  }

  /** Puts the agents in `found` from `top`, in order of birth, and returns where they end. */
  find(except: number, top: number): number {
    const index = (this.radius === this.lastRadius && this.index) || this.prepare();
    const start = index.blockAt(this.x | 0, this.y | 0, top);
    const end = visitBlock(start);
    if (top + end - start > found.handles.length) found.reserve(top + end - start);
    // For the moment the asker is nowhere, which saves a test of each agent.
    if (this.era !== atlas.era) this.chart();
    if (except >= 0) atlas.places[this.home + 2 * except] = NaN;
    const next =
      index.onEdge && this.grid.wrap ? this.siftRound(start, end, top) : this.sift(start, end, top);
    if (except >= 0) atlas.places[this.home + 2 * except] = this.x;
    this.work = COST.search + (end - start + 4 * (next - top)) * COST.entry;
    return next;
  }

  /** Call this for a newborn, once it has its position. This and the next two are for while it `isInUse`. */
  add(agent: number): void {
    const { indexes, agents } = this;
    if (this.era === atlas.era) this.copyPlace(agent);
    for (let at = 0; at < indexes.length; at++)
      indexes[at].add(agent, agents.x[agent] | 0, agents.y[agent] | 0);
  }

  move(agent: number): void {
    const { indexes, agents } = this;
    if (this.era === atlas.era) this.copyPlace(agent);
    const x = agents.x[agent] | 0;
    const y = agents.y[agent] | 0;
    indexes[0].move(agent, x, y);
    for (let at = 1; at < indexes.length; at++) indexes[at].move(agent, x, y);
  }

  remove(agent: number): void {
    const { indexes } = this;
    for (let at = 0; at < indexes.length; at++) indexes[at].remove(agent);
  }

  enlarge(capacity: number): void {
    for (const index of this.indexes) index.enlarge(capacity);
    this.era = -1;
  }

  /** Call this when the agents, of which there were `oldRows`, have new handles. */
  renumber(oldRows: number): void {
    for (const index of this.indexes) {
      index.clear(oldRows);
      this.fill(index);
    }
    this.era = -1;
  }

  endStep(): void {
    let stale = false;
    for (const index of this.indexes) stale = ++index.idle > MOST_IDLE || stale;
    if (!stale) return;
    this.indexes = this.indexes.filter(({ idle }) => idle <= MOST_IDLE);
    this.isInUse = this.indexes.length > 0;
    this.index = undefined;
    this.era = -1;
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

  /** As `sift`, where the short way may be across an edge. */
  private siftRound(start: number, end: number, top: number): number {
    const { x, y, limit, home } = this;
    const { width, height, halfWidth, halfHeight } = this.grid;
    let next = top | 0;
    for (let at = start | 0; at < end; at = (at + 1) | 0) {
      const agent = BLOCKS[at];
      const place = (home + (agent << 1)) | 0;
      const across = Math.abs(atlas.places[place] - x);
      const up = Math.abs(atlas.places[place | 1] - y);
      const dx = across - Math.imul(width, +(across > halfWidth));
      const dy = up - Math.imul(height, +(up > halfHeight));
      found.handles[next] = agent;
      next = (next + +(dx * dx + dy * dy <= limit)) | 0;
    }
    return next;
  }

  private copyPlace(agent: number): void {
    const place = (this.home + (agent << 1)) | 0;
    atlas.places[place] = this.agents.x[agent];
    atlas.places[place | 1] = this.agents.y[agent];
  }

  private chart(): void {
    const { x, order, listed } = this.agents;
    this.home = atlas.claim(x.length, this.census.capacity);
    this.era = atlas.era;
    for (let at = 0; at < listed; at++) this.copyPlace(order[at]);
  }

  private fill(index: NearIndex): void {
    const { x, y, diedAt, order, listed } = this.agents;
    // The youngest first, so that each bucket starts in order of birth and needs little sorting.
    for (let at = listed - 1; at >= 0; at--) {
      const agent = order[at];
      if (diedAt[agent] === 0) index.add(agent, x[agent] | 0, y[agent] | 0);
    }
  }

  private prepare(): NearIndex {
    checkRadius(this.radius);
    const radius = Math.min(this.radius, 2 * MAX_GRID_SIDE);
    const side = sideFor(radius);
    let index = this.indexes.find((each) => each.side === side);
    if (!index) {
      index = new NearIndex(this.grid, side, this.agents.x.length);
      this.fill(index);
      this.indexes.push(index);
      this.isInUse = true;
    }
    this.lastRadius = this.radius;
    this.limit = squareWithin(radius);
    return (this.index = index);
  }
}
