// `near` for one kind: it keeps up an index for each size of radius in use.
import { MAX_GRID_SIDE } from '../limits.ts';
import { atlas } from './atlas.ts';
import { checkRadius, type Grid } from './grid.ts';
import { NearIndex } from './nearIndex.ts';
import { type Places, Search } from './search.ts';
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
interface Agents extends Places {
  readonly where: Int32Array;
  readonly order: Int32Array;
  readonly listed: number;
}

export class Nearby extends Search<Agents> {
  radius = 0.5;
  /** Whether it has an index. Asking first keeps its code out of the loops of a kind that has none. */
  isInUse = false;
  private lastRadius = NaN;
  /** The index for the last radius. */
  private index: NearIndex | undefined = undefined;
  private indexes: NearIndex[] = [];
  /** The era of the atlas in which its agents were copied there. */
  private era = -1;
  private readonly census: { readonly capacity: number };

  constructor(agents: Agents, grid: Grid, census: { readonly capacity: number }) {
    super(agents, grid);
    this.census = census;
  }

  /** Puts the agents in `found` from `top`, in order of birth, and returns where they end. */
  find(except: number, top: number): number {
    const index = (this.radius === this.lastRadius && this.index) || this.prepare();
    if (index.blocks === undefined) return this.searchBuckets(index, except, top);
    if (this.era !== atlas.era) this.chart();
    return this.searchBlock(index, index.blocks, except, top);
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
    let isCrowded = false;
    for (const index of this.indexes) {
      index.endStep();
      stale ||= index.idle > MOST_IDLE;
      isCrowded ||= index.blocks !== undefined;
    }
    if (!isCrowded) this.era = -1;
    if (!stale) return;
    this.indexes = this.indexes.filter(({ idle }) => idle <= MOST_IDLE);
    this.isInUse = this.indexes.length > 0;
    this.index = undefined;
    this.era = -1;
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
    const { x, y, where, order, listed } = this.agents;
    // The youngest first, so that each bucket starts in order of birth and needs little sorting.
    for (let at = listed - 1; at >= 0; at--) {
      const agent = order[at];
      if (where[agent] >= 0) index.add(agent, x[agent] | 0, y[agent] | 0);
    }
  }

  private prepare(): NearIndex {
    checkRadius(this.radius);
    const radius = Math.min(this.radius, 2 * MAX_GRID_SIDE);
    const side = sideFor(radius);
    let index = this.indexes.find((each) => each.side === side);
    if (!index) {
      index = new NearIndex(this.grid, side, this.agents.x.length, this.agents.listed);
      this.fill(index);
      this.indexes.push(index);
      this.isInUse = true;
    }
    this.lastRadius = this.radius;
    this.limit = squareWithin(radius);
    return (this.index = index);
  }
}
