import { expect, test } from 'vitest';
import {
  acos,
  angleOf,
  asin,
  atan,
  hypot,
  log10,
  log2,
  pow,
  tan,
  tanh,
} from '../../src/core/maths/elementary.ts';
import { aim, eastOf, headingOf, northOf, wrapped } from '../../src/core/maths/headings.ts';
import { createStream, randomFraction } from '../../src/core/maths/random.ts';

const stream = createStream(1, 0);
const between = (low, high) => low + (high - low) * randomFraction(stream);
const anySize = () => 10 ** between(-300, 300);

const FUNCTIONS = [
  ['tan', tan, Math.tan, () => [between(-1.5, 1.5)]],
  ['asin', asin, Math.asin, () => [between(-1, 1)]],
  ['acos', acos, Math.acos, () => [between(-1, 1)]],
  ['atan', atan, Math.atan, () => [between(-1, 1) * 10 ** between(-9, 9)]],
  ['atan2', angleOf, Math.atan2, () => [between(-9, 9), between(-9, 9)]],
  ['tanh', tanh, Math.tanh, () => [between(-1, 1) * 10 ** between(-6, 2)]],
  ['log2', log2, Math.log2, () => [anySize()]],
  ['log10', log10, Math.log10, () => [anySize()]],
  ['hypot', hypot, Math.hypot, () => [anySize(), anySize()]],
  ['pow', pow, Math.pow, () => [between(0, 50), between(-40, 40)]],
  ['whole pow', pow, Math.pow, () => [between(-3, 3), Math.round(between(-90, 90))]],
];

const SPECIAL = [0, -0, 1, -1, 0.5, -0.5, 2, -2, 3, -3, 2001, -2001, Infinity, -Infinity, NaN];

function expectClose(ours, theirs, given) {
  if (Object.is(ours, theirs)) return;
  expect(Math.abs(ours / theirs - 1), `${given.join()} gives ${ours}, not ${theirs}`).toBeLessThan(
    1e-12,
  );
}

test.each(FUNCTIONS)("%s is within 1e-12 of the engine's", (_, ours, theirs, sample) => {
  for (let trial = 0; trial < 3000; trial++) {
    const given = sample();
    expectClose(ours(...given), theirs(...given), given);
  }
});

test.each(FUNCTIONS)(
  '%s treats zeros, infinities and NaN as the standard says',
  (_, ours, theirs) => {
    for (const first of SPECIAL) {
      for (const second of SPECIAL)
        expectClose(ours(first, second), theirs(first, second), [first, second]);
    }
  },
);

test('whole powers and their logarithms are exact', () => {
  for (let power = -1074; power <= 1023; power++) expect(log2(pow(2, power))).toBe(power);
  for (let power = -22; power <= 22; power++) {
    expect([pow(10, power), log10(Number(`1e${power}`))]).toEqual([Number(`1e${power}`), power]);
  }
  expect([pow(3, 33), pow(-7, 3), pow(81, 0.5)]).toEqual([Number(3n ** 33n), -343, 9]);
});

test('half powers of squares are exact', () => {
  expect([pow(25, 1.5), pow(100, 1.5), pow(100, -0.5), pow(4, -1.5)]).toEqual([
    125, 1000, 0.1, 0.125,
  ]);
});

test.each([3, 4, 5, 10])('roots of degree %i are exact for whole powers', (degree) => {
  for (let root = 1; root <= 30; root++) {
    expect(pow(Number(BigInt(root) ** BigInt(degree)), 1 / degree)).toBe(root);
  }
});

test('headings along the axes are exact', () => {
  const moves = [0, 90, 180, 270].map((heading) => [eastOf(heading), northOf(heading)]);
  expect(moves).toEqual([
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ]);
  expect(moves.map(([east, north]) => headingOf(east, north))).toEqual([0, 90, 180, 270]);
});

test('aim gives the bits of eastOf and northOf', () => {
  const even = Array.from({ length: 4096 }, (_, index) => (index * 360) / 4096);
  const headings = [...even, ...even.map(() => between(0, 360)), 1e-300, 360 - 2 ** -44];
  const aimed = headings.map((heading) => {
    const stride = Float64Array.of(heading, 0);
    aim(stride);
    return [...stride];
  });
  expect(aimed).toEqual(headings.map((heading) => [eastOf(heading), northOf(heading)]));
});

test('a wrapped number is from 0 up to its period', () => {
  expect([-90, 360, 725, -360, -0, -1e-20].map((degrees) => wrapped(degrees, 360))).toEqual([
    270, 0, 5, 0, 0, 0,
  ]);
});
