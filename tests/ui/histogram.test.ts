import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld, robots, termites, terrain } from '../../src/index.ts';
import { histogram } from '../../src/ui/dock/plotData.ts';
import { effort } from '../support/effort.ts';

const sum = (values) => Array.from(values).reduce((total, value) => total + value, 0);

test('each whole number has a bar of its own, with the number in its middle', () => {
  expect(
    histogram([
      [1, 1, 3],
      [2, NaN],
    ]),
  ).toEqual({
    starts: [0.5, 1.5, 2.5],
    width: 1,
    counts: [
      [2, 0, 1],
      [0, 1, 0],
    ],
  });
  expect(histogram([[7, 7]])).toEqual({ starts: [6.5], width: 1, counts: [[2]] });
  expect(histogram([[]]).starts).toEqual([]);
});

test('every finite value is counted once, in a readable number of bars', () => {
  const value = fc.oneof(fc.double({ min: -1e12, max: 1e12 }), fc.integer(), fc.constant(Infinity));
  const property = fc.property(fc.array(value), (values) => {
    const { starts, counts } = histogram([values]);
    expect(sum(counts[0])).toBe(values.filter(Number.isFinite).length);
    expect(starts.length).toBeLessThan(60);
  });
  fc.assert(property, effort(1000));
});

function valuesAfter(lab, params, steps) {
  const world = createWorld(lab, params, 3);
  lab.step(world, steps);
  return { values: lab.distributions(world)[0].values(), metrics: lab.measure(world) };
}

test.each(['stack', 'spread'])('the sizes of %s piles agree with the readouts', (rule) => {
  const { values, metrics } = valuesAfter(
    termites,
    { rule, chips: 400, width: 40, height: 40 },
    500,
  );
  expect(values).toHaveLength(metrics.piles);
  expect(sum(values)).toBe(400 - metrics.carrying);
});

test('depths agree with the readouts', () => {
  const { values, metrics } = valuesAfter(terrain, {}, 30);
  expect(values).toHaveLength(metrics.wetCells);
  expect([sum(values), Math.max(...values)]).toEqual([metrics.waterHeld, metrics.deepest]);
});

test('each move that is no bump is a visit, to a tile without furniture', () => {
  const furniture = [{ x: 0, y: 0, width: 2, height: 3 }];
  const { values, metrics } = valuesAfter(robots, { width: 9, height: 9, furniture }, 20);
  expect([values.length, sum(values)]).toEqual([81 - 6, 20 - metrics.bumps]);
});
