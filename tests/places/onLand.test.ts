import { afterAll, expect, test } from 'vitest';
import { gridFromAsset } from '../../src/elevation/asset.ts';
import { lakesOf } from '../../src/labs/terrain/model/land/lakes.ts';
import { fetchHeights } from '../../src/places/heights.ts';
import { landOf } from '../../src/places/land.ts';
import { townsOnGrid } from '../../src/places/onGrid.ts';
import { cellsOf } from '../labs/terrain/support.ts';
import { startTileServer } from '../support/tileServer.ts';

const server = await startTileServer();
afterAll(server.stop);

test('land from tiles has its town in the middle, and its lake', async () => {
  const site = { latitude: 40.585, longitude: -105.084, extent: 5, cells: 100 };
  // A bowl whose floor, 1 km in radius, is level.
  server.ground = (latitude, longitude) =>
    1500.3 +
    50 *
      Math.max(
        1,
        Math.hypot(111.2 * (latitude - site.latitude), 84.4 * (longitude - site.longitude)),
      );
  const grid = gridFromAsset(
    landOf(await fetchHeights(site, { tiles: server.tiles }), 'land').asset,
  );
  const [town] = await townsOnGrid(grid);
  expect(town).toMatchObject({
    name: 'Fort Collins',
    x: expect.closeTo(50, -0.5),
    y: expect.closeTo(50, -0.5),
  });
  // Its rim is blended with the shore.
  expect(cellsOf(lakesOf(grid).layer).length / (Math.PI * 20 ** 2)).toBeCloseTo(0.95, 1);
});
