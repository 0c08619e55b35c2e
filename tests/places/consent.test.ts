import { afterAll, expect, test, vi } from 'vitest';
import { startTileServer } from '../support/tileServer.ts';

const server = await startTileServer();
afterAll(server.stop);

vi.doMock('../../src/places/service.ts', async (original) => ({
  ...(await original()),
  USUAL_TILES: server.tiles,
}));
const { USUAL_TILES } = await import('../../src/places/service.ts');
const { loadInput } = await import('../../src/cli/input.ts');
const { fragmentOf } = await import('../../src/files/link.ts');

test('the command fetches for a link only when it is told to', async () => {
  expect(USUAL_TILES).toBe(server.tiles);
  const site = { latitude: 1, longitude: 1, extent: 1, cells: 10 };
  const places = { '0123456789abcdef': { site, belowZero: 'land' } };
  const link = fragmentOf('terrain', { lab: 'terrain', places });
  await expect(loadInput(link, {}, 1)).rejects.toThrow(`fetched from ${server.host}`);
  expect(server.asked).toEqual([]);
  await loadInput(link, { fetch: true }, 1);
  expect(server.asked).not.toEqual([]);
});
