import * as z from 'zod';
import { quoted, within } from '../core/errors.ts';
import { canonicalBytes } from '../core/maths/hash.ts';
import { ARRAY_TYPES, type State, type StateArray } from '../core/state/state.ts';
import { pack, unpackInto } from './packing.ts';

const ARRAY_TYPE = z.keyof(z.object(ARRAY_TYPES));

const PACKED_ARRAY = z.strictObject({
  type: ARRAY_TYPE,
  length: z.number().min(0).multipleOf(1),
  data: z.string().describe('The little-endian values, deflated, in base64.'),
});

/** The numbers that JSON cannot hold, or that other programs would not keep. */
const SPELT_NUMBER = z.enum(['NaN', 'Infinity', '-Infinity', '-0']);

export const PACKED_STATE = z
  .record(z.string(), z.union([z.number(), SPELT_NUMBER, PACKED_ARRAY]))
  .meta({ id: 'packedState' });

export type PackedState = z.infer<typeof PACKED_STATE>;
type PackedArray = z.infer<typeof PACKED_ARRAY>;

function packPart(part: State[string]): PackedState[string] {
  if (typeof part === 'number') {
    if (Object.is(part, -0)) return '-0';
    return Number.isFinite(part) ? part : SPELT_NUMBER.parse(String(part));
  }
  const type = ARRAY_TYPE.parse(
    ARRAY_TYPE.options.find((name) => part instanceof ARRAY_TYPES[name]),
  );
  return { type, length: part.length, data: pack(canonicalBytes(part)) };
}

export function packState(state: State): PackedState {
  return Object.fromEntries(Object.entries(state).map(([name, part]) => [name, packPart(part)]));
}

/** The bytes that these states claim to unpack to, which is known before any memory is taken. */
export function claimedBytes(states: readonly PackedState[]): number {
  let bytes = 0;
  for (const part of states.flatMap((state) => Object.values(state))) {
    if (typeof part === 'object') bytes += part.length * ARRAY_TYPES[part.type].BYTES_PER_ELEMENT;
  }
  return bytes;
}

function unpackArray({ type, length, data }: PackedArray): StateArray {
  const values = new ARRAY_TYPES[type](length);
  unpackInto(new Uint8Array(values.buffer), data);
  return values;
}

export function unpackState(packed: PackedState): State {
  return Object.fromEntries(
    Object.entries(packed).map(([name, part]) => [
      name,
      typeof part === 'object' ? within(quoted(name), () => unpackArray(part)) : Number(part),
    ]),
  );
}
