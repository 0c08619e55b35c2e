import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gridFromAsset, gridToAsset } from '../../src/elevation/asset.ts';
import { kindOf } from '../../src/kinds/kindOf.ts';
import { terrain } from '../../src/labs/terrain/model/index.ts';
import { fileOf, read } from './support/read.ts';

const folder = process.env.EMLAB_SAMPLES;
const bytesOf = (name) => readFileSync(join(folder, 'elevation', name));
const samples = folder ? JSON.parse(bytesOf('expected.json').toString()).files : { samples: {} };

test.skipIf(!folder).each(Object.entries(samples))(
  '%s gives the expected values',
  async (name, expected) => {
    // GDAL, which gave the expected values, reads decimal text in single precision.
    const precision = name.endsWith('.asc') ? 1e-7 : 1e-11;
    const expectNear = (value, wanted) =>
      expect(Math.abs(value - wanted)).toBeLessThanOrEqual(Math.abs(wanted) * precision);
    expect(terrain.files.readers[0].kinds).toContain(kindOf(fileOf(bytesOf(name), 'nameless')));

    const grid = gridFromAsset(gridToAsset(await read(bytesOf(name), { name })));
    expect([grid.columns, grid.rows]).toEqual([expected.width, expected.height]);
    expect(grid.cell ? [grid.cell.width, grid.cell.height] : null).toEqual(expected.cellSize);
    const inferredUnit = name === 'asc-degrees-misnamed.tif' ? 'degree' : undefined;
    expect(grid.cell?.unit).toBe(expected.cellUnit ?? inferredUnit);

    const known = grid.heights.filter((height) => !Number.isNaN(height)).toSorted();
    expect(grid.heights.length - known.length).toBe(expected.nodataCount);
    expectNear(known[0], expected.min);
    expectNear(known.at(-1), expected.max);
    expectNear(known.reduce((sum, height) => sum + height) / known.length, expected.mean);
    for (const { row, col, value } of expected.cells) {
      const height = grid.heights[row * grid.columns + col];
      if (value === null) expect(height).toBeNaN();
      else expectNear(height, value);
    }
  },
);
