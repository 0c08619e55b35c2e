// A lab declares the parts of its state once, with these. Saving, restoring, checking a state from
// a file and working out its size all follow from that declaration.
import { InputError, quoted } from '../errors.ts';
import { STREAM_WORDS } from '../maths/random.ts';
import { childPath } from '../params/paths.ts';
import type { State, StateArray } from './state.ts';

/** One part of a state, or several under one name. */
export interface Part<Value> {
  /** Its size at the start of a run. */
  readonly bytes: number;
  /** The caller's own copy of what `state` holds under `name`, or an `InputError`. */
  read(state: State, name: string): Value;
}

export type Parts = Readonly<Record<string, Part<unknown>>>;

/** What the declared parts hold. */
export type ValuesOf<Declared extends Parts> = {
  -readonly [Name in keyof Declared]: ReturnType<Declared[Name]['read']>;
};

/** Inclusive bounds. Values must be finite whatever the bounds, unless `missing` allows NaN. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
  readonly missing?: boolean;
}

export function refuseState(name: string, problem: string): never {
  throw new InputError(`the saved state's ${quoted(name)} ${problem}`);
}

function checkBounds(name: string, values: ArrayLike<number>, bounds: Bounds): void {
  const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE, missing = false } = bounds;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if ((value >= min && value <= max) || (missing && Number.isNaN(value))) continue;
    refuseState(name, `holds ${value}, outside ${bounds.min ?? '−∞'} to ${bounds.max ?? '∞'}`);
  }
}

export function number(bounds: Bounds & { readonly whole?: boolean } = {}): Part<number> {
  return {
    bytes: Float64Array.BYTES_PER_ELEMENT,
    read(state, name) {
      const value = state[name];
      if (typeof value !== 'number') refuseState(name, 'is missing or is not a number');
      checkBounds(name, [value], bounds);
      if (bounds.whole && !Number.isInteger(value))
        refuseState(name, `is ${value}, not a whole number`);
      return value;
    },
  };
}

/** A whole number, by default from 0 up. */
export function counter(bounds: Bounds = {}): Part<number> {
  return number({ min: 0, max: Number.MAX_SAFE_INTEGER, ...bounds, whole: true });
}

interface ArrayType<Values> {
  new (values: ArrayLike<number>): Values;
  readonly BYTES_PER_ELEMENT: number;
}

/** The length of an array that grows and shrinks during a run. */
export interface Varying {
  readonly start: number;
  readonly max: number;
}

export function array<Values extends StateArray>(
  Type: ArrayType<Values>,
  length: number | Varying,
  bounds: Bounds = {},
): Part<Values> {
  const { start, max } = typeof length === 'number' ? { start: length, max: length } : length;
  return {
    bytes: start * Type.BYTES_PER_ELEMENT,
    read(state, name) {
      const values = state[name];
      if (!(values instanceof Type)) refuseState(name, `is missing or is not a ${Type.name}`);
      if (typeof length === 'number' ? values.length !== length : values.length > max) {
        refuseState(
          name,
          `holds ${values.length} values, not ${start === max ? '' : 'up to '}${max}`,
        );
      }
      checkBounds(name, values, bounds);
      return new Type(values);
    },
  };
}

/** `count` random streams, end to end. */
export function streams(count = 1): Part<Int32Array> {
  return converted(array(Int32Array, count * STREAM_WORDS), (words, name) => {
    for (let at = 0; at < words.length; at += STREAM_WORDS) {
      // Such a stream gives zeros for ever, so a loop that waits for another number would hang.
      if ((words[at] | words[at + 1] | words[at + 2] | words[at + 3]) === 0) {
        refuseState(name, 'holds a random stream that is all zeros');
      }
    }
    return words;
  });
}

/** A part that is checked further, or made into something else, once it has been read. */
export function converted<From, To>(
  part: Part<From>,
  convert: (value: From, name: string) => To,
): Part<To> {
  return { bytes: part.bytes, read: (state, name) => convert(part.read(state, name), name) };
}

function totalBytes(parts: readonly Part<unknown>[]): number {
  return parts.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Parts that are saved as `name.key`. */
export function group<Declared extends Parts>(parts: Declared): Part<ValuesOf<Declared>>;
export function group(parts: Parts): Part<unknown> {
  return {
    bytes: totalBytes(Object.values(parts)),
    read: (state, name) =>
      Object.fromEntries(
        Object.entries(parts).map(([key, part]) => [key, part.read(state, childPath(name, key))]),
      ),
  };
}

/** Parts that are saved as `name.0`, `name.1` and so on. */
export function list<Value>(parts: readonly Part<Value>[]): Part<Value[]> {
  return {
    bytes: totalBytes(parts),
    read: (state, name) => parts.map((part, index) => part.read(state, childPath(name, index))),
  };
}

/** Refuses columns, such as agents' `x` and `y`, that are not all of one length. */
export function checkSameLength(name: string, ...columns: readonly StateArray[]): void {
  if (columns.every(({ length }) => length === columns[0].length)) return;
  refuseState(name, 'does not hold one value for each agent');
}

/** Numbers and arrays, in groups and lists as they were declared. */
export type Nested = number | StateArray | readonly Nested[] | { readonly [key: string]: Nested };

/** The state that holds these values, under the names that `group` and `list` read. */
export function flattened(values: Nested, name = ''): State {
  if (typeof values === 'number' || ArrayBuffer.isView(values)) return { [name]: values };
  const parts = Object.entries<Nested>(values).map(([key, inner]) =>
    flattened(inner, childPath(name, key)),
  );
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
}
