import { expect, test } from 'vitest';
import {
  createStream,
  randomBelow,
  randomBits,
  randomFraction,
  shuffleBetween,
} from '../../src/core/maths/random.ts';

test("gives the outputs of xoshiro128++'s reference implementation", () => {
  const stream = Int32Array.of(1, 2, 3, 4);
  expect(Array.from({ length: 10 }, () => randomBits(stream) >>> 0)).toEqual([
    641, 1573767, 3222811527, 3517856514, 836907274, 4247214768, 3867114732, 1355841295, 495546011,
    621204420,
  ]);
});

test('neighbouring seeds and purposes start different, uniform streams', () => {
  const streams = Array.from({ length: 10_000 }, (_, n) => createStream(n % 100, (n / 100) | 0));
  expect(new Set(streams.map(String)).size).toBe(streams.length);
  const tenths = new Int32Array(10);
  for (const stream of streams) tenths[randomBelow(stream, 10)]++;
  const chiSquare = tenths.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquare).toBeLessThan(27.88); // The 99.9th percentile for nine degrees of freedom.
});

test('the largest word stays below the upper bound', () => {
  const givingAllOnes = () => Int32Array.of(0, 0, 0, -1);
  expect(randomFraction(givingAllOnes())).toBe(1 - 2 ** -32);
  expect(randomBelow(givingAllOnes(), 7)).toBe(6);
});

test.each([0, 1, 2, 1000])('a shuffle of %i entries makes the draws of randomBelow', (length) => {
  const [stream, plainStream] = [createStream(5, 0), createStream(5, 0)];
  const values = Int32Array.from({ length: length + 5 }, (_, index) => index);
  const expected = values.slice();
  const part = expected.subarray(3, 3 + length);
  for (let last = length - 1; last > 0; last--) {
    const other = randomBelow(plainStream, last + 1);
    [part[last], part[other]] = [part[other], part[last]];
  }
  shuffleBetween(stream, values, 3, 3 + length);
  expect([values, stream]).toEqual([expected, plainStream]);
});
