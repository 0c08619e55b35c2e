// @module-tag long
import proj4 from 'proj4';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { disasterOn } from '../../src/places/disaster.ts';
import { fetchHeights } from '../../src/places/heights.ts';
import { landOf } from '../../src/places/land.ts';
import { likelyBelowZero, mayHaveSea } from '../../src/places/sea.ts';
import { tileHost, tileUrl } from '../../src/places/service.ts';
import { frameOf } from '../../src/places/site.ts';
import { hills, startTileServer, tilePng } from '../support/tileServer.ts';

const server = await startTileServer();
afterAll(server.stop);
beforeEach(() => void server.reset());

const square = (latitude, longitude, extent = 5, cells = 100) => ({
  latitude,
  longitude,
  extent,
  cells,
});
const SITE = square(40.377, -105.522);
const fetched = (site = SITE, more = {}) => fetchHeights(site, { tiles: server.tiles, ...more });

/** The most that a cell differs from the ground at its middle, in metres. */
function worstError({ site, heights }) {
  const { rows, columns, cell, corner } = frameOf(site);
  return heights.reduce((worst, height, at) => {
    const latitude = corner.south + (rows - Math.floor(at / columns) - 0.5) * cell.height;
    const longitude = corner.west + ((at % columns) + 0.5) * cell.width;
    return Math.max(worst, Math.abs(height - server.ground(latitude, longitude)));
  }, 0);
}

describe('fetched heights', () => {
  // The hills slope by up to 16%, so 5 cm is a shift of about 30 cm.
  test.each([
    ['in Colorado', SITE, 12],
    ['in the south-east', square(-33.96, 18.41), 12],
    ['where four tiles meet', square(0, 0), 12],
    ['in the Arctic', square(78.22, 15.63, 2.5), 11],
    ['at the finest zoom', square(0.01, 30, 0.5, 2000), 15],
    ['on the assignment’s grid', 'fort-collins', 13],
  ])('lie where they belong %s', async (_, site, zoom) => {
    const survey = await fetched(site);
    expect(worstError(survey)).toBeLessThan(0.05);
    expect(survey.notes).toEqual([]);
    expect(new Set(server.asked.map(({ z }) => z))).toEqual(new Set([zoom]));
    expect(new Set(server.asked.map(({ x, y }) => `${x}/${y}`)).size).toBe(server.asked.length);
  });

  test.each([179.99, -179.99])('cross the 180th meridian from %d', async (longitude) => {
    server.ground = (_, east) => 500 + 400 * Math.sin((east * 2000 * Math.PI) / 180);
    expect(worstError(await fetched(square(-16.8, longitude)))).toBeLessThan(0.05);
  });

  test('may come in tiles of 512 pixels', async () => {
    server.fault = (tile, response) => response.end(tilePng(hills, tile, 512));
    expect(worstError(await fetched())).toBeLessThan(0.05);
  });

  test.each([0, 40, -60, 80])('have cells of the stated size at latitude %d', (latitude) => {
    const { cell, ground, rows } = frameOf(square(latitude, 9, 10, 500));
    expect([rows, ground]).toEqual([500, { width: 20, height: 20 }]);
    const local = proj4(`+proj=tmerc +lat_0=${latitude} +lon_0=9 +ellps=WGS84`);
    const [east, north] = local.forward([9 + cell.width, latitude + cell.height]);
    expect([east, north]).toEqual([expect.closeTo(20, 2), expect.closeTo(20, 2)]);
  });

  test('have holes at voids and stray pixels', async () => {
    server.ground = (latitude, longitude) => {
      if (latitude > 40.39) return NaN;
      return Math.hypot(latitude - 40.37, longitude + 105.52) < 0.001 ? 32000 : 100;
    };
    const { heights, notes } = await fetched();
    expect(new Set(heights)).toEqual(new Set([NaN, 100]));
    expect(notes).toEqual([expect.stringMatching(/no height for 2,\d+ cells/)]);
  });

  test('come from a coarser tile where one is missing, and say so', async () => {
    server.fault = ({ z, x }, response) => z === 12 && x === 847 && response.writeHead(404).end();
    const survey = await fetched();
    expect(survey.notes).toEqual([expect.stringMatching(/lacks \d of the \d tiles, so coarser/)]);
    expect(worstError(survey)).toBeLessThan(3);
  });

  test('outlast a passing fault of the server', async () => {
    server.fault = (_, response) => server.asked.length === 1 && response.writeHead(503).end();
    expect(worstError(await fetched())).toBeLessThan(0.05);
  });

  test('outlast a connection that the server has closed', async () => {
    server.fault = (_, response) => server.asked.length === 1 && response.destroy();
    expect(worstError(await fetched())).toBeLessThan(0.05);
  });
});

describe('a failure is named', () => {
  const status = (code) => (_, response) => response.writeHead(code).end('<Error/>');
  const sending = (change) => (tile, response) => response.end(change(tilePng(hills, tile), tile));
  test.each([
    ['refused', status(403), /refused tile 12\/\d+\/\d+ with status 403/],
    ['limited', status(429), /too many requests/],
    ['broken', status(500), /status 500: it has a fault/],
    ['all missing', status(404), /has no tile 12\/.* nor a coarser one/],
    ['a sign-in page', sending(() => '<html>Sign in</html>'), /damaged or wrong tile.*not a PNG/],
    ['empty', sending(() => ''), /not a PNG/],
    ['cut short', sending((png) => png.subarray(0, 900)), /damaged or wrong tile/],
    ['with a changed byte', sending((png) => png.fill(png[500] ^ 1, 500, 501)), /damaged or wrong/],
    ['buffered', sending((_, tile) => tilePng(hills, tile, 260)), /260 × 260 pixels/],
    ['in Terrain-RGB', sending((_, tile) => tilePng(() => -32340, tile)), /not heights on Earth/],
    ['all voids', sending((_, tile) => tilePng(() => NaN, tile)), /no heights for this place/],
    ['huge', sending(() => Buffer.alloc(9e6)), /over the limit of 4 MB/],
    ['dropped', (_, response) => response.destroy(), /could not be reached/],
  ])('%s', async (_, fault, message) => {
    server.fault = fault;
    const error = await fetched().catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
    expect(error.message).toContain(server.host);
  });

  test('stalled', async () => {
    server.fault = (_, response) => response.write('\x89PNG') || true;
    await expect(fetched(SITE, { patience: 0.05 })).rejects.toThrow(/is too slow/);
  });

  test('but a cancelled fetch is no failure', async () => {
    const cancel = new AbortController();
    server.fault = () => cancel.abort() ?? true;
    await expect(fetched(SITE, { signal: cancel.signal })).rejects.toThrow(/aborted/);
  });
});

describe('ground at or below 0 m', () => {
  const cliff = (sea) => (_, longitude) => (longitude < -105.53 ? sea : 30);

  test.each([
    ['a sea floor', cliff(-40), 'sea'],
    ['a sea’s surface', cliff(0), 'sea'],
    ['the deep sea', () => -4000, 'sea'],
    ['a polder with its town', () => -4, 'land'],
  ])('in %s', async (_, ground, likely) => {
    server.ground = ground;
    const survey = await fetched();
    expect([mayHaveSea(survey), await likelyBelowZero(survey)]).toEqual([true, likely]);
    const { grid } = landOf(survey, likely);
    expect(grid.heights[0] < grid.seaLevel).toBe(likely === 'sea');
  });

  test('is no sea in a quarry', async () => {
    server.ground = (latitude, longitude) =>
      Math.hypot(latitude - 40.37, longitude + 105.51) * 9000 - 30;
    const survey = await fetched();
    expect(Math.min(...survey.heights)).toBeLessThan(0);
    expect([mayHaveSea(survey), await likelyBelowZero(survey)]).toEqual([false, 'land']);
  });

  test('moves Disaster’s spring to the shore', async () => {
    server.ground = cliff(-40);
    const { grid } = landOf(await fetched(), 'sea');
    const shore = grid.heights.findIndex((height) => height >= 0);
    expect(disasterOn(grid)).toMatchObject([
      { kind: 'fire', row: 44, column: 66 },
      { kind: 'water', row: 66, column: shore },
    ]);
  });
});

test('an address of tiles is read as people paste it', () => {
  const tile = { z: 1, x: 2, y: 3 };
  expect(tileUrl(' http://a.test/%7Bz%7D/${y}/{X}.png?key=4 ', tile)).toBe(
    'http://a.test/1/3/2.png?key=4',
  );
  for (const odd of [
    'a.test/{z}/{x}/{y}',
    'file:///{z}/{x}/{y}',
    'http://a.test/{z}/{x}',
    'http://{s}.a.test/{z}/{x}/{y}',
  ]) {
    expect(() => tileHost(odd)).toThrow(/expected an address of tiles/);
  }
});
