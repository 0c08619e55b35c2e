// Where the agents of one kind are and which way they face, and the indexes that find them by place.
import { headingOf, wrapped } from '../../core/maths/headings.ts';
import { Refusal } from '../host.ts';
import { COST } from '../limits.ts';
import { found } from './found.ts';
import { checkPosition, type Grid } from './grid.ts';
import type { Meter } from './meter.ts';
import { Nearby } from './nearby.ts';
import { Occupants } from './occupants.ts';
import { copiedInto, type Table } from './table.ts';
import { CELL_BITS, CENTRED } from './where.ts';

export class Bodies {
  /** These two are out of date for one that is `CENTRED`: see `workOutPlaces`. */
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  /** NaN for one that has faced something since it was last read: see `workOutHeading`. */
  heading: Float64Array = new Float64Array(0);
  /** The way that each last faced, east beside north. The angle takes long, and often goes unread. */
  facing: Float64Array = new Float64Array(0);
  /** These two are as in the `OwnerPlan`. Set them before any birth. */
  needsPlaces = false;
  faces = false;
  /** Each one's word, as `where.ts` describes it. */
  where: Int32Array = new Int32Array(0);
  /** Its first `listed` entries are those that were alive at some time in this step. */
  order: Int32Array = new Int32Array(0);
  listed = 0;
  readonly table: Table;

  /** Up to date while `isFiled`. */
  occupants = new Occupants(0, 0);
  readonly nearby: Nearby;
  protected isFiled = false;
  /** Between `expectNoAsking` and `expectAsking`: the moves that are still filed one at a time. */
  private singleMoves = 0;
  /** Between steps: whether any agent may be `CENTRED`. */
  protected hasCentred = false;
  /** Between steps: whether any heading may be NaN. */
  protected hasFaced = false;

  protected readonly grid: Grid;
  protected readonly meter: Meter;

  constructor(table: Table, grid: Grid, census: { readonly capacity: number }, meter: Meter) {
    this.table = table;
    this.grid = grid;
    this.meter = meter;
    this.nearby = new Nearby(this, grid, census);
  }

  /** Starts to keep `occupants`, once the grid is laid out and before any birth. */
  watchCells(): void {
    this.isFiled = true;
    this.occupants = new Occupants(this.grid.cells, this.table.capacity);
  }

  /**
   * For a loop that moves agents and never asks a cell for them. If many move, it is quicker to file
   * them all afterwards than one at a time.
   */
  expectNoAsking(): void {
    this.singleMoves = 8 + (this.listed >> 4);
  }

  expectAsking(): void {
    this.singleMoves = 0;
    if (!this.isFiled) this.file();
  }

  /** Gives a living agent that has moved its new word, and keeps `occupants` up. */
  changeCell(agent: number, word: number): void {
    const from = this.where[agent] & CELL_BITS;
    this.where[agent] = word;
    if (this.isFiled === true) this.refile(agent, from, word & CELL_BITS);
  }

  moveTo(agent: number, toX: number, toY: number): boolean {
    if (this.where[agent] < 0) refuseDead('move');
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
    this.changeCell(agent, (y | 0) * grid.width + (x | 0));
    if (this.nearby.isInUse) this.nearby.move(agent);
    return true;
  }

  turnTo(agent: number, heading: number): void {
    this.heading[agent] = wrapped(heading, 360);
  }

  workOutHeading(agent: number): void {
    if (this.heading[agent] >= 0) return;
    this.heading[agent] = headingOf(this.facing[2 * agent], this.facing[2 * agent + 1]);
  }

  /** Call this before reading `heading` as a whole. */
  workOutHeadings(): void {
    if (!this.hasFaced) return;
    for (let agent = 0; agent < this.table.rows; agent++) this.workOutHeading(agent);
    this.hasFaced = false;
  }

  /** Call this before reading `x` or `y`. In a program that reads them, no agent is ever `CENTRED`. */
  workOutPlaces(): void {
    if (!this.hasCentred) return;
    const { where, x, y } = this;
    const { width } = this.grid;
    for (let agent = 0; agent < this.table.rows; agent++) {
      if (!(where[agent] & CENTRED)) continue;
      const cell = where[agent] & CELL_BITS;
      const row = (cell / width) | 0;
      x[agent] = cell - row * width + 0.5;
      y[agent] = row + 0.5;
      where[agent] &= ~CENTRED;
    }
    this.hasCentred = false;
  }

  /** Puts the agents on a cell in `found` from `top`, in order of birth, and returns the first. */
  findIn(cell: number, top: number): number {
    const count = this.occupants.gather(cell, 0);
    this.meter.pay(COST.search + 5 * count * COST.entry);
    found.putSorted(count, top);
    return found.handles[top];
  }

  /** Gives an agent the place and heading of another. Its word is the caller's to copy. */
  protected copyBody(from: number, to: number): void {
    if (this.faces === true) this.workOutHeading(from);
    this.heading[to] = this.heading[from];
    if (this.where[from] & CENTRED) return;
    this.x[to] = this.x[from];
    this.y[to] = this.y[from];
  }

  protected enlarge(capacity: number): void {
    this.x = copiedInto(new Float64Array(capacity), this.x);
    this.y = copiedInto(new Float64Array(capacity), this.y);
    this.heading = copiedInto(new Float64Array(capacity), this.heading);
    this.where = copiedInto(new Int32Array(capacity), this.where);
    this.order = copiedInto(new Int32Array(capacity), this.order);
    if (this.faces) this.facing = copiedInto(new Float64Array(2 * capacity), this.facing);
    if (this.occupants.size > 0) this.occupants.enlarge(capacity);
    this.nearby.enlarge(capacity);
  }

  /** Empties `occupants`, and stops keeping it up. */
  protected unfile(): void {
    if (this.isFiled) this.occupants.clear(this.order, this.listed, this.where);
    this.isFiled = false;
  }

  /** Fills `occupants` again, if the program asks for it. */
  protected file(): void {
    this.isFiled = this.occupants.size > 0;
    if (this.isFiled) this.occupants.fill(this.order, this.listed, this.where);
  }

  private refile(agent: number, from: number, to: number): void {
    this.occupants.leave(agent, from);
    this.occupants.arrive(agent, to);
    if (this.singleMoves > 0 && --this.singleMoves === 0) this.unfile();
  }
}

export function refuseDead(verb: string): never {
  throw new Refusal(
    `This agent has died, so it cannot ${verb}. Check \`alive\` first, or \`continue\` after \`die()\`.`,
  );
}
