import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eachCellNearLine, squaredDistanceToLine } from '../../src/core/maths/geometry.ts';

const [COLUMNS, ROWS] = [23, 17];
const cell = fc.tuple(fc.integer({ min: -8, max: 30 }), fc.integer({ min: -8, max: 30 }));
const radius = fc.integer({ min: 2, max: 40 }).map((quarters) => quarters / 4);

test('a stroke visits just the cells within its radius, in reading order', () => {
  fc.assert(
    fc.property(cell, cell, radius, ([x, y], [toX, toY], reach) => {
      const visited = [];
      eachCellNearLine([COLUMNS, ROWS], [x, y], [toX, toY], reach, (column, row) =>
        visited.push(row * COLUMNS + column),
      );
      const isNear = (at) =>
        squaredDistanceToLine((at % COLUMNS) - x, Math.floor(at / COLUMNS) - y, toX - x, toY - y) <=
        reach * reach;
      expect(visited).toEqual([...Array(COLUMNS * ROWS).keys()].filter(isNear));
    }),
    { seed: 1, numRuns: 500 },
  );
});
