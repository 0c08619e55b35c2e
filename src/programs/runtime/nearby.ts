// `near` for one kind: an index for each size of radius in use, and the exact test of distance.
import { COST, MAX_GRID_SIDE } from '../limits.ts';
import { BLOCKS, useBlock } from './blocks.ts';
import { found } from './found.ts';
import { checkRadius, type Grid } from './grid.ts';
import { NearIndex } from './nearIndex.ts';

/** Steps after which an index that nothing uses is no longer kept up. */
const MOST_IDLE = 16;

/** A little over half the gap between doubles, so adding it reaches exactly the next one. */
const HALF_GAP = (Number.EPSILON / 2) * (1 + Number.EPSILON);
const gapAt = (value: number): number => Math.max(value * HALF_GAP, Number.MIN_VALUE);

/** The highest number whose square root is at most `radius`, so that `near` agrees with `distance`. */
export function squareLimit(radius: number): number {
  let limit = radius * radius;
  while (Math.sqrt(limit) > radius) limit -= gapAt(limit);
  while (Math.sqrt(limit + gapAt(limit)) <= radius) limit += gapAt(limit);
  return limit;
}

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
  fill(index: NearIndex): void;
}

export class Nearby {
  indexes: NearIndex[] = [];
  // A search is asked for through these, since an engine allocates for each fraction in a call.
  x = 0.5;
  y = 0.5;
  radius = 0.5;
  /** What the last search costs. It follows from the radius and the positions alone. */
  work = 0;
  // The index and the limit for the last radius.
  private lastRadius = NaN;
  private limit = 0.5;
  private index: NearIndex | undefined = undefined;
  private readonly agents: Agents;
  private readonly grid: Grid;

  constructor(agents: Agents, grid: Grid) {
    this.agents = agents;
    this.grid = grid;
  }

  /** Puts the agents in `found` from `top`, in order of birth, and returns where they end. */
  find(except: number, top: number): number {
    const index = (this.radius === this.lastRadius && this.index) || this.prepare();
    const start = index.blockAt(this.x | 0, this.y | 0, top);
    const end = useBlock(start);
    if (top + end - start > found.handles.length) found.reserve(top + end - start);
    // For the moment the asker is nowhere, which saves a test of each agent.
    const { x: xs } = this.agents;
    if (except >= 0) xs[except] = NaN;
    const next =
      index.onEdge && this.grid.wrap ? this.siftRound(start, end, top) : this.sift(start, end, top);
    if (except >= 0) xs[except] = this.x;
    this.work = COST.search + (end - start + 4 * (next - top)) * COST.entry;
    return next;
  }

  endStep(): void {
    let stale = false;
    for (const index of this.indexes) stale = ++index.idle > MOST_IDLE || stale;
    if (!stale) return;
    this.indexes = this.indexes.filter(({ idle }) => idle <= MOST_IDLE);
    this.index = undefined;
  }

  // These loops take four agents a turn, which then share V8's checks of the arrays.

  private sift(start: number, end: number, top: number): number {
    let next = top | 0;
    for (let at = start | 0; at < end; at = (at + 1) | 0) {
      next = this.take(BLOCKS[at], next);
      if (++at === end) break;
      next = this.take(BLOCKS[at], next);
      if (++at === end) break;
      next = this.take(BLOCKS[at], next);
      if (++at === end) break;
      next = this.take(BLOCKS[at], next);
    }
    return next;
  }

  private siftRound(start: number, end: number, top: number): number {
    let next = top | 0;
    for (let at = start | 0; at < end; at = (at + 1) | 0) {
      next = this.takeRound(BLOCKS[at], next);
      if (++at === end) break;
      next = this.takeRound(BLOCKS[at], next);
      if (++at === end) break;
      next = this.takeRound(BLOCKS[at], next);
      if (++at === end) break;
      next = this.takeRound(BLOCKS[at], next);
    }
    return next;
  }

  /** Writes the agent and then keeps it or not, since a branch would be hard to predict. */
  private take(agent: number, next: number): number {
    const dx = this.agents.x[agent] - this.x;
    const dy = this.agents.y[agent] - this.y;
    found.handles[next] = agent;
    return (next + +(dx * dx + dy * dy <= this.limit)) | 0;
  }

  /** As `take`, where the short way may be across an edge. */
  private takeRound(agent: number, next: number): number {
    const { grid } = this;
    const across = Math.abs(this.agents.x[agent] - this.x);
    const up = Math.abs(this.agents.y[agent] - this.y);
    const dx = across - Math.imul(grid.width, +(across > grid.halfWidth));
    const dy = up - Math.imul(grid.height, +(up > grid.halfHeight));
    found.handles[next] = agent;
    return (next + +(dx * dx + dy * dy <= this.limit)) | 0;
  }

  private prepare(): NearIndex {
    checkRadius(this.radius);
    const radius = Math.min(this.radius, 2 * MAX_GRID_SIDE);
    const side = sideFor(radius);
    let index = this.indexes.find((each) => each.side === side);
    if (!index) {
      index = new NearIndex(this.grid, side, this.agents.x.length);
      this.agents.fill(index);
      this.indexes.push(index);
    }
    this.lastRadius = this.radius;
    this.limit = squareLimit(radius);
    return (this.index = index);
  }
}
