import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGrid } from '../../../../src/elevation/readGrid.ts';
import { isInside, overlap } from '../../../../src/labs/terrain/view/draw/labels.ts';
import { locate } from '../../../../src/labs/terrain/view/geography/locate.ts';
import { placeTowns } from '../../../../src/labs/terrain/view/geography/townLabels.ts';
import { townsOnGrid } from '../../../../src/places/onGrid.ts';
import { fileOf } from '../../../elevation/support/read.ts';
import { effort } from '../../../support/effort.ts';

const inDegrees = (west, south, side, rows = 100, columns = 100) => ({
  rows,
  columns,
  cell: { width: side, height: side, unit: 'degree' },
  corner: { west, south },
});

describe('the towns on a piece of land', () => {
  // gdaltransform puts Fort Collins, at 40.585 N, 105.084 W, at these columns and rows.
  test('lie where they belong in degrees, on Web Mercator and on UTM', async () => {
    const text = `ncols 20\nnrows 20\nxllcorner 480000\nyllcorner 4480000\ncellsize 1000\n${'1 '.repeat(400)}`;
    const prj = fileOf('Projection UTM\nZone 13\nDatum WGS84\nUnits METERS\n', 'a.prj');
    const { grid: utm } = await readGrid({ ...fileOf(text, 'a.asc'), companions: [prj] });
    const mercator = {
      rows: 20,
      columns: 20,
      cell: { width: 1000, height: 1000, unit: 'web-mercator' },
      corner: { west: -11_710_000, south: 4_940_000 },
    };
    const largest = await Promise.all(
      [inDegrees(-105.2, 40.5, 0.01, 20, 20), utm, mercator].map(
        async (each) => (await townsOnGrid(each))[0],
      ),
    );
    const at = (x, y) => ({
      name: 'Fort Collins',
      x: expect.closeTo(x, 0.5),
      y: expect.closeTo(y, 0.5),
    });
    expect(largest).toMatchObject([at(11.6, 11.5), at(12.89, 7.31), at(12.1, 8.68)]);
  });

  test('are found on both sides of the 180th meridian', async () => {
    const names = (await townsOnGrid(inDegrees(178, -22, 0.08))).map(({ name }) => name);
    expect(names[0]).toMatch(/Suva|Nasinu/);
    expect(names.join()).toMatch(/Nuku.?alofa/);
  });

  test('are none on land from nowhere, or on the Moon', async () => {
    const wkt =
      'GEOGCS["Moon",DATUM["Moon",SPHEROID["Moon",1737400,0]],PRIMEM["0",0],UNIT["degree",0.0174532925199433]]';
    expect(await townsOnGrid({ rows: 9, columns: 9 })).toEqual([]);
    expect(await townsOnGrid({ ...inDegrees(2, 48, 0.01), system: { wkt } })).toEqual([]);
  });
});

test('a position has the decimals that tell one cell from the next', () => {
  const middle = { x: 0.5, y: 99.5 };
  expect(locate(inDegrees(151, -34, 1 / 3600)).positionAt(middle)).toBe('33.9999° S, 151.0001° E');
  expect(locate(inDegrees(-10, 20, 0.1)).positionAt(middle)).toBe('20.05° N, 9.95° W');
});

describe('the names on the map', () => {
  const bounds = { left: 0, top: 0, right: 600, bottom: 400 };
  const zoomed = (scale) => ({
    at: ({ x, y }) => ({ x: x * scale, y: y * scale }),
    widthOf: ({ name }) => 7 * name.length,
  });
  const namesOf = (labels) => labels.map(({ town }) => town.name);

  test('stay on the land, and clear of each other, of other towns and of the marks', () => {
    const town = fc.record({
      name: fc.string({ minLength: 2, maxLength: 25 }),
      population: fc.nat(300_000),
      x: fc.integer({ min: -50, max: 650 }),
      y: fc.integer({ min: -50, max: 450 }),
    });
    const mark = { left: 280, top: 180, right: 360, bottom: 220 };
    fc.assert(
      fc.property(fc.array(town, { minLength: 60, maxLength: 200 }), (towns) => {
        const labels = placeTowns(towns, zoomed(1), bounds, [mark]);
        const dots = labels.map(({ dot: { x, y } }) => ({
          left: x - 3,
          right: x + 3,
          top: y - 3,
          bottom: y + 3,
        }));
        for (const [index, { box }] of labels.entries()) {
          const others = [mark, ...dots, ...labels.slice(0, index).map((label) => label.box)];
          expect([isInside(box, bounds), others.some((other) => overlap(box, other))]).toEqual([
            true,
            false,
          ]);
        }
      }),
      effort(100),
    );
  });

  test('give way to the larger town, until the map is zoomed in', () => {
    const towns = [
      { name: 'City', population: 200_000, x: 20, y: 10 },
      { name: 'Village', population: 500, x: 23, y: 13 },
    ];
    expect(namesOf(placeTowns(towns, zoomed(1), bounds, []))).toEqual(['City']);
    expect(namesOf(placeTowns(towns, zoomed(10), bounds, []))).toEqual(['City', 'Village']);
  });

  test('name a town that has a source on it', () => {
    const mark = { left: 94, top: 94, right: 106, bottom: 106 };
    const towns = [{ name: 'City', population: 0, x: 100, y: 100 }];
    expect(namesOf(placeTowns(towns, zoomed(1), bounds, [mark]))).toEqual(['City']);
  });
});
