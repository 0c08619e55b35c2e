import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { gridFromAsset, gridToAsset } from '../../src/elevation/asset.ts';
import { positionText } from '../../src/elevation/facts.ts';
import { locatorOf } from '../../src/elevation/place/locator.ts';
import { readGrid } from '../../src/elevation/readGrid.ts';
import { askGdal, fileAt, hasGdal } from './support/gdal.ts';
import { fileOf, land } from './support/read.ts';
import { codes, FLAVOURS, SYSTEMS } from './support/systems.ts';

const METRES_IN_A_DEGREE = 111_195;
const POINT = { x: 4.5, y: 1.5 };

function metresBetween(a, b) {
  const east =
    (((a.longitude - b.longitude + 540) % 360) - 180) * Math.cos((a.latitude * Math.PI) / 180);
  return METRES_IN_A_DEGREE * Math.hypot(east, a.latitude - b.latitude);
}

const OLD_DATUMS = codes(
  'EPSG',
  '4267 4230 4277 4301 21781 23700 23030 31287 3003 29903 2100 28404',
);
const OBLIQUE = codes('EPSG', '2057 29873 3078 3168 3376 6394 6809 6840');
/** Metres. North America's old datum has one shift for a continent, and Trinidad's and Iran's have none here. */
const TOLERANCES = {
  'EPSG:26710': 20,
  'EPSG:4267': 60,
  'ESRI:102033': 20,
  'EPSG:2314': 500,
  'EPSG:2057': 500,
};
const ON_EARTH = [...SYSTEMS, ...OLD_DATUMS, ...OBLIQUE].filter(
  ({ system }) => !/R=(?:339|173)|LOCAL/.test(system),
);
const CASES = ON_EARTH.flatMap((system) =>
  Object.entries(FLAVOURS).map(([name, flavour]) => ({
    name: `${system.system}, ${name}`,
    make: { ...system, ...flavour, unit: 'm', values: land(4, 6) },
  })),
).concat({
  name: 'grads from Paris',
  make: { system: 'EPSG:4807', file: 'a.tif', values: land(4, 6) },
});

describe.skipIf(!hasGdal)('against gdaltransform', { tags: 'long' }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'locator-'));
  const pathOf = (index) => join(folder, `${index}${CASES[index].make.file}`);
  let expected;
  beforeAll(() => {
    expected = askGdal(
      CASES.map(({ make }, index) => ({ path: pathOf(index), make, locate: [POINT.x, POINT.y] })),
    );
  }, 300_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each(CASES.map((each, index) => ({ ...each, index })))('$name', async ({ make, index }) => {
    const { grid } = await readGrid(fileAt(pathOf(index)), { 'height-unit': 'metre' });
    const locator = locatorOf(gridFromAsset(gridToAsset(grid)));
    const [longitude, latitude] = expected[index];
    const found = locator.positionOf(POINT);
    expect(metresBetween(found, { latitude, longitude })).toBeLessThan(
      TOLERANCES[make.system] ?? 10,
    );
    expect(locator.pointOf(found)).toEqual({
      x: expect.closeTo(POINT.x, 1),
      y: expect.closeTo(POINT.y, 1),
    });
  });
});

async function locate(west, south, size, prj) {
  const text = `ncols 2\nnrows 2\nxllcorner ${west}\nyllcorner ${south}\ncellsize ${size}\n1 2\n3 4\n`;
  const companions = prj ? [fileOf(prj, 'a.prj')] : [];
  return locatorOf((await readGrid({ ...fileOf(text, 'a.asc'), companions })).grid);
}

const arcInfo = (zone) => `Projection UTM\nZone ${zone}\nDatum WGS84\nUnits METERS\nParameters\n`;

test("ArcInfo's UTM has its middle meridian at 500 km, on either side of the equator", async () => {
  const corner = { x: 0, y: 2 };
  const [north, south] = [
    await locate(5e5, 0, 30, arcInfo(13)),
    await locate(5e5, 1e7, 30, arcInfo(-56)),
  ];
  expect(metresBetween(north.positionOf(corner), { latitude: 0, longitude: -105 })).toBeLessThan(
    0.01,
  );
  expect(metresBetween(south.positionOf(corner), { latitude: 0, longitude: 153 })).toBeLessThan(
    0.01,
  );
});

test('a grid in degrees may cross the 180th meridian', async () => {
  const locator = await locate(179.99, -17, 0.01);
  expect(positionText(locator.positionOf({ x: 1.5, y: 1 }))).toBe('16.9900° S, 179.9950° W');
  expect(locator.pointOf({ latitude: -16.99, longitude: -179.995 }).x).toBeCloseTo(1.5, 6);
});

test('metres on no named map have no position', async () => {
  expect(await locate(480_000, 4_490_000, 30)).toBeUndefined();
});

test('the Moon has latitudes, but is not the Earth', async () => {
  const moon =
    'GEOGCS["Moon",DATUM["Moon",SPHEROID["Moon",1737400,0]],PRIMEM["0",0],UNIT["degree",0.0174532925199433]]';
  const locator = await locate(20, 50, 0.01, moon);
  expect([locator.onEarth, positionText(locator.positionOf({ x: 0, y: 2 }))]).toEqual([
    false,
    '50.0000° N, 20.0000° E',
  ]);
});
