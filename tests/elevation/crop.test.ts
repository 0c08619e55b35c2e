import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { PREVIEW } from '../../src/core/formats.ts';
import { locatorOf } from '../../src/elevation/place/locator.ts';
import { readGrid } from '../../src/elevation/readGrid.ts';
import { openFile } from '../../src/files/openSession.ts';
import { askGdal, fileAt, hasGdal } from './support/gdal.ts';
import { fileOf, land, questionsOf, read, rowsOf } from './support/read.ts';

const HEIGHTS = land(20, 30);
const lines = (rows) => rows.map((row) => row.join(' ')).join('\n');
const esri = (west, south, size, rows = HEIGHTS) =>
  `ncols ${rows[0].length}\nnrows ${rows.length}\nxllcorner ${west}\nyllcorner ${south}\ncellsize ${size}\n${lines(rows)}\n`;
const IN_DEGREES = esri(-105.3, 40.5, 0.01);
const part = (top, bottom, left, right) =>
  HEIGHTS.slice(top, bottom).map((row) => row.slice(left, right));

describe.skipIf(!hasGdal)(
  'a crop is the land that gdal_translate cuts out',
  { tags: 'long' },
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'crop-'));
    afterAll(() => rmSync(folder, { recursive: true }));
    const gridAt = async (path, answers) =>
      (await readGrid(fileAt(path), { 'height-unit': 'metre', ...answers })).grid;

    async function compare(name, make, answers, window) {
      const [whole, cut] = ['whole', 'cut'].map((each) => join(folder, `${name}-${each}.tif`));
      askGdal([{ path: whole, make: { values: HEIGHTS, noData: HEIGHTS[6][9], ...make } }]);
      execFileSync('gdal_translate', ['-q', ...window.split(' '), whole, cut]);
      const [ours, { corner, ...theirs }] = [await gridAt(whole, answers), await gridAt(cut)];
      const near = { west: expect.closeTo(corner.west, 7), south: expect.closeTo(corner.south, 7) };
      expect(ours).toEqual({ ...theirs, corner: near });
    }

    test.each(['32613', '4326', '3857', '2231', '3413'])(
      'by rows and columns, in EPSG:%s',
      (code) =>
        compare(code, { system: `EPSG:${code}` }, { crop: '3:15,7:28' }, '-srcwin 7 3 21 12'),
    );

    test('by bounds', () => {
      const make = { system: 'EPSG:4326', transform: [-105.3, 0.01, 0, 40.7, 0, -0.01] };
      return compare(
        'bounds',
        make,
        { bounds: '-105.25,40.52,-105.1,40.66' },
        '-projwin -105.25 40.66 -105.1 40.52',
      );
    });

    test('bounds on a projected map are covered, with under a cell to spare', async () => {
      const path = join(folder, 'albers.tif');
      askGdal([
        {
          path,
          make: {
            values: HEIGHTS,
            system: 'EPSG:5070',
            transform: [-775e3, 1e3, 0, 2001e3, 0, -1e3],
          },
        },
      ]);
      const grid = await gridAt(path, { bounds: '-105.15,40.55,-105.05,40.62' });
      const input = '-105.15 40.55\n-105.15 40.62\n-105.05 40.55\n-105.05 40.62\n';
      const corners = execFileSync(
        'gdaltransform',
        ['-s_srs', 'EPSG:4326', '-t_srs', 'EPSG:5070'],
        {
          input,
          encoding: 'utf8',
        },
      )
        .trim()
        .split('\n')
        .map((line) => line.split(' ').map((metres) => Number(metres) / 1e3));
      const [east, north] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
      const [west, south] = [grid.corner.west / 1e3, grid.corner.south / 1e3];
      expect([west, south, west + grid.columns, south + grid.rows]).toEqual([
        ...[east, north].map((each) => Math.floor(Math.min(...each))),
        ...[east, north].map((each) => Math.ceil(Math.max(...each))),
      ]);
    });

    test('rows count from the north in a file that is stored south first', async () => {
      const path = join(folder, 'south.tif');
      askGdal([
        {
          path,
          make: {
            values: HEIGHTS.toReversed(),
            system: 'EPSG:32613',
            transform: [5e5, 30, 0, 4e6, 0, 30],
          },
        },
      ]);
      const grid = await gridAt(path, { crop: '0:5,2:4' });
      expect([rowsOf(grid), grid.corner]).toEqual([
        part(0, 5, 2, 4),
        { west: 500_060, south: 4_000_450 },
      ]);
    });
  },
);

test('a cell keeps its height and its latitude and longitude', async () => {
  const [whole, cut] = [
    await read(IN_DEGREES),
    await read(IN_DEGREES, { answers: { crop: ' 4 : 9, 10: ' } }),
  ];
  expect(rowsOf(cut)).toEqual(part(4, 9, 10, 30));
  const { latitude, longitude } = locatorOf(whole).positionOf({ x: 12, y: 5 });
  expect(locatorOf(cut).pointOf({ latitude, longitude })).toEqual({
    x: expect.closeTo(2, 9),
    y: expect.closeTo(1, 9),
  });
  expect(cut.notes).toContain(
    'The grid was cropped from 20 × 30 to 5 × 20 cells, starting at row 4, column 10.',
  );
});

test('bounds that reach past the land are cut to it, with a note', async () => {
  const grid = await read(IN_DEGREES, { answers: { bounds: '-106 40 -105.255 40.555' } });
  expect(rowsOf(grid)).toEqual(part(14, 20, 0, 5));
  expect(grid.notes).toContain('The bounds reach past the land, and were cut to it.');
});

test('bounds may cross the 180th meridian', async () => {
  const grid = await read(esri(179.9, -17, 0.01), {
    answers: { bounds: '179.95,-17,-179.95,-16.9' },
  });
  expect(rowsOf(grid)).toEqual(part(10, 20, 5, 15));
});

test.each([
  [{ crop: '3,7,12,21' }, 'expected rows and then columns, such as 100:400,250:650'],
  [{ crop: '0:21,0:30' }, 'expected at least one cell within 0:20,0:30'],
  [{ crop: '5:5,0:30' }, 'expected at least one cell'],
  [{ bounds: '40.52,-105.25,40.66,-105.1' }, 'expected west,south,east,north in degrees'],
  [{ bounds: '-105.25,40.66,-105.1,40.52' }, 'expected west,south,east,north in degrees'],
  [{ bounds: '105.1,40.52,105.25,40.66' }, 'whose middle is at 40.6000° N, 105.1500° W'],
  [{ bounds: '-105.25,40.52,-105.1,40.66', crop: '0:5,0:5' }, 'give only one'],
])('%o is refused', async (answers, message) => {
  await expect(read(IN_DEGREES, { answers })).rejects.toThrow(message);
});

test('bounds are refused for land with no position, and a crop that has no ground', async () => {
  const holed = '2 3\n1 NaN NaN\n2 NaN NaN\n';
  await expect(read(holed, { answers: { bounds: '1,2,3,4' } })).rejects.toThrow('use crop');
  await expect(read(holed, { answers: { crop: ':,1:' } })).rejects.toThrow(
    'every cell of the crop is missing',
  );
});

describe('a large file', () => {
  const large = `1500 1500\n${`${'1 2 3 '.repeat(500)}\n`.repeat(1500)}`;

  test('is not reduced once a crop is small, and a larger crop is offered whole', async () => {
    expect(await questionsOf(large, { answers: { crop: '0:1000,0:1000' } })).toEqual([]);
    expect(await questionsOf(large, { answers: { crop: '0:1200,0:1200' } })).toMatchObject([
      { option: 'reduce', suggestion: '1' },
    ]);
  });

  test('is pictured whole, with the facts of the crop', async () => {
    const { preview } = await readGrid(fileOf(large), { crop: '0:100,0:2', [PREVIEW]: 'yes' });
    expect(preview.croppable).toEqual({ rows: 1500, columns: 1500 });
    expect(preview.width).toBe(preview.height);
    expect(preview.facts.map(({ value }) => value)).toEqual(['100 × 2', 'Unknown', '1 to 2 m']);
  });
});

test('the library crops, and then reduces', async () => {
  const { session } = await openFile(fileOf(esri(5e5, 4e6, 30)), {
    answers: { crop: '2:6,4:10', reduce: 2 },
  });
  expect(session.runs[0].world.land.grid).toMatchObject({
    rows: 2,
    columns: 3,
    cell: { width: 60 },
    corner: { west: 500_120, south: 4_000_420 },
  });
});
