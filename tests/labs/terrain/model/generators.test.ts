import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FLOOD_DEPTH } from '../../../../src/labs/terrain/model/handle.ts';
import { generate } from '../../../../src/labs/terrain/model/generators/generate.ts';
import { terrain } from '../../../../src/labs/terrain/model/index.ts';
import { holds, stepped, worldOf } from '../support.ts';

/** Inner cells of dry land with no lower neighbour. */
function pits({ rows, columns, heights, seaLevel = -Infinity }) {
  const found = [];
  for (let row = 1; row < rows - 1; row++) {
    for (let column = 1; column < columns - 1; column++) {
      const cell = row * columns + column;
      const drains = [-columns, 0, columns].some((down) =>
        [-1, 0, 1].some((across) => heights[cell + down + across] < heights[cell]),
      );
      if (!drains && heights[cell] >= seaLevel) found.push({ row, column });
    }
  }
  return found;
}

function bumpiness({ heights }) {
  return heights.reduce(
    (sum, height, cell) =>
      sum + (Math.abs(heights[cell - 1] - 2 * height + heights[cell + 1]) || 0),
    0,
  );
}

describe.each(['foothills', 'volcano', 'canyon', 'island'])('%s', (generator) => {
  const usual = { generator, rows: 120, columns: 170, roughness: 0.5, seed: 1 };

  it('has finite heights, and every valley drains, at any size, roughness and seed', () => {
    const side = fc.integer({ min: 3, max: 200 });
    const settings = fc.record({
      rows: side,
      columns: side,
      roughness: fc.constantFrom(0, 0.5, 1),
      seed: fc.integer({ min: 0, max: 0xffffffff }),
    });
    holds(
      fc.property(settings, ({ rows, columns, ...rest }) => {
        const land = generate({ generator, rows, columns, ...rest });
        expect(land.heights.every((height) => Math.abs(height) < 9000)).toBe(true);
        const inCrater = ({ row, column }) =>
          generator === 'volcano' &&
          Math.hypot(row - (rows - 1) / 2, column - (columns - 1) / 2) <
            0.06 * Math.min(rows, columns) + 1.5;
        expect(pits(land).filter((pit) => !inCrater(pit))).toEqual([]);
      }),
      25,
    );
  });

  it('follows its seed, and grows more rugged with its roughness', () => {
    const heights = (changes) => generate({ ...usual, ...changes }).heights.join();
    expect(heights({}) === heights({})).toBe(true);
    expect(heights({}) === heights({ seed: 2 })).toBe(false);
    const [smooth, rough] = [0, 1].map((roughness) => bumpiness(generate({ ...usual, roughness })));
    expect(rough).toBeGreaterThan(smooth);
  });
});

it('worlds of any run seed share one land, until one of them changes it', () => {
  const params = { elevation: { rows: 30, columns: 30 }, flows: [] };
  const [first, second] = [worldOf(params, 1), worldOf(params, 2)];
  expect(first.land.heights).toBe(second.land.heights);
  const before = second.land.heights[31];
  terrain.actions.apply(first, { type: 'raise', cells: [[1, 1]], radius: 1, height: 5 });
  expect([first.land.heights[31], second.land.heights[31]]).toEqual([before + 5, before]);
});

it('on the default land, the fire takes a whole watershed and the river crosses the map', () => {
  const world = stepped(worldOf({}), 1000);
  expect(terrain.measure(world).burningCells).toBeGreaterThan(50_000);
  expect(
    world.flows[1].layer.values.some((depth, cell) => cell % 600 === 599 && depth >= FLOOD_DEPTH),
  ).toBe(true);
});
