import { expect, test } from 'vitest';
import { hashState } from '../../src/core/hash.ts';
import { StateReader } from '../../src/core/state.ts';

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
  [(reader) => reader.number('absent'), '"absent" is missing'],
  [(reader) => reader.integer('half'), 'not a whole number'],
  [(reader) => reader.number('half', { min: 1 }), 'holds 0.5, outside 1 to ∞'],
  [(reader) => reader.array('cells', Int32Array), 'Int32Array'],
  [(reader) => reader.array('cells', Float64Array, { length: 3 }), 'holds 2 values, not 3'],
  [(reader) => reader.array('cells', Float64Array), 'holds NaN'],
  [(reader) => reader.streams('zeros'), 'all zeros'],
])('a faulty part is refused by name (%#)', (read, message) => {
  expect(() => read(new StateReader(state))).toThrow(message);
});

test("an array that is handed out is the caller's own", () => {
  new StateReader(state).array('cells', Float64Array, { missing: true }).fill(9);
  expect([...state.cells]).toEqual([1, NaN]);
});
