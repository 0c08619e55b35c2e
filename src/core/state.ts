import { InputError, quoted } from './errors.ts';
import { STREAM_WORDS } from './random.ts';

export const ARRAY_TYPES = {
  float64: Float64Array,
  float32: Float32Array,
  int32: Int32Array,
  uint32: Uint32Array,
  int16: Int16Array,
  uint16: Uint16Array,
  uint8: Uint8Array,
};

export type StateArray =
  | Float64Array
  | Float32Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Uint8Array;

/** Everything that affects later steps, as plain data. It is what gets copied, hashed and saved. */
export type State = Readonly<Record<string, number | StateArray>>;

export function copyState(state: State): State {
  return Object.fromEntries(
    Object.entries(state).map(([name, part]) => [
      name,
      typeof part === 'number' ? part : part.slice(),
    ]),
  );
}

export function stateBytes(state: State): number {
  let bytes = 0;
  for (const part of Object.values(state)) bytes += typeof part === 'number' ? 8 : part.byteLength;
  return bytes;
}

/** Inclusive bounds. Values must be finite whatever the bounds, unless `missing` allows NaN. */
export interface Bounds {
  min?: number;
  max?: number;
  missing?: boolean;
}

/** Hands out the parts of a state after checking them, since a state may come from a file. */
export class StateReader {
  private readonly state: State;

  constructor(state: State) {
    this.state = state;
  }

  has(name: string): boolean {
    return Object.hasOwn(this.state, name);
  }

  number(name: string, bounds: Bounds = {}): number {
    const value = this.state[name];
    if (typeof value !== 'number') this.fail(name, 'is missing or is not a number');
    this.checkBounds(name, Float64Array.of(value), bounds);
    return value;
  }

  integer(name: string, bounds: Bounds = {}): number {
    const value = this.number(name, bounds);
    if (!Number.isInteger(value)) this.fail(name, `is ${value}, not a whole number`);
    return value;
  }

  /** The caller's own copy. Without a `length`, any length passes. */
  array<Values extends StateArray>(
    name: string,
    Type: new (values: ArrayLike<number>) => Values,
    expected: Bounds & { length?: number } = {},
  ): Values {
    return new Type(this.view(name, Type, expected));
  }

  /** As `array`, without the copy: only to be read. */
  view<Values extends StateArray>(
    name: string,
    Type: new (values: ArrayLike<number>) => Values,
    expected: Bounds & { length?: number } = {},
  ): Values {
    const values = this.state[name];
    if (!(values instanceof Type)) this.fail(name, `is missing or is not a ${Type.name}`);
    if (expected.length !== undefined && values.length !== expected.length) {
      this.fail(name, `holds ${values.length} values, not ${expected.length}`);
    }
    this.checkBounds(name, values, expected);
    return values;
  }

  /** `count` random streams, end to end. */
  streams(name: string, count = 1): Int32Array {
    const words = this.array(name, Int32Array, { length: count * STREAM_WORDS });
    for (let at = 0; at < words.length; at += STREAM_WORDS) {
      // Such a stream gives zeros for ever, so a loop that waits for another number would hang.
      if ((words[at] | words[at + 1] | words[at + 2] | words[at + 3]) === 0) {
        this.fail(name, 'holds a random stream that is all zeros');
      }
    }
    return words;
  }

  fail(name: string, problem: string): never {
    throw new InputError(`the saved state's ${quoted(name)} ${problem}`);
  }

  private checkBounds(name: string, values: StateArray, bounds: Bounds): void {
    const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE, missing = false } = bounds;
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if ((value >= min && value <= max) || (missing && Number.isNaN(value))) continue;
      this.fail(name, `holds ${value}, outside ${bounds.min ?? '−∞'} to ${bounds.max ?? '∞'}`);
    }
  }
}
