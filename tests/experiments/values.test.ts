import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { inertJson } from '../../src/experiments/cells.ts';
import {
  formatValue,
  formatValues,
  parseValue,
  parseValues,
} from '../../src/experiments/values.ts';
import { effort } from '../support/effort.ts';

test.each([
  ['a,b, random-walk', ['a', 'b', 'random-walk']],
  ['1..4', [1, 2, 3, 4]],
  ['3..1', [3, 2, 1]],
  ['0..1:0.1', [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]],
  ['-0.3..0.1:.1', [-0.3, -0.2, -0.1, 0, 0.1]],
  ['0..1:0.4', [0, 0.4, 0.8]],
  ['1e-7..3e-7:1e-7', [1e-7, 2e-7, 3e-7]],
  [' 1 .. 2 ,\t10', [1, 2, 10]],
  ['10,100', [10, 100]],
  ['0,5', [0, 5]],
  ['08,09,10', [8, 9, 10]],
  ['0.5,0.75, 1', [0.5, 0.75, 1]],
  ['0.5..2.5', [0.5, 1.5, 2.5]],
  ['2..2', [2]],
  ['0,5; .75; 1..2:0,5', [0.5, 0.75, 1, 1.5, 2]],
  ['none,[{"x":1,"y":2}],"a,\\"..b"', ['none', [{ x: 1, y: 2 }], 'a,"..b']],
])('%s is read as its values', (text, values) => {
  expect(parseValues(text)).toEqual(values);
});

test.each([
  ['', /expected values/],
  ['1,,2', /expected values/],
  ['1..', /expected a range/],
  ['1...5', /expected a range/],
  ['a..z', /expected a range/],
  ['1..5:0', /step .* above 0/],
  ['0.5..0.9', /give its step, as in 0\.5\.\.0\.9:0\.1$/],
  ['0..2.5', /give its step/],
  ['0.5..0.9:1', /longer than its range/],
  ['500, 1,000', /"1,000" could be one number or two values/],
  ['500,1,000', /"1,000" could be one number or two values/],
  ['500, 1,500', /"1,500" could be one number or two values/],
  ['1..1,000', /could be one number or two values/],
  ['0,5, 1', /"0,5" could be one number or two values/],
  ['0,05', /could be one number or two values/],
  ['500; 1,000', /"1,000" could mean 1000 or 1/],
  ['1; 500..2,500:500', /"2,500" could mean 2500 or 2\.5/],
  ['100 200', /expected values/],
  ['{"x":1,"x":2}', /"x" is given twice/],
  ['[1,2', /not valid JSON/],
  ['1..1e12', /limit of 10,000,000 trials/],
  ['1..9000000,1..9000000', /limit of 10,000,000 trials/],
  ['0..1:1e-320', /too many digits/],
])('%s is refused', (text, message) => {
  expect(() => parseValues(text)).toThrow(message);
});

test('thousands may be grouped where the values are known to be whole', () => {
  expect(parseValues('500; 1,000; 2.500', { integer: true })).toEqual([500, 1000, 2500]);
  expect(() => parseValue('2,600')).toThrow('could mean 2600 or 2.6');
});

test('brackets nested thousands deep are refused by the limit', () => {
  const deep = '['.repeat(6000) + ']'.repeat(6000);
  expect(() => parseValue(deep)).toThrow('limit of 32 deep');
  expect(() => parseValues(`1,${deep}`)).toThrow('limit of 32 deep');
});

test('any text gives values or a clear error', () => {
  const pieces = fc.constantFrom(
    ...'0 1 7 . .. : , ; - e 1e400 " \\ [ ] { } a null'.split(' '),
    ' ',
  );
  const read = (text: string) => {
    try {
      const values = parseValues(text);
      return values.length > 0 && !values.some((value) => Number.isNaN(value));
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(fc.string({ unit: pieces, maxLength: 7 }), read), effort(20_000));
});

test('what is written reads back as the same values', () => {
  const word = fc.constantFrom('true', 'null', '1', 'e5', 'a;b', 'a..b', '=1', 'two words');
  const value = fc.oneof(
    word,
    fc.string(),
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -3, max: 3 }),
  );
  fc.assert(
    fc.property(fc.array(value, { minLength: 1 }), (given) => {
      const values = JSON.parse(JSON.stringify(given));
      expect(parseValue(inertJson(formatValue(values[0])))).toEqual(values[0]);
      expect(parseValues(formatValues(values))).toEqual(values);
    }),
    effort(2000),
  );
  for (const range of ['1..10', '0.02..0.16:0.02']) {
    expect(formatValues(parseValues(range))).toBe(range);
  }
});
