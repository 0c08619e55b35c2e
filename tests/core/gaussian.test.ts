import { expect, test } from 'vitest';
import { fillGaussians, randomGaussian } from '../../src/core/maths/gaussian.ts';
import { createStream } from '../../src/core/maths/random.ts';

const COUNT = 4_000_000;
const stream = createStream(7, 0);
const draws = new Float64Array(COUNT).map(() => randomGaussian(stream));
const meanOf = (value) => draws.reduce((sum, x, index) => sum + value(x, index), 0) / COUNT;

test.each([
  ['mean', (x) => x, 0, 1],
  ['variance', (x) => x * x, 1, 2],
  ['fourth moment', (x) => x * x * x * x, 3, 96],
  ['correlation with the draw before', (x, index) => x * draws.at(index - 1), 0, 1],
])("has the normal distribution's %s", (_, value, expected, variance) => {
  expect(Math.abs(meanOf(value) - expected)).toBeLessThan(4 * Math.sqrt(variance / COUNT));
});

// Abramowitz and Stegun, table 26.1. The last two lie in the ziggurat's tail.
test.each([
  [0.1, 0.460172163],
  [0.5, 0.308537539],
  [1, 0.158655254],
  [2, 0.022750132],
  [3, 0.001349898],
  [3.7, 0.0001078],
  [4, 0.000031671],
])('has the published share beyond ±%d', (z, share) => {
  for (const sign of [1, -1]) {
    const found = meanOf((x) => Number(sign * x > z));
    expect(Math.abs(found - share)).toBeLessThan(4 * Math.sqrt((share * (1 - share)) / COUNT));
  }
});

test('drawn in bulk, they are the same numbers and leave the same stream', () => {
  const [own, bulk] = [createStream(7, 0), new Float64Array(COUNT)];
  for (let at = 0, count = 0; at < COUNT; at += count, count = (count + 1) % 100) {
    fillGaussians(own, bulk.subarray(at), Math.min(count, COUNT - at));
  }
  expect(bulk.findIndex((x, at) => x !== draws[at])).toBe(-1);
  expect(own).toEqual(stream);
});
