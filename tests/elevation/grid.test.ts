import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gridFromAsset, gridToAsset } from '../../src/elevation/asset.ts';
import { groundCellSize } from '../../src/elevation/grid.ts';
import { effort } from '../support/effort.ts';

const strip = (...heights) => ({
  rows: 1,
  columns: heights.length,
  heights: Float64Array.from(heights),
});

describe('an asset', () => {
  test.each([
    [[1, -400, NaN], Int16Array],
    [[1554.9, 1806.2], Int16Array],
    [[65535, -32768], Int32Array],
    [[Math.fround(0.1234567), NaN], Float32Array],
    [[1 / 3], Float64Array],
  ])('holds %j in the narrowest exact type', (heights, Type) => {
    const asset = gridToAsset(strip(...heights));
    expect(asset.heights).toBeInstanceOf(Type);
    expect([...gridFromAsset(asset).heights]).toEqual(heights);
  });

  test('gives back any grid with its cell size and position', () => {
    const height = fc.oneof(
      fc.double({ min: -1e7, max: 1e7 }).map((value) => value + 0),
      fc.integer({ min: -40000, max: 40000 }).map((value) => value / 100),
    );
    const place = { cell: { width: 2, height: 3, unit: 'foot' }, corner: { west: -5, south: 7 } };
    const property = fc.property(fc.array(height, { maxLength: 4 }), (heights) => {
      const grid = { ...strip(1, ...heights), ...place };
      expect(gridFromAsset(gridToAsset(grid))).toEqual(grid);
    });
    fc.assert(property, effort(500));
  });

  test.each([
    [{ rows: 2 }, /holds 2 values, not 4/],
    [{ rows: 4000, columns: 4000 }, /limit of 2048/],
    [{ heights: Float64Array.of(1, Infinity) }, /outside/],
    [{ heights: Int32Array.of(1, 2e9) }, /outside/],
    [{ heights: Float32Array.of(NaN, NaN) }, /all missing/],
    [{ divisor: 0 }, /divisor/],
    [{ cellWidth: 0, cellHeight: 1 }, /cellWidth/],
    [{ cellWidth: 1, cellHeight: 1, cellUnit: 99 }, /cellUnit/],
    [{ cellWidth: 1, cellHeight: 1, system: Uint8Array.of(123) }, /not a coordinate system/],
  ])('is refused with %o', (change, message) => {
    expect(() => gridFromAsset({ ...gridToAsset(strip(1, 2)), ...change })).toThrow(message);
  });
});

describe('the cell size on the ground', () => {
  const sizeAt = (unit, side, south) =>
    groundCellSize({
      rows: 2,
      columns: 2,
      cell: { width: side, height: side, unit },
      corner: { west: 0, south: south - side },
    });

  test('is half as wide as tall at 60 degrees', () => {
    expect(sizeAt('degree', 1 / 60, -60).height).toBeCloseTo(1853.25, 1);
    expect(sizeAt('degree', 1 / 60, -60).width).toBeCloseTo(926.63, 1);
  });

  test('is in metres whatever the unit', () => {
    expect(sizeAt('foot', 10, 0).width).toBeCloseTo(3.048, 9);
    expect(sizeAt('web-mercator', 10, 8_399_737.89).width).toBeCloseTo(5, 6);
    expect(groundCellSize(strip(1))).toBeUndefined();
  });
});
