import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runText } from '../../../../../src/files/scenario.ts';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';
import { openSaved, runOf, sessionAt } from '../../../../files/support.ts';
import { amounts, holds, stepped, worldOf } from '../../support.ts';

const RAIN = { kind: 'rain', amount: 0.1 };
const slope = (rows, columns) =>
  Array.from({ length: rows }, () => Array.from({ length: columns }, (_, column) => 10 * column));

function padded(elevation, [top, left, bottom, right]) {
  const holes = (count) => Array(count).fill(null);
  const blank = (count) => holes(count).map(() => holes(left + elevation[0].length + right));
  return [
    ...blank(top),
    ...elevation.map((row) => [...holes(left), ...row, ...holes(right)]),
    ...blank(bottom),
  ];
}

test('rain and lava run on land with a missing margin exactly as on the land alone', () => {
  const lands = fc.integer({ min: 3, max: 9 }).chain((columns) =>
    fc.array(fc.array(fc.nat(9), { minLength: columns, maxLength: columns }), {
      minLength: 3,
      maxLength: 9,
    }),
  );
  const margins = fc.tuple(fc.nat(3), fc.nat(3), fc.nat(3), fc.nat(3));
  holds(
    fc.property(lands, margins, (elevation, margin) => {
      const run = (land, row, column) =>
        stepped(
          worldOf({ elevation: land, flows: [RAIN, { kind: 'lava', row, column, amount: 3 }] }),
          20,
        );
      const [alone, inside] = [
        run(elevation, 1, 1),
        run(padded(elevation, margin), 1 + margin[0], 1 + margin[1]),
      ];
      expect(terrain.measure(inside)).toEqual(terrain.measure(alone));
      expect(amounts(inside).filter((_, cell) => !Number.isNaN(inside.land.heights[cell]))).toEqual(
        amounts(alone),
      );
    }),
  );
});

test('a hole drains only if it is joined to the border, even by a corner', () => {
  const bowl = Array.from({ length: 9 }, (_, row) =>
    Array.from({ length: 9 }, (_, column) => 10 * Math.hypot(row - 4, column - 4)),
  );
  const deepest = (isHole) => {
    const elevation = bowl.map((line, row) =>
      line.map((height, column) => (isHole(row, column) ? null : height)),
    );
    return terrain.measure(stepped(worldOf({ elevation, flows: [RAIN] }), 100)).deepest;
  };
  expect(deepest((row, column) => row === column && row > 0 && row <= 4)).toBeGreaterThan(10);
  expect(deepest((row, column) => row === column && row <= 4)).toBeLessThan(1);
});

test("the assignment's water still pools against a margin", () => {
  const flows = [{ kind: 'water', row: 4, column: 4, amount: 1 }];
  const world = stepped(worldOf({ elevation: padded(slope(5, 5), [2, 2, 2, 2]), flows }), 50);
  expect(terrain.measure(world).waterHeld).toBeCloseTo(50, 9);
});

test('a scenario that was written by hand drains, unless it asks for a wall', () => {
  const drained = (more) => {
    const params = { elevation: padded(slope(5, 5), [2, 2, 2, 2]), flows: [RAIN], ...more };
    return terrain.measure(runOf({ format: 1, lab: 'terrain', params }, 20).runs[0].world)
      .waterDrained;
  };
  expect(drained({})).toBeGreaterThan(40);
  expect(drained({ margin: 'wall' })).toBe(0);
});

// Version 1.0 saved these at step 10: rain, lava and a wildfire on clipped land with no cell size.
describe.each(['imported-1.0.json', 'listed-1.0.json'])('%s', (name) => {
  const text = readFileSync(new URL(`../../../../fixtures/land/${name}`, import.meta.url), 'utf8');
  const AT_STEP_40 = ['a01c5b0d9131cea9'];

  test('goes on, replays and saves again with the hashes of that version', async () => {
    const saved = await openSaved(text);
    expect(sessionAt(saved, 40).hashes()).toEqual(AT_STEP_40);
    expect(sessionAt({ document: saved.document, tick: 0 }, 40).hashes()).toEqual(AT_STEP_40);
    const again = await openSaved(runText(sessionAt(saved).capture()));
    expect(sessionAt(again, 40).hashes()).toEqual(AT_STEP_40);
  });
});
