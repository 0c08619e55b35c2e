// A server of Terrarium tiles on the loopback address. No test asks any other for tiles.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { makePng } from '../elevation/support/png.ts';

export type Ground = (latitude: number, longitude: number) => number;
type Tile = { z: number; x: number; y: number };

/** Hills some kilometres wide, from 700 to 1,300 m, that differ in the two directions. */
export const hills: Ground = (latitude, longitude) =>
  1000 + 200 * Math.sin(latitude * 90) + 100 * Math.cos(longitude * 50);

/** By the formulas of the OpenStreetMap wiki and of tilezen/joerd. NaN becomes a void. */
export function tilePng(ground: Ground, { z, x, y }: Tile, side = 256) {
  const data = Buffer.alloc(side * (1 + 3 * side));
  for (let row = 0; row < side; row++) {
    const down = (y + (row + 0.5) / side) / 2 ** z;
    const latitude = (Math.atan(Math.sinh(Math.PI * (1 - 2 * down))) * 180) / Math.PI;
    for (let column = 0; column < side; column++) {
      const longitude = ((x + (column + 0.5) / side) / 2 ** z) * 360 - 180;
      const colour = Math.round((ground(latitude, longitude) + 32768) * 256) || 0;
      data.writeUIntBE(colour, row * (1 + 3 * side) + 1 + 3 * column, 3);
    }
  }
  return makePng([], { colourType: 2, size: [side, side], data });
}

/** Its `ground` and `fault` may be changed at any time. A fault that answers returns something true. */
export async function startTileServer() {
  const state = {
    ground: hills,
    fault: undefined as ((tile: Tile, response: ServerResponse) => unknown) | undefined,
    /** Answers requests for anything but a tile. */
    other: (_request, response): unknown => response.writeHead(404).end(),
    asked: [] as Tile[],
  };
  const server = createServer((request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    const match = /^\/(\d+)\/(\d+)\/(\d+)\.png/.exec(request.url ?? '');
    if (!match) return void state.other(request, response);
    const [z, x, y] = match.slice(1).map(Number);
    state.asked.push({ z, x, y });
    if (z > 15 || Math.max(x, y) >= 2 ** z) response.writeHead(404).end();
    else if (!state.fault?.({ z, x, y }, response))
      response.end(tilePng(state.ground, { z, x, y }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  return Object.assign(state, {
    host,
    tiles: `http://${host}/{z}/{x}/{y}.png`,
    reset: () => Object.assign(state, { ground: hills, fault: undefined, asked: [] }),
    stop: () => {
      server.close();
      server.closeAllConnections();
    },
  });
}
