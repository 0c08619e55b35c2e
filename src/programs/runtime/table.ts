// The fields of all agents or cells of one type, with one array for each field.
import { BOOLEAN, isHandleOrNull, isOnly, NUMBER, type Type } from '../types.ts';
import type { Codes, Lexicon } from './lexicon.ts';

export interface Field {
  readonly name: string;
  readonly type: Type;
  /** It holds only text, which is stored as numbers of the `Lexicon`. */
  readonly isCoded: boolean;
}

type Values = Float64Array | Codes | unknown[];

/** Each sort of array has its own class, so that an engine knows what `values` holds without a check. */
export abstract class Column {
  readonly name: string;
  readonly type: Type;
  /** By handle. Generated code reads and writes it directly. */
  abstract values: Values;

  constructor({ name, type }: Field) {
    this.name = name;
    this.type = type;
  }

  get(handle: number): unknown {
    return this.values[handle];
  }

  /** The value must be of the column's type. */
  set(handle: number, value: unknown): void {
    this.values[handle] = Number(value);
  }

  abstract enlarge(capacity: number): void;

  /** Each class has its own loop, so that an engine meets one sort of array in it. */
  abstract keepOnly(rows: Int32Array): void;

  rearrange(from: ArrayLike<number>): void {
    const old = this.values;
    this.values = old.slice(0, 0);
    this.enlarge(from.length);
    const { values } = this;
    for (let handle = 0; handle < from.length; handle++) {
      if (from[handle] >= 0) values[handle] = old[from[handle]];
    }
  }
}

/** `larger`, with the values at its start. */
export function copiedInto<Numbers extends Float64Array | Int32Array | Uint8Array>(
  larger: Numbers,
  values: Numbers,
): Numbers {
  larger.set(values);
  return larger;
}

class NumberColumn extends Column {
  values = new Float64Array(0);

  enlarge(capacity: number): void {
    this.values = copiedInto(new Float64Array(capacity), this.values);
  }

  keepOnly(rows: Int32Array): void {
    const { values } = this;
    for (let to = 0; to < rows.length; to++) values[to] = values[rows[to]];
  }
}

class BooleanColumn extends Column {
  values = new Uint8Array(0);

  override get(handle: number): boolean {
    return this.values[handle] === 1;
  }

  enlarge(capacity: number): void {
    this.values = copiedInto(new Uint8Array(capacity), this.values);
  }

  keepOnly(rows: Int32Array): void {
    const { values } = this;
    for (let to = 0; to < rows.length; to++) values[to] = values[rows[to]];
  }
}

export class CodedColumn extends Column {
  values: Codes;
  private readonly lexicon: Lexicon;

  constructor(field: Field, lexicon: Lexicon) {
    super(field);
    this.lexicon = lexicon;
    this.values = lexicon.newCodes(0);
    lexicon.users.push(this);
  }

  override get(handle: number): string {
    return this.lexicon.texts[this.values[handle]];
  }

  override set(handle: number, value: unknown): void {
    const number = this.lexicon.numberOf(String(value));
    this.values[handle] = number;
  }

  enlarge(capacity: number): void {
    this.values = copiedInto(this.lexicon.newCodes(capacity), this.values);
  }

  keepOnly(rows: Int32Array): void {
    const { values } = this;
    for (let to = 0; to < rows.length; to++) values[to] = values[rows[to]];
  }
}

/** For a field that holds an agent or a cell, or else null, which it stores as −1. */
class HandleColumn extends Column {
  values = new Int32Array(0);

  override get(handle: number): number | null {
    return this.values[handle] < 0 ? null : this.values[handle];
  }

  override set(handle: number, value: unknown): void {
    this.values[handle] = Number(value ?? -1);
  }

  enlarge(capacity: number): void {
    this.values = copiedInto(new Int32Array(capacity).fill(-1), this.values);
  }

  keepOnly(rows: Int32Array): void {
    const { values } = this;
    for (let to = 0; to < rows.length; to++) values[to] = values[rows[to]];
    values.fill(-1, rows.length);
  }
}

class MixedColumn extends Column {
  // An array that has held null keeps one form in V8, whatever is put in it.
  values: unknown[] = [null].slice(1);

  override set(handle: number, value: unknown): void {
    this.values[handle] = value;
  }

  enlarge(capacity: number): void {
    while (this.values.length < capacity) this.values.push(null);
  }

  keepOnly(rows: Int32Array): void {
    const { values } = this;
    for (let to = 0; to < rows.length; to++) values[to] = values[rows[to]];
    values.fill(null, rows.length);
  }
}

function columnFor(field: Field, lexicon: Lexicon): Column {
  if (field.isCoded) return new CodedColumn(field, lexicon);
  if (isHandleOrNull(field.type)) return new HandleColumn(field);
  if (isOnly(field.type, NUMBER)) return new NumberColumn(field);
  return isOnly(field.type, BOOLEAN) ? new BooleanColumn(field) : new MixedColumn(field);
}

export class Table {
  readonly columns: readonly Column[];
  /** Those that may hold handles, data or text that counts as memory. */
  readonly referring: readonly Column[];
  /** Handles run from 0 up to this. */
  rows = 0;
  capacity = 0;

  constructor(fields: readonly Field[], lexicon: Lexicon) {
    this.columns = fields.map((field) => columnFor(field, lexicon));
    this.referring = this.columns.filter(
      (column) => column instanceof HandleColumn || column instanceof MixedColumn,
    );
  }

  growTo(rows: number, firstCapacity = 0): void {
    this.rows = rows;
    if (rows <= this.capacity) return;
    this.capacity = Math.max(rows, 2 * this.capacity, firstCapacity);
    for (const column of this.columns) column.enlarge(this.capacity);
  }

  /** Row `i` becomes what row `from[i]` was, or blank for −1. */
  rearrange(from: ArrayLike<number>): void {
    this.rows = this.capacity = from.length;
    for (const column of this.columns) column.rearrange(from);
  }

  /** Drops all rows but these, which are in rising order. */
  keepOnly(rows: Int32Array): void {
    this.rows = rows.length;
    for (const column of this.columns) column.keepOnly(rows);
  }
}
