// A model's agents of one kind. A handle is a row of the columns, and rows are in order of birth.
// The dead keep their rows until `keepOnly` renumbers the rest, which happens only between steps.
import { eastOf, headingOf, northOf, wrapped } from '../../core/maths/headings.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { randomFraction, type Stream } from '../../core/maths/random.ts';
import { Refusal } from '../host.ts';
import { COST, MAX_AGENTS, MAX_GRID_SIDE, MEMORY } from '../limits.ts';
import { Buckets } from './buckets.ts';
import { copyData } from './copying.ts';
import type { Found } from './found.ts';
import { checkPosition, checkRadius, type Grid } from './grid.ts';
import type { Meter } from './meter.ts';
import { Ranks } from './ranks.ts';
import type { Table } from './table.ts';

/** The slots of memory that an agent takes without any fields. */
export const BODY_SLOTS = 6;

/** Widens a search by more than rounding can move its edge. */
const MARGIN = 1e-9;

/** What all kinds of a model count together. */
export class Census {
  nextId = 0;
  living = 0;
  /** The slots of the cells, the living, and those that have died in this step. */
  slots = 0;
}

function enlarged(values: Float64Array, capacity: number): Float64Array {
  const larger = new Float64Array(capacity);
  larger.set(values);
  return larger;
}

export class Kind {
  id: Float64Array = new Float64Array(0);
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  heading: Float64Array = new Float64Array(0);
  /** 0 for the living; for the dead, what `deaths` was just after they died. */
  diedAt: Float64Array = new Float64Array(0);
  deaths = 1;
  /** Its first `listed` entries are those that were alive at some time in this step. */
  order = new Int32Array(0);
  listed = 0;
  living = 0;
  readonly table: Table;
  readonly slotsEach: number;

  // Caches, which are made when first needed.
  private ranks: Ranks | undefined;
  private readonly indexes: Buckets[] = [];
  private readonly indexByLevel: Buckets[] = [];

  private readonly grid: Grid;
  private readonly census: Census;
  private readonly meter: Meter;

  constructor(table: Table, grid: Grid, census: Census, meter: Meter) {
    this.table = table;
    this.grid = grid;
    this.census = census;
    this.meter = meter;
    this.slotsEach = BODY_SLOTS + table.columns.length;
  }

  nth(index: number): number {
    if (this.living === this.listed) return this.order[index];
    this.ranks ??= new Ranks(
      this.table.capacity,
      (agent) => agent < this.table.rows && this.diedAt[agent] === 0,
    );
    return this.ranks.nth(index);
  }

  /** Its fields are still to be set. */
  createOne(stream: Stream): number {
    const x = randomFraction(stream) * this.grid.width;
    const y = randomFraction(stream) * this.grid.height;
    return this.bear(x, y, randomFraction(stream) * 360);
  }

  hatch(parent: number): number {
    if (this.diedAt[parent] !== 0) throw dead('hatch');
    const child = this.bear(this.x[parent], this.y[parent], this.heading[parent]);
    let copies: Map<object, object> | undefined;
    for (const { values } of this.table.columns) {
      const value = values[parent];
      const isData = typeof value === 'object' && value !== null;
      values[child] = isData
        ? copyData(this.meter, value, (copies ??= new Map<object, object>()))
        : value;
    }
    return child;
  }

  die(agent: number): void {
    if (this.diedAt[agent] !== 0) return;
    this.diedAt[agent] = ++this.deaths;
    this.living--;
    this.census.living--;
    this.ranks?.change(agent, -1);
    for (const index of this.indexes) index.remove(agent);
  }

  cellOf(agent: number): number {
    return (this.y[agent] | 0) * this.grid.width + (this.x[agent] | 0);
  }

  moveTo(agent: number, toX: number, toY: number): boolean {
    if (this.diedAt[agent] !== 0) throw dead('move');
    const { grid, indexes } = this;
    let x = toX + 0;
    let y = toY + 0;
    if (!grid.contains(x, y)) {
      checkPosition(x, y);
      if (!grid.wrap) return false;
      x = wrapped(x, grid.width);
      y = wrapped(y, grid.height);
    }
    this.x[agent] = x;
    this.y[agent] = y;
    for (let at = 0; at < indexes.length; at++) indexes[at].move(agent, x, y);
    return true;
  }

  forward(agent: number, distance: number): boolean {
    const heading = this.heading[agent];
    const x = this.x[agent] + distance * eastOf(heading);
    return this.moveTo(agent, x, this.y[agent] + distance * northOf(heading));
  }

  ahead(agent: number, distance: number, turn: number): number | null {
    const heading = wrapped(this.heading[agent] + turn, 360);
    const x = this.x[agent] + distance * eastOf(heading);
    return this.grid.at(x, this.y[agent] + distance * northOf(heading));
  }

  turnTo(agent: number, heading: number): void {
    this.heading[agent] = wrapped(heading, 360);
  }

  face(agent: number, x: number, y: number): void {
    const east = this.grid.dx(this.x[agent], x);
    const north = this.grid.dy(this.y[agent], y);
    if (east !== 0 || north !== 0) this.heading[agent] = headingOf(east, north);
  }

  findIn(found: Found, cell: number): number {
    const { first, next } = this.indexAt(0);
    let examined = 0;
    for (let agent = first[cell]; agent >= 0; agent = next[agent], examined++) found.add(agent);
    return examined;
  }

  /** Returns the buckets and agents examined, which follows from the radius and the positions alone. */
  findNear(found: Found, x: number, y: number, radius: number, except: number): number {
    checkRadius(radius);
    const { grid, x: xs, y: ys } = this;
    const reach = Math.min(radius, 2 * MAX_GRID_SIDE) + MARGIN;
    const index = this.indexAt(31 - Math.clz32(Math.max(1, reach)));
    const { first, next, columns, rows } = index;
    let left = Math.floor((x - reach) * index.columnsPerUnit) | 0;
    let right = Math.floor((x + reach) * index.columnsPerUnit) | 0;
    let bottom = Math.floor((y - reach) * index.rowsPerUnit) | 0;
    let top = Math.floor((y + reach) * index.rowsPerUnit) | 0;
    if (!grid.wrap || right - left >= columns) {
      left = grid.wrap ? 0 : Math.max(0, left);
      right = grid.wrap ? columns - 1 : Math.min(columns - 1, right);
    }
    if (!grid.wrap || top - bottom >= rows) {
      bottom = grid.wrap ? 0 : Math.max(0, bottom);
      top = grid.wrap ? rows - 1 : Math.min(rows - 1, top);
    }
    // The square root decides only at the very edge, so that `near` agrees with `distance`.
    const surelyIn = radius * radius * (1 - MARGIN);
    const surelyOut = radius * radius * (1 + MARGIN);
    let examined = 0;
    for (let row = bottom; row <= top; row++) {
      const rowStart = ((row + rows) % rows) * columns;
      for (let column = left; column <= right; column++, examined++) {
        let agent = first[rowStart + ((column + columns) % columns)];
        for (; agent >= 0; agent = next[agent], examined++) {
          const dx = grid.dx(x, xs[agent]);
          const dy = grid.dy(y, ys[agent]);
          const squared = dx * dx + dy * dy;
          if (squared > surelyOut || agent === except) continue;
          if (squared < surelyIn || Math.sqrt(squared) <= radius) found.add(agent);
        }
      }
    }
    return examined;
  }

  /** Ends a step: loops need no longer pass over those that died in it. Returns their slots. */
  buryDead(): number {
    const { order, listed, diedAt } = this;
    if (listed === this.living) return 0;
    for (let from = 0, to = 0; from < listed; from++) {
      if (diedAt[order[from]] === 0) order[to++] = order[from];
    }
    this.listed = this.living;
    const slots = (listed - this.living) * this.slotsEach;
    this.census.slots -= slots;
    return slots;
  }

  /** Drops all rows but these, which are in rising order and include all the living. */
  keepOnly(agents: readonly number[]): void {
    const { rows, capacity } = this.table;
    for (const values of [this.id, this.x, this.y, this.heading, this.diedAt]) {
      for (let to = 0; to < agents.length; to++) values[to] = values[agents[to]];
    }
    this.table.rearrange(agents, capacity);
    this.relist(rows);
  }

  /** Makes room for the rows of a saved state. Call `relist` when they are filled. */
  reserve(rows: number): void {
    this.table.growTo(rows);
    const { capacity } = this.table;
    if (capacity === this.id.length) return;
    this.id = enlarged(this.id, capacity);
    this.x = enlarged(this.x, capacity);
    this.y = enlarged(this.y, capacity);
    this.heading = enlarged(this.heading, capacity);
    this.diedAt = enlarged(this.diedAt, capacity);
    const order = new Int32Array(capacity);
    order.set(this.order);
    this.order = order;
  }

  /** Works out again who is alive and where, after the rows have changed from `oldRows` of them. */
  relist(oldRows: number): void {
    this.listed = 0;
    for (let agent = 0; agent < this.table.rows; agent++) {
      if (this.diedAt[agent] === 0) this.order[this.listed++] = agent;
    }
    this.living = this.listed;
    this.refreshCaches(oldRows);
  }

  private bear(x: number, y: number, heading: number): number {
    const { census, table } = this;
    this.meter.pay(COST.birth + table.columns.length * COST.entry);
    if (census.living >= MAX_AGENTS) {
      throw new Refusal(`A model can have up to ${withCommas(MAX_AGENTS)} agents at a time.`);
    }
    if ((census.slots += this.slotsEach) > MEMORY.fields) throw tooManyFields();
    const agent = table.rows;
    const full = agent === table.capacity;
    this.reserve(agent + 1);
    this.id[agent] = census.nextId++;
    this.x[agent] = x;
    this.y[agent] = y;
    this.heading[agent] = heading;
    this.diedAt[agent] = 0;
    this.order[this.listed++] = agent;
    this.living++;
    census.living++;
    if (full) this.refreshCaches(agent);
    else {
      this.ranks?.change(agent, 1);
      for (const index of this.indexes) index.add(agent, x, y);
    }
    return agent;
  }

  private refreshCaches(oldRows: number): void {
    this.ranks = undefined;
    for (const index of this.indexes) {
      index.clear(oldRows, this.table.capacity);
      this.fill(index);
    }
  }

  private fill(index: Buckets): void {
    // The youngest first, so that each bucket starts in order of birth and needs little sorting.
    for (let at = this.listed - 1; at >= 0; at--) {
      const agent = this.order[at];
      if (this.diedAt[agent] === 0) index.add(agent, this.x[agent], this.y[agent]);
    }
  }

  /** The buckets of a level are 2 to that power cells wide. */
  private indexAt(level: number): Buckets {
    return this.indexByLevel[level] ?? this.addIndex(level);
  }

  private addIndex(level: number): Buckets {
    const index = new Buckets(this.grid, 1 << level, this.table.capacity);
    this.fill(index);
    this.indexes.push(index);
    this.indexByLevel[level] = index;
    return index;
  }
}

export function tooManyFields(): Refusal {
  return new Refusal(
    'The agents and cells would take more than 256 MB. Use fewer of them, or fewer fields.',
  );
}

function dead(verb: string): Refusal {
  return new Refusal(
    `This agent has died, so it cannot ${verb}. Check \`alive\` first, or \`continue\` after \`die()\`.`,
  );
}
