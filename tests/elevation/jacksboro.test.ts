import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readScenario } from '../../src/files/scenario.ts';
import { gridFromAsset } from '../../src/elevation/asset.ts';
import { groundCellSize } from '../../src/elevation/grid.ts';

test('the Jacksboro Fault in the gallery has the heights and the cells of its source', () => {
  const { document } = readScenario(
    JSON.parse(readFileSync('scenarios/terrain-jacksboro.json', 'utf8')),
  );
  const grid = gridFromAsset(Object.values(document.assets)[0]);
  expect([grid.rows, grid.columns]).toEqual([344, 403]);
  expect(grid.heights.reduce((sum, height) => sum + height)).toBe(73_617_913);
  expect(groundCellSize(grid).width).toBeCloseTo(74.4, 1);
  expect(groundCellSize(grid).height).toBeCloseTo(92.7, 1);
});
