import { readFileSync } from 'node:fs';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { PREVIEW } from '../../src/core/formats.ts';
import { isCompanionOf } from '../../src/elevation/companions.ts';
import { groundCellSize } from '../../src/elevation/grid.ts';
import { readGrid } from '../../src/elevation/readGrid.ts';
import { fileOf, questionsOf, read, rowsOf } from './support/read.ts';
import { double, geoKeys, makeTiff } from './support/tiff.ts';

const fixture = (name) =>
  new Uint8Array(readFileSync(new URL(`../fixtures/land/${name}`, import.meta.url)));
const open = (name, answers) => read(fixture(name), { name, answers });
const square = (side, digits = 3) => ({
  width: expect.closeTo(side, digits),
  height: expect.closeTo(side, digits),
});
const esri = (west, south, size, rows = 2, columns = 2) =>
  `ncols ${columns}\nnrows ${rows}\nxllcorner ${west}\nyllcorner ${south}\ncellsize ${size}\n${`${'100 '.repeat(columns)}\n`.repeat(rows)}`;
const optionsOf = async (...file) => (await questionsOf(...file)).map(({ option }) => option);

function together(content, companions, answers, name = 'a.asc') {
  const files = Object.entries(companions).map(([each, text]) => fileOf(text, each));
  return readGrid({ ...fileOf(content, name), companions: files }, answers);
}

describe('a file is believed', () => {
  test.each([
    ['scaled-vertical-crs.tif', 600, 30],
    ['heights-in-feet.tif', 304.8, 30],
    ['state-plane-feet.tif', 304.8006, 0.914],
    ['mercator-arcgis.tif', 1000, 15],
  ])('%s starts at %f m and has cells of %f m', async (name, height, side) => {
    expect(await optionsOf(fixture(name))).toEqual([]);
    const grid = await open(name);
    expect(grid.heights[0]).toBeCloseTo(height, 3);
    expect(groundCellSize(grid)).toEqual(square(side));
  });

  test('a world file gives the cells and the position', async () => {
    const grid = await open('tiff-with-tfw.zip');
    expect([groundCellSize(grid), grid.corner]).toEqual([
      square(30),
      { west: 480000, south: 4489880 },
    ]);
  });

  test('a .prj in feet gives the cells, and the heights are asked about', async () => {
    const [question, ...others] = await questionsOf(fixture('feet-with-prj.zip'));
    expect([question.option, question.fallback, others]).toEqual(['height-unit', undefined, []]);
    const grid = await open('feet-with-prj.zip', { 'height-unit': 'foot' });
    expect(groundCellSize(grid)).toEqual(square(9.144));
    expect(grid.heights[0]).toBeCloseTo(1527.048, 6);
  });

  test('the tiles that a sparse TIFF leaves out are no holes', async () => {
    const { heights } = await open('sparse-zeros.tif');
    expect(heights.filter(Number.isNaN)).toHaveLength(0);
    expect(heights.filter((height) => height === 0).length).toBeGreaterThanOrEqual(512);
  });

  test.each([
    ['Projection UTM\nZone 13\nZunits NO\nUnits METERS\nParameters', 480000, 30, 30, 100],
    ['Projection STATEPLANE\r\nZunits FEET\r\nUnits FEET', 480000, 30, 9.144, 30.48],
    ['Projection\u00a0UTM\nZunits\u00a0NO\nUnits\u00a0METERS', 480000, 30, 30, 100],
    ['Projection GEOGRAPHIC\nUnits DS\nZunits METERS', 3600, 1, 30.887, 100],
    [
      '\ufeffLOCAL_CS["Mine",\n  UNIT["yard", 0.9144]],VERTCS["D",PARAMETER["Direction",-1.0],UNIT["Meter",1.0]]',
      480000,
      10,
      9.144,
      -100,
    ],
    [
      'PROJCRS["P",BASEGEOGCRS["WGS 84",DATUM["W",ELLIPSOID["WGS 84",6378137,298.257223563,LENGTHUNIT["metre",1]]]],CONVERSION["C",METHOD["Transverse Mercator"],PARAMETER["Longitude of natural origin",9,ANGLEUNIT["degree",0.0174532925199433]]],CS[Cartesian,2],AXIS["(E)",east],AXIS["(N)",north],LENGTHUNIT["kilometre",1000]]',
      100,
      0.05,
      50,
      100,
    ],
  ])('the .prj %j is read', async (prj, west, size, side, height) => {
    const { grid } = await together(esri(west, 0, size), { 'a.prj': prj });
    expect(groundCellSize(grid)).toEqual(square(side, 2));
    expect(grid.heights[0]).toBeCloseTo(height, 3);
  });

  test('a world file may have decimal commas, and turn the land over', async () => {
    const { grid } = await together(
      makeTiff([
        [1, 2],
        [3, 4],
      ]),
      { 'a.tfw': '2,5\r\n0\r\n0\r\n2,5\r\n501,25\r\n701,25\r\n' },
    );
    expect(rowsOf(grid)).toEqual([
      [3, 4],
      [1, 2],
    ]);
    expect(grid).toMatchObject({ cell: square(2.5), corner: { west: 500, south: 700 } });
  });

  test('a faulty companion is named', async () => {
    await expect(together(makeTiff([[1]]), { 'a.tfw': '30\n0\n0\n-3O\n1\n2' })).rejects.toThrow(
      'a.tfw: expected a number, found "-3O"',
    );
  });

  test.each([
    ['dem.tif', 'DEM.TFW', true],
    ['dem.tif', 'dem.tif.aux.xml', true],
    ['dem.v2.asc.gz', 'dem.v2.prj', true],
    ['maps/dem.png', 'maps/dem.pgw', true],
    ['dem.png', 'dem.tfw', false],
    ['dem.asc', 'index.prj', false],
    ['dem.asc', 'dem.tif.aux.xml', false],
  ])('%s is described by %s: %s', (land, name, expected) => {
    expect(isCompanionOf(land, name)).toBe(expected);
  });
});

describe('a doubt is asked about, with no default for the terminal', () => {
  const placed = (keys) =>
    makeTiff([[1]], {
      tags: {
        33550: double(30, 30, 0),
        33922: double(0, 0, 0, 480000, 4490000, 0),
        34735: geoKeys(keys),
      },
    });

  test.each([
    ['the globe', fixture('globe.asc')],
    ['a continent in whole degrees', esri(-125, 25, 1)],
    ['a country in whole degrees', esri(5, 45, 1, 10, 12)],
    ['points from pole to pole', esri(-5, -95, 10, 19, 36)],
    ['half degrees', esri(5, 45, 0.5)],
    ['tiny cells at the origin', esri(0, 0, 0.001)],
    ['degrees that would pass the poles', placed({ 1024: 2 })],
    ['an unknown code', placed({ 1024: 1, 3072: 1234 })],
  ])('%s', async (_, content) => {
    const questions = await questionsOf(content);
    expect(questions.map(({ option, fallback }) => [option, fallback])).toEqual([
      ['cell-unit', undefined],
    ]);
  });

  test('the globe in degrees has the size of the Earth', async () => {
    const { width } = groundCellSize(await open('globe.asc', { 'cell-unit': 'degree' }));
    expect((8 * width) / 1000).toBeCloseTo(40030, 0);
  });

  test.each([
    [esri(0, 0, 1, 20, 20)],
    [esri(-0.5, -0.5, 1, 20, 20)],
    [esri(0, -20, 1, 20, 20)],
    [esri(480000, 4490000, 0.5)],
    ['2 2\n1 2\n3 4'],
  ])('but plain metres, or no size at all, are not, case %#', async (content) =>
    expect(await optionsOf(content)).toEqual([]),
  );

  test('a .prj that means nothing, or whose projection cannot be measured', async () => {
    const grid = esri(480000, 4490000, 30);
    expect((await together(grid, { 'a.prj': 'Unknown' })).questions).toMatchObject([
      { option: 'cell-unit' },
    ]);
    const eckert =
      'PROJCS["E",GEOGCS["G",DATUM["D",SPHEROID["S",6371000,0]],UNIT["Degree",0.0174532925199433]],PROJECTION["Eckert_I"],UNIT["Meter",1]]';
    expect((await together(grid, { 'a.prj': eckert })).questions).toMatchObject([
      { option: 'cell-size', suggestion: '30' },
    ]);
  });

  test("the user's cell size replaces the file's", async () => {
    const grid = await open('mercator-arcgis.tif', { 'cell-size': '12,5 x 20 m' });
    expect([groundCellSize(grid), grid.corner]).toEqual([{ width: 12.5, height: 20 }, undefined]);
    await expect(open('globe.asc', { 'cell-size': '0' })).rejects.toThrow('metres over 0');
  });

  test('a preview follows the answers, and lists the questions that they raise', async () => {
    const previewIn = (unit) =>
      readGrid(fileOf(fixture('globe.asc')), { 'cell-unit': unit, [PREVIEW]: 'yes' });
    const { preview, questions, grid } = await previewIn('degree');
    expect([questions, grid, preview.width / preview.height]).toEqual([[], undefined, 2]);
    expect(preview.facts.map(({ value }) => value)).toEqual([
      '4 × 8',
      '40,030 km west to east\n20,015 km north to south',
      '-5,500 to 4,200 m',
      '0.0000° N, 0.0000° E',
    ]);
    expect((await previewIn('foot')).questions).toMatchObject([{ option: 'height-unit' }]);
  });
});

describe('an archive', () => {
  test.each(['zip64.zip', 'two-members.asc.gz'])('%s opens whole', async (name) => {
    const rows = rowsOf(await open(name));
    expect([rows.length, rows[0][0], rows[3][4]]).toEqual([4, 1000, 1135]);
  });

  test("takes only its land's own companions, from any folder", async () => {
    const feet = strToU8('LOCAL_CS["x",UNIT["foot",0.3048]]');
    const grid = strToU8(esri(500, 700, 10));
    expect(
      await optionsOf(zipSync({ 'dem/a.asc': grid, 'dem/A.PRJ': feet, 'readme.txt': feet })),
    ).toEqual(['height-unit']);
    expect(await optionsOf(zipSync({ 'dem/a.asc': grid, 'index/a.prj': feet }))).toEqual([]);
    expect(await optionsOf(zipSync({ 'a.txt': grid, 'a.prj': feet, 'README.txt': feet }))).toEqual([
      'height-unit',
    ]);
  });

  test('is refused if a byte of it has changed', async () => {
    const packed = gzipSync(strToU8(esri(500, 700, 10)), { level: 0 });
    await expect(read(packed.with(-12, 55))).rejects.toThrow('damaged');
  });

  test('is refused if it unpacks to too much', { tags: 'long' }, async () => {
    const member = gzipSync(new Uint8Array(2 ** 24));
    await expect(read(new Uint8Array(Buffer.concat(Array(17).fill(member))))).rejects.toThrow(
      'limit of 256 MB',
    );
  });
});
