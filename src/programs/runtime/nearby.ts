// `near` for one kind: an index for each size of radius in use, and the exact test of distance.
import { COST, MAX_GRID_SIDE } from '../limits.ts';
import { found } from './found.ts';
import { checkRadius, type Grid } from './grid.ts';
import { LENGTH, NearIndex } from './nearIndex.ts';

/** Steps after which an index that nothing uses is no longer kept up. */
const MOST_IDLE = 16;
/** The entries that the blocks of an index may take: the first two have more. */
const ENTRIES = { first: 1 << 23, other: 1 << 18 };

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
    const { x, y, limit } = this;
    const { x: xs, y: ys } = this.agents;
    const start = index.blockAt(x | 0, y | 0, top);
    const { blocks } = index;
    const end = start + blocks[start + LENGTH];
    if (top + end - start > found.handles.length) found.reserve(top + end - start);
    const { handles } = found;
    let next = top;
    // Each agent is written and then kept or not, since a branch here would be hard to predict.
    if (index.onEdge && this.grid.wrap) {
      const { width, height, halfWidth, halfHeight } = this.grid;
      for (let at = start; at < end; at++) {
        const agent = blocks[at];
        const across = Math.abs(xs[agent] - x);
        const up = Math.abs(ys[agent] - y);
        const dx = across - Math.imul(width, +(across > halfWidth));
        const dy = up - Math.imul(height, +(up > halfHeight));
        handles[next] = agent;
        next = (next + (+(dx * dx + dy * dy <= limit) & +(agent !== except))) | 0;
      }
    } else {
      for (let at = start; at < end; at++) {
        const agent = blocks[at];
        const dx = xs[agent] - x;
        const dy = ys[agent] - y;
        handles[next] = agent;
        next = (next + (+(dx * dx + dy * dy <= limit) & +(agent !== except))) | 0;
      }
    }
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

  private prepare(): NearIndex {
    checkRadius(this.radius);
    const radius = Math.min(this.radius, 2 * MAX_GRID_SIDE);
    const side = sideFor(radius);
    let index = this.indexes.find((each) => each.side === side);
    if (!index) {
      const entries = this.indexes.length < 2 ? ENTRIES.first : ENTRIES.other;
      index = new NearIndex(this.grid, side, this.agents.x.length, entries);
      this.agents.fill(index);
      this.indexes.push(index);
    }
    this.lastRadius = this.radius;
    this.limit = squareLimit(radius);
    return (this.index = index);
  }
}
