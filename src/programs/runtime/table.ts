// The fields of all agents or cells of one type, with one array for each field.
import { BOOLEAN, isOnly, NUMBER, type Type } from '../types.ts';

export interface Field {
  readonly name: string;
  readonly type: Type;
}

type Values = Float64Array | Uint8Array | unknown[];

function valuesFor(type: Type, length: number): Values {
  if (isOnly(type, NUMBER)) return new Float64Array(length);
  if (isOnly(type, BOOLEAN)) return new Uint8Array(length);
  return Array.from<unknown>({ length }).fill(null);
}

export class Column implements Field {
  readonly name: string;
  readonly type: Type;
  /** By handle. Generated code reads and writes it directly. */
  values: Values;

  constructor({ name, type }: Field) {
    this.name = name;
    this.type = type;
    this.values = valuesFor(type, 0);
  }

  get(handle: number): unknown {
    return this.values instanceof Uint8Array ? this.values[handle] === 1 : this.values[handle];
  }

  /** The value must be of the column's type. */
  set(handle: number, value: unknown): void {
    if (Array.isArray(this.values)) this.values[handle] = value;
    else this.values[handle] = Number(value);
  }

  enlarge(capacity: number): void {
    const old = this.values;
    if (Array.isArray(old)) {
      while (old.length < capacity) old.push(null);
      return;
    }
    const larger =
      old instanceof Uint8Array ? new Uint8Array(capacity) : new Float64Array(capacity);
    larger.set(old);
    this.values = larger;
  }

  rearrange(from: ArrayLike<number>, capacity: number): void {
    const old = this.values;
    const values = valuesFor(this.type, capacity);
    for (let handle = 0; handle < from.length; handle++) {
      if (from[handle] >= 0) values[handle] = old[from[handle]];
    }
    this.values = values;
  }
}

export class Table {
  readonly columns: readonly Column[];
  /** Handles run from 0 up to this. */
  rows = 0;
  capacity = 0;

  constructor(fields: readonly Field[]) {
    this.columns = fields.map((field) => new Column(field));
  }

  growTo(rows: number): void {
    this.rows = rows;
    if (rows <= this.capacity) return;
    this.capacity = Math.max(rows, 2 * this.capacity);
    for (const column of this.columns) column.enlarge(this.capacity);
  }

  /** Row `i` becomes what row `from[i]` was, or blank for −1. */
  rearrange(from: ArrayLike<number>, capacity = from.length): void {
    this.rows = from.length;
    this.capacity = capacity;
    for (const column of this.columns) column.rearrange(from, capacity);
  }
}
