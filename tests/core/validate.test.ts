import { expect, test } from 'vitest';
import * as z from 'zod';
import { InputError } from '../../src/core/errors.ts';
import { parseDecimal, rounded, withCommas } from '../../src/core/text/numbers.ts';
import { listOf, validate } from '../../src/core/params/validate.ts';

const schema = z.strictObject({
  count: z.int().min(1).max(9),
  shape: z.union([z.enum(['none']), z.array(z.strictObject({ x: z.number() })).max(2)]).optional(),
  pet: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('cat') }),
      z.object({ kind: z.literal('dog') }),
    ])
    .optional(),
});

test.each([
  [{ count: 'two' }, 'file.count: expected a number, found "two"'],
  [{}, 'file.count: expected a number, found nothing'],
  [{ count: 1.5 }, 'file.count: expected a whole number, found 1.5'],
  [{ count: 10 }, 'file.count: expected at most the limit of 9, found 10'],
  [{ cuont: 1 }, 'file: unknown name "cuont"; the names here are count, shape, pet'],
  [{ count: 1, shape: 7 }, 'file.shape: expected "none" or a list'],
  [{ count: 1, shape: [{ x: null }] }, 'file.shape.0.x: expected a number, found null'],
  [{ count: 1, pet: { kind: 'eel' } }, 'file.pet.kind: expected "cat" or "dog"'],
])('%j is refused in plain words', (input, message) => {
  expect(() => validate(schema, input, 'file')).toThrow(new InputError(message));
});

test.each([
  [{ x: 'one' }, '0.x: expected a number, found "one"'],
  [{ x: 10 }, '0.x: expected at most the limit of 9, found 10'],
  [{ x: 1, y: 1 }, '0: unknown name "y"; the names here are x'],
])('a huge list of %j is read no further than its first entry', (entry, message) => {
  const list = Array.from({ length: 20_000 }, () => entry);
  let reads = 0;
  list[1] = {
    get x() {
      return ++reads;
    },
  };
  const points = listOf(z.strictObject({ x: z.number().max(9) }));
  expect(() => validate(points, list)).toThrow(new InputError(message));
  expect(reads).toBe(0);
});

test('a long value is cut short, and its control characters are escaped', () => {
  expect(() => validate(schema, { count: `\u001b[2J${'x'.repeat(1000)}` })).toThrow(
    /^count: expected a number, found "\\u001b\[2Jx{1,48}…$/,
  );
});

test('numbers are read as people type them, and nothing else is', () => {
  expect(['0.5', '.5', '0,5', ' +5e-1 '].map(parseDecimal)).toEqual([0.5, 0.5, 0.5, 0.5]);
  const others = ['', '.', '0x10', '1e999', 'NaN', '1,2,3', '1 2'];
  expect(others.filter((text) => parseDecimal(text) !== undefined)).toEqual([]);
});

test('numbers are written for reading', () => {
  expect([-1234567, 1234.5678].map(withCommas)).toEqual(['-1,234,567', '1,234.5678']);
  expect([1234.5, 12.345, 0.012345].map(rounded)).toEqual(['1,235', '12.3', '0.0123']);
});
