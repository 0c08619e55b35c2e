// A model's agents of one kind. A handle is a row of the columns, and rows are in order of birth.
// The dead keep their rows until `keepOnly` renumbers the rest, which happens only between steps.
import { withCommas } from '../../core/text/numbers.ts';
import { randomFraction, type Stream } from '../../core/maths/random.ts';
import { Refusal } from '../host.ts';
import { COST, MAX_AGENTS, MEMORY } from '../limits.ts';
import { Bodies, refuseDead } from './bodies.ts';
import { copyData } from './copying.ts';
import { found } from './found.ts';
import type { Grid } from './grid.ts';
import type { Meter } from './meter.ts';
import { Ranks } from './ranks.ts';
import { copiedInto, type Table } from './table.ts';
import { CELL_BITS, DEAD } from './where.ts';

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

export class Kind extends Bodies {
  id: Float64Array = new Float64Array(0);
  /** For the dead: what `deaths` was just after they died, or 0 after `keepOnly` or a restore. */
  diedAt: Int32Array = new Int32Array(0);
  deaths = 0;
  living = 0;
  readonly slotsEach: number;
  /** Made when first needed. */
  private ranks: Ranks | undefined;
  private readonly census: Census;

  constructor(table: Table, grid: Grid, census: Census, meter: Meter) {
    super(table, grid, census, meter);
    this.census = census;
    this.slotsEach = BODY_SLOTS + table.columns.length;
  }

  isAlive(agent: number): boolean {
    return this.where[agent] >= 0;
  }

  nth(index: number): number {
    if (this.living === this.listed) return this.order[index];
    this.ranks ??= new Ranks(
      this.table.capacity,
      (agent) => agent < this.table.rows && this.isAlive(agent),
    );
    return this.ranks.nth(index);
  }

  /** Puts the living in `found` from `top`, and returns where they end. */
  copyLiving(top: number): number {
    const { order, listed, where } = this;
    found.reserve(top + listed);
    if (listed === this.living && listed > FEW_TO_COPY)
      found.handles.set(order.subarray(0, listed), top);
    else {
      for (let at = 0, end = top | 0; at < listed; at++) {
        const agent = order[at];
        found.handles[end] = agent;
        end = (end + (~where[agent] >>> 31)) | 0;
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
    if (this.where[parent] < 0) refuseDead('hatch');
    const child = this.bear(this.where[parent]);
    this.copyBody(parent, child);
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
    const word = this.where[agent];
    if (word < 0) return;
    this.where[agent] = word | DEAD;
    this.diedAt[agent] = ++this.deaths;
    this.living--;
    this.census.living--;
    this.ranks?.change(agent, -1);
    if (this.isFiled) this.occupants.leave(agent, word & CELL_BITS);
    if (this.nearby.isInUse) this.nearby.remove(agent);
  }

  /** Ends a step: loops need no longer pass over those that died in it. Returns their slots. */
  buryDead(): number {
    const { order, listed, where } = this;
    this.hasCentred = !this.needsPlaces;
    this.hasFaced = this.faces;
    if (this.nearby.isInUse) this.nearby.endStep();
    if (listed === this.living) return 0;
    for (let at = 0, end = 0; at < listed; at++) {
      const agent = order[at];
      order[end] = agent;
      end = (end + (~where[agent] >>> 31)) | 0;
    }
    this.listed = this.living;
    const slots = (listed - this.living) * this.slotsEach;
    this.census.slots -= slots;
    return slots;
  }

  /** Drops all rows but these, which are in rising order and include all the living. */
  keepOnly(agents: Int32Array): void {
    const { id, where } = this;
    const { rows } = this.table;
    this.unfile();
    for (let to = 0; to < agents.length; to++) {
      const from = agents[to];
      this.copyBody(from, to);
      id[to] = id[from];
      where[to] = where[from];
    }
    this.deaths = 0;
    this.diedAt.fill(0, 0, agents.length);
    this.table.keepOnly(agents);
    this.relist();
    this.nearby.renumber(rows);
  }

  /** Makes room for the rows of a saved state. Call `settleIn` when they are filled. */
  reserve(rows: number): void {
    this.table.growTo(rows, FIRST_CAPACITY);
    const { capacity } = this.table;
    if (capacity === this.id.length) return;
    this.census.capacity += capacity - this.id.length;
    this.id = copiedInto(new Float64Array(capacity), this.id);
    this.diedAt = copiedInto(new Int32Array(capacity), this.diedAt);
    this.ranks = undefined;
    this.enlarge(capacity);
  }

  /** Puts the rows of a saved state on the grid. `alive` has a 1 for each of the living. */
  settleIn(alive: Uint8Array): void {
    const { x, y, where } = this;
    const { width } = this.grid;
    for (let agent = 0; agent < alive.length; agent++)
      where[agent] = ((y[agent] | 0) * width + (x[agent] | 0)) | (alive[agent] ? 0 : DEAD);
    this.relist();
  }

  /** Works out who is alive and where, when the rows are new and `occupants` is empty. */
  private relist(): void {
    const { where, order } = this;
    let listed = 0;
    for (let agent = 0; agent < this.table.rows; agent++)
      if (where[agent] >= 0) order[listed++] = agent;
    this.living = this.listed = listed;
    this.ranks = undefined;
    this.file();
  }

  /** Its position and heading are still to be set. */
  private bear(word: number): number {
    const { census, table } = this;
    this.meter.pay(COST.birth + table.columns.length * COST.entry);
    if (census.living >= MAX_AGENTS) throw tooManyAgents();
    if ((census.slots += this.slotsEach) > MEMORY.fields) throw tooManyFields();
    const agent = table.rows++;
    if (agent === table.capacity) this.reserve(agent + 1);
    this.id[agent] = census.nextId++;
    this.where[agent] = word;
    this.order[this.listed++] = agent;
    this.living++;
    census.living++;
    this.ranks?.change(agent, 1);
    if (this.isFiled) this.occupants.arrive(agent, word & CELL_BITS);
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
