import { expect, test } from 'vitest';
import { hashState } from '../../src/core/maths/hash.ts';
import {
  array,
  counter,
  flattened,
  group,
  list,
  number,
  streams,
} from '../../src/core/state/stateParts.ts';

test('the hash covers names, lengths and values, but not the order of the parts', () => {
  const [one, none] = [Uint8Array.of(1), Uint8Array.of()];
  expect(hashState({ a: one, b: 2 })).toBe(hashState({ b: 2, a: one }));
  const states = [
    { a: one, b: none },
    { a: none, b: one },
    { a: one, c: none },
    { a: 1, b: none },
  ];
  expect(new Set(states.map(hashState)).size).toBe(states.length);
});

test('the hash covers only the live part of a buffer, and spells every NaN alike', () => {
  const odd = new Float64Array(Uint32Array.of(0, 0, 1, 0xfff80000).buffer).subarray(1);
  expect(hashState({ a: odd })).toBe(hashState({ a: Float64Array.of(NaN) }));
});

const state = { half: 0.5, cells: Float64Array.of(1, NaN), zeros: new Int32Array(4) };

test.each([
  [number(), 'absent', '"absent" is missing'],
  [counter(), 'half', 'not a whole number'],
  [number({ min: 1 }), 'half', 'holds 0.5, outside 1 to ∞'],
  [array(Int32Array, 2), 'cells', 'Int32Array'],
  [array(Float64Array, 3), 'cells', 'holds 2 values, not 3'],
  [array(Float64Array, { start: 0, max: 1 }), 'cells', 'holds 2 values, not up to 1'],
  [array(Float64Array, 2), 'cells', 'holds NaN'],
  [streams(), 'zeros', 'all zeros'],
])('a faulty part is refused by name (%#)', (part, name, message) => {
  expect(() => part.read(state, name)).toThrow(message);
});

test("an array that is handed out is the caller's own", () => {
  array(Float64Array, 2, { missing: true }).read(state, 'cells').fill(9);
  expect([...state.cells]).toEqual([1, NaN]);
});

test('one declaration gives the names, the size and the values of a state', () => {
  const declared = group({ flows: list([group({ depth: array(Uint8Array, 3), lost: number() })]) });
  const values = { flows: [{ depth: Uint8Array.of(1, 2, 3), lost: 4 }] };
  expect(Object.keys(flattened(values))).toEqual(['flows.0.depth', 'flows.0.lost']);
  expect([declared.bytes, declared.read(flattened(values), '')]).toEqual([3 + 8, values]);
});
