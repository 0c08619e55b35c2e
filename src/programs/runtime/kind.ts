// A model's agents of one kind. A handle is a row of the columns, and rows are in order of birth.
// The dead keep their rows until `keepOnly` renumbers the rest, which happens only between steps.
import { eastOf, headingOf, northOf, wrapped } from '../../core/maths/headings.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { randomFraction, type Stream } from '../../core/maths/random.ts';
import { Refusal } from '../host.ts';
import { COST, MAX_AGENTS, MEMORY } from '../limits.ts';
import { Buckets } from './buckets.ts';
import { copyData } from './copying.ts';
import { found } from './found.ts';
import { checkPosition, type Grid } from './grid.ts';
import type { Meter } from './meter.ts';
import { Nearby } from './nearby.ts';
import { Ranks } from './ranks.ts';
import { copiedInto, type Table } from './table.ts';

/** The slots of memory that an agent takes without any fields. */
export const BODY_SLOTS = 6;

/** Room for a small model's living and dead, since growing a dozen arrays takes as long as many turns. */
const FIRST_CAPACITY = 1024;

/** Up to this many, a loop copies handles sooner than a `subarray` is made. */
const FEW_TO_COPY = 48;

/** What all kinds of a model count together. */
export class Census {
  nextId = 0;
  living = 0;
  /** The slots of the cells, the living, and those that have died in this step. */
  slots = 0;
  /** The rows that the kinds have room for. */
  capacity = 0;
}

export class Kind {
  id: Float64Array = new Float64Array(0);
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  /** NaN for one that has faced something since it was last read: see `headingOf`. */
  heading: Float64Array = new Float64Array(0);
  /** The way that each last faced, east beside north. It is made when first needed. */
  private facing: Float64Array = new Float64Array(0);
  /** Whether any heading may be NaN. */
  private hasFaced = false;
  /** The cell that each is on. */
  cell = new Int32Array(0);
  /** 0 for the living; for the dead, what `deaths` was just after they died. */
  diedAt: Float64Array = new Float64Array(0);
  deaths = 1;
  /** Its first `listed` entries are those that were alive at some time in this step. */
  order = new Int32Array(0);
  listed = 0;
  living = 0;
  readonly table: Table;
  readonly slotsEach: number;

  /** The living by cell, if the program asks cells for their agents. */
  occupants = new Buckets(0, 0);
  readonly nearby: Nearby;
  private isAskedByCell = false;
  /** Made when first needed. */
  private ranks: Ranks | undefined;

  private readonly grid: Grid;
  private readonly census: Census;
  private readonly meter: Meter;

  constructor(table: Table, grid: Grid, census: Census, meter: Meter) {
    this.table = table;
    this.grid = grid;
    this.census = census;
    this.meter = meter;
    this.slotsEach = BODY_SLOTS + table.columns.length;
    this.nearby = new Nearby(this, grid, census);
  }

  /** Starts to keep `occupants`, once the grid is laid out and before any birth. */
  watchCells(): void {
    this.isAskedByCell = true;
    this.occupants = new Buckets(this.grid.cells, this.table.capacity);
  }

  nth(index: number): number {
    if (this.living === this.listed) return this.order[index];
    this.ranks ??= new Ranks(
      this.table.capacity,
      (agent) => agent < this.table.rows && this.diedAt[agent] === 0,
    );
    return this.ranks.nth(index);
  }

  /** Puts the living in `found` from `top`, and returns where they end. */
  copyLiving(top: number): number {
    const { order, listed, diedAt } = this;
    found.reserve(top + listed);
    if (listed === this.living && listed > FEW_TO_COPY)
      found.handles.set(order.subarray(0, listed), top);
    else {
      for (let at = 0, end = top | 0; at < listed; at++) {
        const agent = order[at];
        found.handles[end] = agent;
        end = (end + +(diedAt[agent] < 1)) | 0;
      }
    }
    return top + this.living;
  }

  /** Its fields are still to be set. */
  createOne(stream: Stream): number {
    const x = randomFraction(stream) * this.grid.width;
    const y = randomFraction(stream) * this.grid.height;
    const heading = randomFraction(stream) * 360;
    const agent = this.bear((y | 0) * this.grid.width + (x | 0));
    this.x[agent] = x;
    this.y[agent] = y;
    this.heading[agent] = heading;
    if (this.nearby.isInUse) this.nearby.add(agent);
    return agent;
  }

  /** Its fields are still to be copied. */
  hatchBody(parent: number): number {
    if (this.diedAt[parent] !== 0) throw dead('hatch');
    const child = this.bear(this.cell[parent]);
    const { x, y, heading } = this;
    x[child] = x[parent];
    y[child] = y[parent];
    heading[child] = this.headingOf(parent);
    if (this.nearby.isInUse) this.nearby.add(child);
    return child;
  }

  hatch(parent: number): number {
    const child = this.hatchBody(parent);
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
    const cell = this.cell[agent];
    if (this.isAskedByCell) this.occupants.remove(agent, cell);
    if (this.nearby.isInUse) this.nearby.remove(agent);
  }

  /** Notes the cell of a living agent that has moved. */
  enter(agent: number, cell: number): void {
    if (this.isAskedByCell) {
      this.occupants.remove(agent, this.cell[agent]);
      this.occupants.add(agent, cell);
    }
    this.cell[agent] = cell;
    if (this.nearby.isInUse) this.nearby.move(agent);
  }

  moveTo(agent: number, toX: number, toY: number): boolean {
    if (this.diedAt[agent] !== 0) throw dead('move');
    const { grid } = this;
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
    this.enter(agent, (y | 0) * grid.width + (x | 0));
    return true;
  }

  forward(agent: number, distance: number): boolean {
    const heading = this.headingOf(agent);
    const x = this.x[agent] + distance * eastOf(heading);
    return this.moveTo(agent, x, this.y[agent] + distance * northOf(heading));
  }

  ahead(agent: number, distance: number, turn: number): number {
    const heading = wrapped(this.headingOf(agent) + turn, 360);
    const x = this.x[agent] + distance * eastOf(heading);
    return this.grid.at(x, this.y[agent] + distance * northOf(heading));
  }

  turnTo(agent: number, heading: number): void {
    this.heading[agent] = wrapped(heading, 360);
  }

  /** The angle takes long to work out and often goes unread, so that waits for `headingOf`. */
  face(agent: number, x: number, y: number): void {
    const east = this.grid.dx(this.x[agent], x);
    const north = this.grid.dy(this.y[agent], y);
    if (east === 0 && north === 0) return;
    if (!this.hasFaced) this.startFacing();
    this.facing[2 * agent] = east;
    this.facing[2 * agent + 1] = north;
    this.heading[agent] = NaN;
  }

  headingOf(agent: number): number {
    if (!(this.heading[agent] >= 0)) this.workOutHeading(agent);
    return this.heading[agent];
  }

  /** Call this before reading `heading` as a whole. */
  workOutHeadings(): void {
    if (!this.hasFaced) return;
    for (let agent = 0; agent < this.table.rows; agent++) this.headingOf(agent);
    this.hasFaced = false;
  }

  /** Puts the agents on a cell in `found` from `top`, in order of birth, and returns the first. */
  findIn(cell: number, top: number): number {
    const end = this.occupants.gather(cell, top);
    this.meter.pay(COST.search + 5 * (end - top) * COST.entry);
    found.sort(top, end);
    return found.handles[top];
  }

  /** Ends a step: loops need no longer pass over those that died in it. Returns their slots. */
  buryDead(): number {
    const { order, listed, diedAt } = this;
    if (this.nearby.isInUse) this.nearby.endStep();
    if (listed === this.living) return 0;
    for (let at = 0, end = 0; at < listed; at++) {
      const agent = order[at];
      order[end] = agent;
      end = (end + +(diedAt[agent] < 1)) | 0;
    }
    this.listed = this.living;
    const slots = (listed - this.living) * this.slotsEach;
    this.census.slots -= slots;
    return slots;
  }

  /** Drops all rows but these, which are in rising order and include all the living. */
  keepOnly(agents: Int32Array): void {
    const { id, x, y, heading, diedAt, cell, order } = this;
    const { rows } = this.table;
    if (this.isAskedByCell)
      for (let at = 0; at < this.listed; at++) this.occupants.empty(cell[order[at]]);
    for (let to = 0; to < agents.length; to++) {
      const from = agents[to];
      id[to] = id[from];
      x[to] = x[from];
      y[to] = y[from];
      heading[to] = this.headingOf(from);
      diedAt[to] = diedAt[from];
    }
    this.table.keepOnly(agents);
    this.relist();
    this.nearby.renumber(rows);
  }

  /** Makes room for the rows of a saved state. Call `relist` when they are filled. */
  reserve(rows: number): void {
    this.table.growTo(rows, FIRST_CAPACITY);
    const { capacity } = this.table;
    if (capacity === this.id.length) return;
    this.census.capacity += capacity - this.id.length;
    this.id = copiedInto(new Float64Array(capacity), this.id);
    this.x = copiedInto(new Float64Array(capacity), this.x);
    this.y = copiedInto(new Float64Array(capacity), this.y);
    this.heading = copiedInto(new Float64Array(capacity), this.heading);
    this.diedAt = copiedInto(new Float64Array(capacity), this.diedAt);
    this.cell = copiedInto(new Int32Array(capacity), this.cell);
    this.order = copiedInto(new Int32Array(capacity), this.order);
    this.ranks = undefined;
    if (this.hasFaced) this.enlargeFacing();
    if (this.isAskedByCell) this.occupants.enlarge(capacity);
    this.nearby.enlarge(capacity);
  }

  /** Works out who is alive and where, when the rows are new and `occupants` is empty. */
  relist(): void {
    const { x, y, cell, diedAt, order } = this;
    const { width } = this.grid;
    this.listed = 0;
    for (let agent = 0; agent < this.table.rows; agent++) {
      cell[agent] = (y[agent] | 0) * width + (x[agent] | 0);
      if (diedAt[agent] === 0) order[this.listed++] = agent;
    }
    this.living = this.listed;
    this.ranks = undefined;
    // The youngest first, so that each cell's agents start in order of birth and need no sorting.
    for (let at = this.listed - 1; at >= 0 && this.isAskedByCell; at--)
      this.occupants.add(order[at], cell[order[at]]);
  }

  private startFacing(): void {
    this.hasFaced = true;
    this.enlargeFacing();
  }

  private enlargeFacing(): void {
    if (this.facing.length < 2 * this.heading.length)
      this.facing = copiedInto(new Float64Array(2 * this.heading.length), this.facing);
  }

  private workOutHeading(agent: number): void {
    this.heading[agent] = headingOf(this.facing[2 * agent], this.facing[2 * agent + 1]);
  }

  /** Its position and heading are still to be set. */
  private bear(cell: number): number {
    const { census, table } = this;
    this.meter.pay(COST.birth + table.columns.length * COST.entry);
    if (census.living >= MAX_AGENTS) throw tooManyAgents();
    if ((census.slots += this.slotsEach) > MEMORY.fields) throw tooManyFields();
    const agent = table.rows++;
    if (agent === table.capacity) this.reserve(agent + 1);
    this.id[agent] = census.nextId++;
    this.cell[agent] = cell;
    this.diedAt[agent] = 0;
    this.order[this.listed++] = agent;
    this.living++;
    census.living++;
    this.ranks?.change(agent, 1);
    if (this.isAskedByCell) this.occupants.add(agent, cell);
    return agent;
  }
}

function tooManyAgents(): Refusal {
  return new Refusal(`A model can have up to ${withCommas(MAX_AGENTS)} agents at a time.`);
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
