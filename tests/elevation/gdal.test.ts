// @module-tag long
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { gridFromAsset, gridToAsset } from '../../src/elevation/asset.ts';
import { writeEsriZip } from '../../src/elevation/export/esri.ts';
import { writeGeoTiff } from '../../src/elevation/export/geoTiff.ts';
import { groundCellSize } from '../../src/elevation/grid.ts';
import { readGrid } from '../../src/elevation/readGrid.ts';
import { askGdal, fileAt, hasGdal } from './support/gdal.ts';
import { land } from './support/read.ts';
import { codes, FLAVOURS, SYSTEMS } from './support/systems.ts';

const US_FOOT = 1200 / 3937;
/** A map within 0.5% of true scale is taken at its word, and degrees are measured on a sphere. */
const SIZE_TOLERANCE = 0.007;
const UTM = { system: 'EPSG:32613' };

/** The metres in a unit of height; negative for a depth. */
const VERTICALS = {
  5703: 1,
  5773: 1,
  3855: 1,
  6360: US_FOOT,
  5702: US_FOOT,
  8050: 0.3048,
  8228: 0.3048,
  5754: 0.3048,
  5715: -1,
  6358: -US_FOOT,
};
const UNIT_NAMES = {
  m: 1,
  metre: 1,
  Meters: 1,
  ft: 0.3048,
  foot: 0.3048,
  'US survey foot': US_FOOT,
  'ft (US)': US_FOOT,
  cm: 0.01,
  dm: 0.1,
  mm: 0.001,
  km: 1000,
};

const TYPES = ['Byte', 'Int16', 'UInt16', 'Int32', 'UInt32', 'Float32', 'Float64'];
const COMPRESSIONS = [
  'NONE',
  'LZW',
  'DEFLATE',
  'PACKBITS',
  'ZSTD',
  'LERC',
  'LERC_DEFLATE',
  'LERC_ZSTD',
];
const TILES = ['TILED=YES', 'BLOCKXSIZE=16', 'BLOCKYSIZE=16'];
const ROUGH = land(21, 35, 250);
const withCorner = (value) =>
  ROUGH.map((row, y) => row.map((height, x) => (y < 16 && x < 16 ? value : height)));

const UPRIGHT = [
  ...SYSTEMS.flatMap((system) =>
    Object.entries(FLAVOURS).map(([name, flavour]) => ({
      name: `${system.system}, ${name}`,
      ...system,
      ...flavour,
      unit: 'm',
      exported: flavour.options === undefined,
    })),
  ),
  { name: 'grads from Paris', system: 'EPSG:4807' },
  ...Object.entries(VERTICALS).flatMap(([code, metres]) =>
    ['32613', '2231', '4326'].flatMap((map) =>
      [{}, { type: 'Int16', scale: 0.1, offset: 500 }].map((scaling) => ({
        name: `EPSG:${map}+${code} ${JSON.stringify(scaling)}`,
        system: `EPSG:${map}+${code}`,
        place: [-105, 40.5],
        metres,
        ...scaling,
        exported: map === '2231',
      })),
    ),
  ),
  ...['TIFF with an .aux.xml', 'ESRI grid with a .prj'].flatMap((flavour) => [
    {
      name: `feet by its system, ${flavour}`,
      ...FLAVOURS[flavour],
      system: 'EPSG:2231+6360',
      place: [-105, 40.5],
      metres: US_FOOT,
    },
    {
      name: `scaled, ${flavour}`,
      ...FLAVOURS[flavour],
      ...UTM,
      scale: 0.25,
      offset: -30,
      noData: 59,
    },
  ]),
  ...Object.entries(UNIT_NAMES).map(([unit, metres]) => ({
    name: `heights in ${unit}`,
    ...UTM,
    unit,
    metres,
  })),
  ...TYPES.flatMap((type) =>
    COMPRESSIONS.flatMap((compression) =>
      [[], TILES].map((layout) => ({
        name: `${type} ${compression} ${layout[0] ?? ''}`,
        ...UTM,
        type,
        values: ROUGH,
        noData: 59,
        options: [`COMPRESS=${compression}`, ...layout],
      })),
    ),
  ),
  ...[
    { type: 'Int16', options: ['COMPRESS=LZW', 'PREDICTOR=2', 'ENDIANNESS=BIG'] },
    { options: ['COMPRESS=ZSTD', 'PREDICTOR=3', 'BIGTIFF=YES'] },
    { options: ['NBITS=16'] },
    ...[9, 11, 12, 15].map((bits) => ({ type: 'UInt16', options: [`NBITS=${bits}`] })),
    { type: 'UInt32', options: ['NBITS=20', 'COMPRESS=DEFLATE', ...TILES] },
    { options: ['COMPRESS=LERC', 'MAX_Z_ERROR=0.5'], values: withCorner(null) },
    { options: ['COMPRESS=LERC', ...TILES], values: withCorner(null) },
    { options: ['COMPRESS=LERC'], bands: 2 },
    { options: ['INTERLEAVE=BAND'], bands: 3 },
    { options: ['SPARSE_OK=YES', ...TILES], values: withCorner(0) },
    { options: ['SPARSE_OK=YES', ...TILES], values: withCorner(0), scale: 2, offset: 100 },
    { options: ['SPARSE_OK=YES', ...TILES], values: withCorner(-1), noData: -1 },
    { options: ['SPARSE_OK=YES', ...TILES], values: withCorner(null), noData: -1 },
    { mask: ROUGH.flat().map((height) => (height % 5 ? 255 : 0)) },
    { mask: ROUGH.flat().map((height) => (height % 5 ? 255 : 0)), maskBeside: true },
    {
      system: 'EPSG:32613+5703',
      place: [-105, 40],
      scale: 0.1,
      offset: 500,
      options: ['GEOTIFF_VERSION=1.0'],
    },
    { system: 'EPSG:4979', scale: 0.1, offset: 500 },
    { type: 'Byte', options: ['PIXELTYPE=SIGNEDBYTE'], values: land(4, 5, 100) },
    { driver: 'COG', options: ['BLOCKSIZE=128'] },
    { metadata: { AREA_OR_POINT: 'Point' } },
    { options: ['PROFILE=BASELINE', 'TFW=YES'], notes: false },
    { options: ['PROFILE=GeoTIFF'], scale: 0.5, offset: 7, unit: 'ft', metres: 0.3048 },
    {
      file: 'a.png',
      driver: 'PNG',
      type: 'UInt16',
      scale: 0.5,
      offset: 1000,
      options: ['WORLDFILE=YES'],
    },
  ].map((how) => ({
    name: JSON.stringify({ ...how, values: undefined, mask: how.mask && true }),
    ...UTM,
    values: ROUGH,
    ...how,
  })),
];

function rotated(degrees, mirror = 1) {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180));
  return [480000, 30 * cos, mirror * 20 * sin, 4490000, 30 * sin, -mirror * 20 * cos];
}
const TURNED = [
  ...[0, 15, 90, 110, 180, 200, 270, -30].flatMap((degrees) =>
    [1, -1].flatMap((mirror) =>
      [[], ['PROFILE=BASELINE']].map((options) => ({
        name: `turned by ${degrees}°, mirror ${mirror} ${options.join()}`,
        ...UTM,
        transform: rotated(degrees, mirror),
        options,
      })),
    ),
  ),
  { name: 'south up in degrees', system: 'EPSG:4326', transform: [10, 0.001, 0, 60, 0, 0.001] },
  { name: 'rotated on Mercator', system: 'EPSG:3857', transform: [0, 28, 7, 8e6, 7, -28] },
  ...codes('EPSG', '2053 2065').map((system) => ({ name: system.system, ...system })),
];

describe.skipIf(!hasGdal)(`${UPRIGHT.length + TURNED.length} files that GDAL made`, () => {
  let folder;
  const found = new Map();
  const exports = new Map();

  async function gridOf(file) {
    const { grid, questions } = await readGrid(file);
    expect(questions).toBeUndefined();
    return gridFromAsset(gridToAsset(grid));
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'emlab-gdal-'));
    const cases = [...UPRIGHT, ...TURNED];
    const jobs = cases.map((how, index) => {
      mkdirSync(join(folder, `${index}`));
      return {
        path: join(folder, `${index}`, how.file ?? 'a.tif'),
        make: { values: land(4, 5), ...how },
      };
    });
    for (const [index, gdal] of askGdal(jobs).entries())
      found.set(cases[index], { gdal, ...jobs[index] });

    const written = [];
    for (const how of UPRIGHT.filter(({ exported }) => exported)) {
      const { path } = found.get(how);
      const { grid } = await readGrid(fileAt(path));
      if (!grid) continue;
      const raster = () => ({ land: grid, values: grid.heights.slice(), kind: 'heights' });
      writeFileSync(`${path}-out.tif`, writeGeoTiff(raster()));
      writeFileSync(`${path}-out.zip`, await writeEsriZip(raster(), 'out'));
      written.push(
        { how, path: `${path}-out.tif` },
        { how, path: `/vsizip/${path}-out.zip/out.asc` },
      );
    }
    for (const [index, gdal] of askGdal(written.map(({ path }) => ({ path }))).entries()) {
      exports.set(written[index].how, [...(exports.get(written[index].how) ?? []), gdal]);
    }
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  function expectSize(size, [width, height], tolerance = SIZE_TOLERANCE) {
    expect(Math.abs(size.width / width - 1)).toBeLessThan(tolerance);
    expect(Math.abs(size.height / height - 1)).toBeLessThan(tolerance);
  }

  test.each(UPRIGHT)('$name reads as in GDAL', async (how) => {
    const { gdal, path } = found.get(how);
    expect(gdal.error).toBeUndefined();
    const grid = await gridOf(fileAt(path));
    expect([grid.rows, grid.columns]).toEqual([gdal.rows, gdal.columns]);
    const metres = gdal.values.map((value) =>
      value === null ? NaN : expect.closeTo(value * (how.metres ?? 1), 2),
    );
    expect([...grid.heights]).toEqual(metres);
    expectSize(groundCellSize(grid), gdal.ground);
    const [west, , , north, , down] = gdal.transform;
    expect(grid.corner).toEqual({
      west: expect.closeTo(west, 6),
      south: expect.closeTo(north + gdal.rows * down, 6),
    });
  });

  test.each(TURNED)('$name has its top to the north', async (how) => {
    const { gdal, path } = found.get(how);
    const grid = await gridOf(fileAt(path));
    const cornersOf = ({ rows, columns }, values) =>
      [0, columns - 1, (rows - 1) * columns, rows * columns - 1].map((cell) => values[cell]);
    const stored = cornersOf(gdal, gdal.values);
    const [topLeft, topRight, bottomLeft] = cornersOf(grid, grid.heights).map(
      (height) => gdal.corners[stored.indexOf(height)],
    );
    const step = (from, to) => [
      (to[0] - from[0]) * Math.cos((from[1] * Math.PI) / 180),
      to[1] - from[1],
    ];
    const [across, up] = [step(topLeft, topRight), step(bottomLeft, topLeft)];
    expect(across[0]).toBeGreaterThan(Math.abs(across[1]));
    expect(up[1]).toBeGreaterThan(Math.abs(up[0]));
    expectSize(
      groundCellSize(grid),
      grid.rows === gdal.rows ? gdal.ground : gdal.ground.toReversed(),
    );
  });

  test.each(UPRIGHT.filter(({ exported }) => exported))(
    '$name exports to the same place, for GDAL and for the lab',
    async (how) => {
      const { gdal: original, path } = found.get(how);
      const grid = await gridOf(fileAt(path));
      expect(exports.get(how)).toHaveLength(2);
      // This GDAL reads the second version of well-known text in a GeoTIFF, but not in a `.prj`.
      const readable = grid.system?.wkt.startsWith('PROJCRS') ? 1 : 2;
      for (const gdal of exports.get(how).slice(0, readable)) {
        expect(gdal).toMatchObject({ values: [...grid.heights], unit: 'metre' });
        expectSize(groundCellSize(grid), gdal.ground);
        // Within the couple of hundred metres by which datums differ.
        if (gdal.corners)
          expect(gdal.corners.flat()).toEqual(
            original.corners.flat().map((degrees) => expect.closeTo(degrees, 2)),
          );
      }
      expect(exports.get(how)[0].corners === undefined).toBe(original.corners === undefined);
      for (const ending of ['tif', 'zip']) {
        const again = await gridOf(fileAt(`${path}-out.${ending}`));
        expect([again.heights, groundCellSize(again)]).toEqual([
          grid.heights,
          groundCellSize(grid),
        ]);
      }
    },
  );
});
