import { expect } from 'vitest';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';

export function depthOf({ flood: { depth } }, row, column) {
  return depth.values[row * depth.columns + column];
}

export function expectBalance(world) {
  const { waterIn, waterStored, waterOut, waterSoaked } = terrain.measure(world);
  expect(Math.abs(waterIn - waterStored - waterOut - waterSoaked)).toBeLessThanOrEqual(
    1e-9 * waterIn,
  );
}
