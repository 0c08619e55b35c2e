import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isNumeric, readNumber, withCommas } from '../../src/core/text/numbers.ts';
import { effort } from '../support/effort.ts';

test.each([
  ['0.5', 0.5],
  ['.5', 0.5],
  ['0,5', 0.5],
  [' +5e-1 ', 0.5],
  ['−3', -3],
  ['0,125', 0.125],
  ['2,60', 2.6],
  ['2.600', 2.6],
  ['1234,567', 1234.567],
  ['1,250,000', 1_250_000],
  ['1.250.000', 1_250_000],
  ['-1,250.5', -1250.5],
  ['1.250,5', 1250.5],
  ['1 250,5', 1250.5],
  ['1\u202f250', 1250],
  ['1’250.5', 1250.5],
])('%s is %d', (text, value) => {
  expect(readNumber(text)).toBe(value);
});

test('a comma that could be thousands or a decimal mark is refused, with both readings', () => {
  expect(() => readNumber('2,600')).toThrow('"2,600" could mean 2600 or 2.6');
  expect(() => readNumber('-1,000')).toThrow('could mean -1000 or -1');
  expect(isNumeric('2,600')).toBe(true);
});

test('where a whole number is expected, groups of three digits are thousands', () => {
  const whole = (text: string) => readNumber(text, { integer: true });
  expect(['2,600', '2.600', '1,000', '20.0'].map(whole)).toEqual([2600, 2600, 1000, 20]);
  expect(() => whole('20.000')).toThrow('could mean 20000 or 20');
});

test.each(['', '-', '1,2,3', '1,000,5', '1.000.5', '12 34', '0x10', '1e400', 'NaN', '5 m', '1..2'])(
  '"%s" is no number',
  (text) => {
    expect(isNumeric(text)).toBe(false);
    expect(() => readNumber(text)).toThrow('expected a number');
  },
);

test('numbers read back as the lab writes them', () => {
  fc.assert(
    fc.property(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.integer(),
      (real, count) => {
        expect(readNumber(String(real)) === real).toBe(true);
        expect(readNumber(withCommas(count), { integer: true })).toBe(count);
      },
    ),
    effort(2000),
  );
});
