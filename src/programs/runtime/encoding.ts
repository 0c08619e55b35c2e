// A world's data as arrays of numbers.
//
// Each value is a tag and a number. Lists, records, sets and maps are numbered in the order in which
// they are first met, and their contents follow in that order: a count, and then the entries. So
// sharing and cycles are kept, and equal worlds are written alike.
import type { State } from '../../core/state/state.ts';
import { MAX_LIST_LENGTH, MAX_TEXT_LENGTH } from '../limits.ts';
import {
  BOOLEAN,
  COLOR,
  type DataShape,
  type HandleShape,
  isData,
  NULL,
  NUMBER,
  plain,
  type RecordShape,
  shapeOf,
  slotAt,
  TEXT,
  type Type,
  UNDEFINED,
} from '../types.ts';
import { MAX_COLOR } from './colors.ts';
import { type Fields, isRecord } from './copying.ts';
import { interned } from './interning.ts';
import type { Machine } from './machine.ts';
import type { SavedParts } from './savedParts.ts';

/** Saved files hold these. */
const TAG = { number: 0, boolean: 1, text: 2, null: 3, undefined: 4, handle: 5, data: 6, count: 7 };

const A_TEXT = plain(TEXT);

export const ANY_NUMBER = { min: -Infinity, max: Infinity };

export class Encoder {
  private readonly tags: number[] = [];
  private readonly numbers: number[] = [];
  private readonly texts = new Map<string, number>();
  private readonly data = new Map<object, { index: number; shape: DataShape }>();
  private readonly machine: Machine;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  write(value: unknown, type: Type): void {
    const shape = shapeOf(type);
    if (typeof value === 'number') this.put(shape ? TAG.handle : TAG.number, value);
    else if (typeof value === 'boolean') this.put(TAG.boolean, Number(value));
    else if (typeof value === 'string') {
      if (!this.texts.has(value)) this.texts.set(value, this.texts.size);
      this.put(TAG.text, this.texts.get(value));
    } else if (value && isData(shape)) {
      if (!this.data.has(value)) this.data.set(value, { index: this.data.size, shape });
      this.put(TAG.data, this.data.get(value)?.index);
    } else this.put(value === null ? TAG.null : TAG.undefined);
  }

  finish(prefix: string): State {
    for (const [data, { shape }] of this.data) this.writeInside(data, shape);
    const texts = [...this.texts.keys()];
    const letters = texts.join('');
    return {
      [`${prefix}tags`]: Uint8Array.from(this.tags),
      [`${prefix}values`]: Float64Array.from(this.numbers),
      [`${prefix}textLengths`]: Uint32Array.from(texts, ({ length }) => length),
      [`${prefix}texts`]: new Uint16Array(letters.length).map((_, index) =>
        letters.charCodeAt(index),
      ),
    };
  }

  private put(tag: number, number = 0): void {
    this.tags.push(tag);
    this.numbers.push(number);
  }

  private writeInside(data: object, shape: DataShape): void {
    if (shape.kind === 'list' && Array.isArray(data)) {
      this.put(TAG.count, data.length);
      data.forEach((entry, index) => this.write(entry, slotAt(shape, index).type));
    } else if (shape.kind === 'set' && data instanceof Set) {
      this.put(TAG.count, data.size);
      for (const entry of data) this.write(entry, shape.entry.type);
    } else if (shape.kind === 'map' && data instanceof Map) {
      this.put(TAG.count, data.size);
      for (const [key, entry] of data) {
        this.write(key, shape.key.type);
        this.write(entry, shape.entry.type);
      }
    } else if (shape.kind === 'record' && isRecord(data)) {
      const keyOf = (name: string): string => this.machine.keys.get(name) ?? '';
      const fields = [...shape.fields]
        .filter(([name]) => keyOf(name) in data)
        .sort(([one], [other]) => (one < other ? -1 : 1));
      this.put(TAG.count, fields.length);
      for (const [name, { type }] of fields) {
        this.write(name, A_TEXT);
        this.write(data[keyOf(name)], type);
      }
    }
  }
}

/** Checks every value against the type of its place, since generated code trusts those types. */
export class Decoder {
  private readonly tags: Uint8Array;
  private readonly numbers: Float64Array;
  private readonly texts: string[] = [];
  private readonly data: { value: object; shape: DataShape }[] = [];
  private readonly machine: Machine;
  private readonly fail: (problem: string) => never;
  private at = 0;

  constructor(machine: Machine, state: SavedParts) {
    this.machine = machine;
    this.fail = (problem) => state.refuse('values', `does not fit the program: ${problem}`);
    this.tags = state.array('tags', Uint8Array);
    this.numbers = state.array('values', Float64Array, {
      ...ANY_NUMBER,
      missing: true,
      length: this.tags.length,
    });
    const lengths = state.array('textLengths', Uint32Array, {
      max: Math.max(MAX_TEXT_LENGTH, machine.blueprint.source.length),
    });
    const letters = state.array('texts', Uint16Array, {
      length: lengths.reduce((sum, length) => sum + length, 0),
    });
    let start = 0;
    for (const length of lengths) {
      const units = letters.subarray(start, (start += length));
      this.texts.push(interned(Array.from(units, (unit) => String.fromCharCode(unit)).join('')));
    }
  }

  read(type: Type): unknown {
    const tag = this.tags[this.at];
    const number = this.numbers[this.at++];
    const shape = shapeOf(type);
    if (tag === TAG.number && type.plain & NUMBER) return number;
    if (tag === TAG.boolean && type.plain & BOOLEAN) return number !== 0;
    if (tag === TAG.text && type.plain & TEXT && this.texts[number]?.length <= MAX_TEXT_LENGTH)
      return this.texts[number];
    if (tag === TAG.null && type.plain & NULL) return null;
    if (tag === TAG.undefined && type.plain & UNDEFINED) return undefined;
    if (tag === TAG.handle && shape?.kind === 'handle' && this.isHandle(shape, number))
      return number | 0;
    if (tag === TAG.data && isData(shape)) {
      if (number === this.data.length) this.data.push({ value: blank(shape), shape });
      if (this.data[number]?.shape === shape) return this.data[number].value;
    }
    return this.fail(`value ${this.at} is not of the sort that belongs there`);
  }

  finish(): void {
    for (const { value, shape } of this.data) this.readInside(value, shape);
    if (this.at !== this.tags.length) this.fail('it holds values that belong nowhere');
  }

  private isHandle(shape: HandleShape, handle: number): boolean {
    if (shape === COLOR) return Number.isInteger(handle) && handle >= 0 && handle <= MAX_COLOR;
    return this.machine.exists(this.machine.ownerOf(shape), handle);
  }

  private readInside(data: object, shape: DataShape): void {
    const count = this.tags[this.at] === TAG.count ? this.numbers[this.at++] : NaN;
    const fixed = shape.kind === 'list' ? shape.positions?.length : undefined;
    if (
      !Number.isInteger(count) ||
      count < 0 ||
      count > MAX_LIST_LENGTH ||
      count !== (fixed ?? count)
    ) {
      this.fail(`value ${this.at} is not a possible length`);
    }
    if (shape.kind === 'record' && isRecord(data)) return this.readFields(data, shape, count);
    for (let index = 0; index < count; index++) {
      if (shape.kind === 'list' && Array.isArray(data))
        data.push(this.read(slotAt(shape, index).type));
      else if (shape.kind === 'set' && data instanceof Set) data.add(this.read(shape.entry.type));
      else if (shape.kind === 'map' && data instanceof Map)
        data.set(this.read(shape.key.type), this.read(shape.entry.type));
    }
  }

  private readFields(record: Fields, shape: RecordShape, count: number): void {
    const values = new Map<string, unknown>();
    for (let index = 0; index < count; index++) {
      const name = (this.tags[this.at] === TAG.text && this.texts[this.numbers[this.at++]]) || '';
      const slot =
        shape.fields.get(name) ??
        this.fail('a record has a field that the program does not give it');
      values.set(name, this.read(slot.type));
    }
    for (const [name, { type }] of shape.fields) {
      if (values.has(name)) record[this.machine.keys.get(name) ?? ''] = values.get(name);
      else if (!(type.plain & UNDEFINED)) this.fail('a record lacks a field');
    }
  }
}

function blank({ kind }: DataShape): object {
  return kind === 'list' ? [] : kind === 'set' ? new Set() : kind === 'map' ? new Map() : {};
}
