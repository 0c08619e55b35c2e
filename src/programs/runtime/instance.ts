import type { FieldColumn } from '../../core/census.ts';
import type { State } from '../../core/state/state.ts';
import { ProgramFault } from '../errors.ts';
import { Refusal } from '../host.ts';
import { ALLOWANCE, MEMORY } from '../limits.ts';
import type {
  Crowd,
  FieldValue,
  Instance,
  Links,
  LogLine,
  Look,
  ParameterValue,
  ParameterValues,
  Start,
} from '../program.ts';
import type { Blueprint, Compiled, StatementPlan } from './blueprint.ts';
import { describe } from './describing.ts';
import { faultFrom } from './faults.ts';
import { dropDead, renumber, survey } from './heap.ts';
import { type Kind, tooManyFields } from './kind.ts';
import { Machine } from './machine.ts';
import { checkedValues } from './parameters.ts';
import { SavedParts } from './savedParts.ts';
import { load, save } from './saving.ts';
import type { Column } from './table.ts';

/** More slots than all the text that a program can hold without having made it. */
const UNCOUNTED = 1_000_000;

/** A small world can leave more of its dead lying, since it stays in the processor's cache anyway. */
const deadSlotsAllowed = (slots: number): number => 4096 + slots / 2 + Math.min(slots, 50_000);

/** Runs a program's generated functions, each within its allowance. */
export class RunningProgram implements Instance {
  private readonly blueprint: Blueprint;
  private readonly machine: Machine;
  private readonly compiled: Compiled;
  private readonly prefix: string;
  private values: readonly ParameterValue[];
  /** The world's data takes no more slots than this. It is measured only when this passes the limit. */
  private mostSlots = UNCOUNTED;
  /** The slots of the agents that have died since rows were last freed. */
  private deadSlots = 0;

  constructor(
    blueprint: Blueprint,
    build: (machine: Machine) => Compiled,
    start: Start,
    state?: State,
  ) {
    this.blueprint = blueprint;
    this.prefix = start.prefix ?? 'program.';
    this.values = checkedValues(blueprint.parameters, start.parameters ?? {}, []);
    this.machine = new Machine(blueprint, start);
    this.compiled = build(this.machine);
    this.compiled.tune(this.values);
    if (state) this.restore(state);
    else this.startAfresh();
  }

  get tick(): number {
    return this.machine.tick;
  }

  set tick(tick: number) {
    this.machine.tick = tick;
  }

  get stopped(): string | undefined {
    return this.machine.stopped;
  }

  get log(): readonly LogLine[] {
    return this.machine.log;
  }

  get grid(): Instance['grid'] {
    return this.machine.grid;
  }

  setParameters(given: ParameterValues): void {
    const before = this.values;
    this.values = checkedValues(this.blueprint.parameters, given, before);
    this.compiled.tune(this.values);
    const changed = (index: number): boolean => this.values[index] !== before[index];
    this.change(ALLOWANCE.setup, () =>
      this.runStatements(
        ({ sort, parameters }) => sort.startsWith('derived') && parameters.some(changed),
      ),
    );
  }

  setup(): void {
    const { setup, setupCell } = this.compiled.entries;
    const { tables } = this.machine;
    const cell = this.blueprint.host?.cell;
    this.change(ALLOWANCE.setup, () => {
      if (cell) setupCell?.(0, tables[this.ownerNamed(cell)].rows);
      setup?.(0, tables[0].rows);
    });
  }

  // Written out without `change`, since a trial with one robot takes millions of these a second.
  step(first = 0, end = this.machine.tables[0].rows): void {
    const { entries } = this.compiled;
    this.begin(ALLOWANCE.step);
    try {
      entries.beforeStep?.(0, 0);
      entries.step?.(first, end);
      this.settle();
    } catch (error) {
      throw faultFrom(this.machine, error);
    }
    this.machine.tick++;
  }

  grow(type: string): void {
    const owner = this.ownerNamed(type);
    const first = this.machine.tables[owner].rows;
    this.change(ALLOWANCE.setup, () => {
      this.followLab(owner);
      this.welcome(owner, [[first, this.machine.tables[owner].rows]]);
    });
  }

  rearrange(type: string, from: ArrayLike<number>): void {
    const owner = this.ownerNamed(type);
    this.machine.tables[owner].rearrange(from);
    renumber(this.machine, this.compiled, new Map([[owner, from]]));
    const newcomers: [number, number][] = [];
    for (let handle = 0; handle < from.length; handle++)
      if (from[handle] < 0) newcomers.push([handle, handle + 1]);
    this.change(ALLOWANCE.setup, () => {
      this.followLab(owner);
      this.welcome(owner, newcomers);
    });
  }

  measure(onFault?: (fault: ProgramFault) => void): Record<string, number> {
    const valueOf = (index: number): number => {
      try {
        return this.look(this.compiled.metrics[index]);
      } catch (error) {
        if (!onFault || !(error instanceof ProgramFault)) throw error;
        onFault(error);
        return NaN;
      }
    };
    return Object.fromEntries(this.blueprint.metrics.map((name, index) => [name, valueOf(index)]));
  }

  inspect(owner: string, handle: number): { name: string; text: string }[] {
    const index = this.ownerNamed(owner);
    if (!this.machine.exists(index, handle)) return [];
    return this.machine.tables[index].columns.map((column) => ({
      name: column.name,
      text: describe(this.machine, column.get(handle), column.type),
    }));
  }

  colors(owner: string): Int32Array | undefined {
    return this.column('colors', owner, (rows) => new Int32Array(rows).fill(-1));
  }

  sizes(owner: string): Float64Array | undefined {
    return this.column('sizes', owner, (rows) => new Float64Array(rows));
  }

  shapes(owner: string): Uint8Array | undefined {
    return this.column('shapes', owner, (rows) => new Uint8Array(rows));
  }

  links(owner: string): Links | undefined {
    const index = this.lookIndex('links', owner);
    if (index < 0) return undefined;
    const to = this.blueprint.looks[index].to ?? this.ownerNamed(owner);
    const ends: number[] = [];
    this.lookAtEach(index, ends);
    return { to: this.blueprint.owners[to].name, ends: Int32Array.from(ends) };
  }

  crowd(name: string): Crowd {
    const kind = this.kindNamed(name);
    kind.workOutPlaces();
    return {
      handles: kind.order.subarray(0, kind.listed),
      id: kind.id,
      x: kind.x,
      y: kind.y,
      get heading() {
        kind.workOutHeadings();
        return kind.heading;
      },
    };
  }

  field(owner: string, name: string): FieldColumn {
    const column = this.columnNamed(owner, name);
    return {
      rows: this.machine.tables[this.ownerNamed(owner)].rows,
      holdsThings: column.type.shape !== undefined,
      get: (handle) => column.get(handle),
    };
  }

  setField(owner: string, name: string, handles: Iterable<number>, value: FieldValue): void {
    const column = this.columnNamed(owner, name);
    for (const handle of handles) column.set(handle, value);
  }

  addAgent(name: string): number {
    const kind = this.kindNamed(name);
    this.change(ALLOWANCE.step, () => {
      const agent = kind.createOne(this.machine.stream);
      this.compiled.starts[this.ownerNamed(name)](agent, agent + 1);
    });
    return kind.order[kind.listed - 1];
  }

  moveAgent(name: string, handle: number, x: number, y: number, heading?: number): void {
    const kind = this.kindNamed(name);
    kind.moveTo(handle, x, y);
    if (heading !== undefined) kind.turnTo(handle, heading);
  }

  removeAgents(name: string, handles: Iterable<number>): void {
    const kind = this.kindNamed(name);
    this.change(ALLOWANCE.step, () => {
      for (const handle of handles) kind.die(handle);
    });
  }

  act(index: number): void {
    this.change(ALLOWANCE.setup, this.compiled.actions[index]);
  }

  resume(): void {
    this.machine.stopped = undefined;
  }

  snapshot(): State {
    return save(this.machine, this.compiled, this.prefix);
  }

  private startAfresh(): void {
    const { machine, compiled } = this;
    const unstarted = new Set(machine.tables.keys());
    const startFields = (owner: number): void => {
      if (unstarted.delete(owner)) compiled.starts[owner](0, machine.tables[owner].rows);
    };
    this.change(ALLOWANCE.setup, () => {
      unstarted.forEach((owner) => this.followLab(owner));
      this.blueprint.statements.forEach(({ fieldOwners }, index) => {
        fieldOwners.forEach(startFields);
        compiled.statements[index]();
      });
    });
    this.change(ALLOWANCE.setup, () => unstarted.forEach(startFields));
  }

  private restore(state: State): void {
    this.change(ALLOWANCE.setup, () => {
      this.blueprint.owners.forEach((_, owner) => this.followLab(owner));
      this.runStatements(({ sort }) => sort !== 'state');
    });
    load(this.machine, this.compiled, new SavedParts(state, this.prefix));
    this.mostSlots = UNCOUNTED + survey(this.machine, this.compiled).slots;
    this.change(ALLOWANCE.setup, () => this.runStatements(({ sort }) => sort === 'derived'));
  }

  private ownerNamed(name: string): number {
    const owner = this.blueprint.owners.findIndex((plan) => plan.name === name);
    if (owner < 0) throw new Error(`The program has no agents or cells called ${name}.`);
    return owner;
  }

  private kindNamed(name: string): Kind {
    const kind = this.machine.kindOf(this.ownerNamed(name));
    if (!kind) throw new Error(`${name} is not a kind of agent.`);
    return kind;
  }

  private columnNamed(owner: string, name: string): Column {
    const { columns } = this.machine.tables[this.ownerNamed(owner)];
    const column = columns.find((each) => each.name === name);
    if (!column) throw new Error(`${owner} have no field ${name}.`);
    return column;
  }

  private runStatements(wanted: (plan: StatementPlan) => boolean): void {
    this.blueprint.statements.forEach(
      (plan, index) => wanted(plan) && this.compiled.statements[index](),
    );
  }

  /** Gives one of the lab's types as many rows as the lab has handles. */
  private followLab(owner: number): void {
    const { host, owners } = this.blueprint;
    if (!host) return;
    const table = this.machine.tables[owner];
    const rows = host.types[owners[owner].name].count(this.machine.world);
    if (rows * table.columns.length > MEMORY.fields) throw tooManyFields();
    table.growTo(rows);
  }

  /** All newcomers get their fields before any `setup` runs, since one may read another's. */
  private welcome(owner: number, ranges: readonly (readonly [number, number])[]): void {
    const { host, owners } = this.blueprint;
    const { starts, entries } = this.compiled;
    for (const [first, end] of ranges) starts[owner](first, end);
    for (const [first, end] of ranges) {
      if (owners[owner].name === host?.cell) entries.setupCell?.(first, end);
      if (owner === 0 && host?.setup === 'each') entries.setup?.(first, end);
    }
  }

  private begin(allowance: number): void {
    const { tables, kinds, grid, census, meter } = this.machine;
    let population = grid.cells + census.living;
    if (kinds.length === 0 && grid.cells === 0)
      for (let owner = 0; owner < tables.length; owner++) population += tables[owner].rows;
    meter.begin(allowance + population * ALLOWANCE.eachAgentOrCell);
  }

  /** Tidies up after the world has changed, and checks that it is not too large. */
  private settle(): void {
    const { machine } = this;
    let buried = 0;
    for (let index = 0; index < machine.kinds.length; index++)
      buried += machine.kinds[index].buryDead();
    this.mostSlots += machine.meter.made + buried;
    this.deadSlots += buried;
    if (this.mostSlots > MEMORY.world) this.measureWorld();
    // Freeing rows takes time in proportion to the world, so it waits until that many have died.
    if (buried > 0 && this.deadSlots > deadSlotsAllowed(machine.census.slots)) {
      this.deadSlots = 0;
      dropDead(machine, this.compiled);
    }
  }

  private measureWorld(): void {
    const { slots } = survey(this.machine, this.compiled);
    this.mostSlots = UNCOUNTED + slots;
    if (slots > MEMORY.world) {
      throw new Refusal(
        "The program's lists, records, sets and maps hold more than 128 MB. Look for one that grows on every step.",
      );
    }
  }

  private change(allowance: number, run: () => void): void {
    this.look(() => {
      run();
      this.settle();
    }, allowance);
  }

  private look<Result>(run: () => Result, allowance = ALLOWANCE.look): Result {
    this.begin(allowance);
    try {
      return run();
    } catch (error) {
      throw faultFrom(this.machine, error);
    }
  }

  private lookIndex(look: Look, name: string): number {
    const owner = this.ownerNamed(name);
    return this.blueprint.looks.findIndex((plan) => plan.look === look && plan.owner === owner);
  }

  private lookAtEach(index: number, results: ArrayLike<number>): void {
    const { rows } = this.machine.tables[this.blueprint.looks[index].owner];
    this.look(() => this.compiled.looks[index](0, rows, results));
  }

  private column<Values extends Int32Array | Float64Array | Uint8Array>(
    look: Look,
    owner: string,
    make: (rows: number) => Values,
  ): Values | undefined {
    const index = this.lookIndex(look, owner);
    if (index < 0) return undefined;
    const values = make(this.machine.tables[this.ownerNamed(owner)].rows);
    this.lookAtEach(index, values);
    return values;
  }
}
