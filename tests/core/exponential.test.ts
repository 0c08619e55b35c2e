import { expect, test } from 'vitest';
import { exp, log } from '../../src/core/maths/exponential.ts';

function worstRatio(ours, theirs, inputAt) {
  let worst = 0;
  for (let n = 0; n < 50_000; n++) {
    const x = inputAt((n + 0.37) / 25_000 - 1);
    worst = Math.max(worst, Math.abs(ours(x) / theirs(x) - 1));
  }
  return worst;
}

test.each([1e-6, 1, 30, 708])("exp and log match the platform's up to e^±%d", (size) => {
  expect(worstRatio(exp, Math.exp, (part) => part * size)).toBeLessThan(1e-15);
  expect(worstRatio(log, Math.log, (part) => Math.exp(part * size))).toBeLessThan(1e-15);
});

test.each([0, -745, -746, 710, 1e300, -1e300, Infinity, -Infinity, NaN])('exp(%d)', (x) => {
  expect(exp(x)).toBe(Math.exp(x));
});

test.each([1, 0, -1, Infinity, NaN])('log(%d)', (x) => {
  expect(log(x)).toBe(Math.log(x));
});

test.each([Number.MIN_VALUE, 1e-310, Number.MAX_VALUE])('log reaches %d', (x) => {
  expect(log(x)).toBeCloseTo(Math.log(x), 12);
});
