// Walks all the data of a world: to measure it, to renumber the handles in it, and to drop the dead.
import {
  COLOR,
  type DataShape,
  type HandleShape,
  isData,
  NOTHING,
  shapeOf,
  slotAt,
  type Type,
} from '../types.ts';
import type { Compiled } from './blueprint.ts';
import { isRecord, slotsOfData } from './copying.ts';
import type { Machine } from './machine.ts';
import { slotsOfText } from './meter.ts';

/** Gives the handle to put in place of one that is met. */
type Renumber = (shape: HandleShape, handle: number) => number | null;

class Walk {
  slots = 0;
  private readonly seen = new Set<unknown>();
  /** A queue rather than recursion, since a linked list may be very deep. */
  private readonly waiting: (() => void)[] = [];
  private readonly machine: Machine;
  private readonly renumber: Renumber;

  constructor(machine: Machine, renumber: Renumber) {
    this.machine = machine;
    this.renumber = renumber;
  }

  /** Walks the variables, and the fields of every row that `isRoot`. */
  run(compiled: Compiled, isRoot: (owner: number, row: number) => boolean): void {
    const { blueprint, tables } = this.machine;
    compiled.setVariables(
      compiled.getVariables().map((value, index) => this.visit(value, blueprint.variables[index])),
    );
    tables.forEach(({ referring, rows }, owner) => {
      if (referring.length === 0) return;
      for (let row = 0; row < rows; row++) if (isRoot(owner, row)) this.visitRow(owner, row);
    });
    for (let next = this.waiting.pop(); next; next = this.waiting.pop()) next();
  }

  addRow(owner: number, row: number): void {
    this.waiting.push(() => this.visitRow(owner, row));
  }

  private visitRow(owner: number, row: number): void {
    for (const column of this.machine.tables[owner].referring)
      column.set(row, this.visit(column.get(row), column.type));
  }

  private visit(value: unknown, type: Type): unknown {
    const shape = shapeOf(type);
    if (typeof value === 'number')
      return shape?.kind === 'handle' && shape !== COLOR ? this.renumber(shape, value) : value;
    if (!value || value === true || this.seen.has(value)) return value;
    this.seen.add(value);
    if (typeof value === 'string') this.slots += slotsOfText(value);
    else if (isData(shape)) {
      this.slots += slotsOfData(value);
      this.waiting.push(() => this.visitInside(value, shape));
    }
    return value;
  }

  private visitInside(data: object, shape: DataShape): void {
    if (shape.kind === 'list' && Array.isArray(data)) {
      for (let index = 0; index < data.length; index++)
        data[index] = this.visit(data[index], slotAt(shape, index).type);
    } else if (shape.kind === 'record' && isRecord(data)) {
      for (const [name, { type }] of shape.fields) {
        const key = this.machine.keys.get(name) ?? '';
        if (key in data) data[key] = this.visit(data[key], type);
      }
    } else if (data instanceof Set || data instanceof Map) {
      const keyType =
        shape.kind === 'map' ? shape.key.type : shape.kind === 'set' ? shape.entry.type : NOTHING;
      const entries: [unknown, unknown][] = [...data.entries()];
      data.clear();
      for (const [oldKey, entry] of entries) {
        const key = this.visit(oldKey, keyType);
        // An agent that the lab has removed takes its entry with it.
        if (key === null && oldKey !== null) continue;
        if (data instanceof Set) data.add(key);
        else if (shape.kind === 'map') data.set(key, this.visit(entry, shape.entry.type));
      }
    }
  }
}

/** The slots that the world's data takes, and by kind, the dead agents that it still refers to. */
export function survey(
  machine: Machine,
  compiled: Compiled,
): { slots: number; remembered: Set<number>[] } {
  const remembered = machine.kinds.map(() => new Set<number>());
  const isAlive = (owner: number, row: number): boolean =>
    machine.kindOf(owner)?.isAlive(row) ?? true;
  const walk: Walk = new Walk(machine, (shape, handle) => {
    const owner = machine.ownerOf(shape);
    if (isAlive(owner, handle) || remembered[owner - 1].has(handle)) return handle;
    remembered[owner - 1].add(handle);
    walk.slots += machine.kinds[owner - 1].slotsEach;
    walk.addRow(owner, handle);
    return handle;
  });
  walk.run(compiled, isAlive);
  return { slots: walk.slots, remembered };
}

/** After rows have moved: for each owner given, row `i` was `from[i]`. */
export function renumber(
  machine: Machine,
  compiled: Compiled,
  moves: ReadonlyMap<number, ArrayLike<number>>,
): void {
  const tables = new Map<HandleShape, number[]>();
  for (const [owner, from] of moves) {
    const { shape, referredTo } = machine.blueprint.owners[owner];
    if (!referredTo) continue;
    const to: number[] = [];
    for (let row = 0; row < from.length; row++) if (from[row] >= 0) to[from[row]] = row;
    tables.set(shape, to);
  }
  if (tables.size === 0) return;
  const moved: Renumber = (shape, handle) =>
    tables.has(shape) ? (tables.get(shape)?.[handle] ?? null) : handle;
  new Walk(machine, moved).run(compiled, () => true);
}

/** Frees the rows of the dead agents that nothing refers to. No program can tell that it was done. */
export function dropDead(machine: Machine, compiled: Compiled): void {
  const { kinds, blueprint } = machine;
  if (kinds.every(({ living, table }) => living === table.rows)) return;
  const remembered = blueprint.owners.slice(1).some(({ referredTo }) => referredTo)
    ? survey(machine, compiled).remembered
    : [];
  const moves = new Map<number, Int32Array>();
  kinds.forEach((kind, index) => {
    const living = kind.order.subarray(0, kind.listed);
    const kept = remembered[index]?.size
      ? Int32Array.from([...living, ...remembered[index]]).sort()
      : living.slice();
    if (kept.length === kind.table.rows) return;
    kind.keepOnly(kept);
    moves.set(index + 1, kept);
  });
  renumber(machine, compiled, moves);
}
