// One tile, from its server to its heights.
import { InputError, messageOf } from '../core/errors.ts';
import { MEGABYTE } from '../core/limits.ts';
import { joined } from '../elevation/binary/bytes.ts';
import { DEEPEST, HIGHEST, terrariumHeight } from '../elevation/binary/png.ts';
import { type Pixels, readPixels } from '../elevation/binary/pngPixels.ts';
import type { Patch } from './mosaic.ts';
import { type Tile, tileHost, tileUrl } from './service.ts';

export interface TileServer {
  /** An address with `{z}`, `{x}` and `{y}` in it. */
  readonly tiles: string;
  readonly signal?: AbortSignal;
  /** Pass over the browser's cache, which may hold a damaged tile. */
  readonly fresh?: boolean;
  /** Seconds that one tile may take. */
  readonly patience?: number;
}

const SIDES = [256, 512];
const MAX_TILE_BYTES = 4 * MEGABYTE;
const PATIENCE = 30;
/** In place of a status. A kept connection may have been closed while a script was computing. */
const BROKEN = Infinity;
/** Milliseconds before each further try after a status of 500 or more, which is meant to pass. */
const PAUSES = [300, 1200];
/** Real tiles have stray pixels. With more than this share of them, it is another kind of picture. */
const MOST_STRAY = 0.05;

export const tileName = ({ z, x, y }: Tile): string => `tile ${z}/${x}/${y}`;

/** Undefined if it is too large. */
async function bodyOf({ body }: Response): Promise<Uint8Array | undefined> {
  const pieces: Uint8Array[] = [];
  const reader = body?.getReader();
  for (let length = 0; length <= MAX_TILE_BYTES;) {
    const piece = (await reader?.read())?.value;
    if (!piece) return joined(pieces);
    pieces.push(piece);
    length += piece.length;
  }
  await reader?.cancel();
  return undefined;
}

async function request(
  tile: Tile,
  { tiles, signal, fresh, patience = PATIENCE }: TileServer,
): Promise<{ status: number; bytes?: Uint8Array }> {
  const timeout = AbortSignal.timeout(patience * 1000);
  try {
    const response = await fetch(tileUrl(tiles, tile), {
      signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
      cache: fresh ? 'reload' : 'default',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
    });
    return { status: response.status, bytes: await bodyOf(response) };
  } catch {
    signal?.throwIfAborted();
    if (!timeout.aborted) return { status: BROKEN };
    throw new InputError(
      `${tileHost(tiles)} is too slow: ${tileName(tile)} did not come in ${patience} seconds. Try again later`,
    );
  }
}

function refusal(status: number): string {
  if (status === 429) return 'it has had too many requests. Wait a minute, and try again';
  return status >= 500 ? 'it has a fault. Try again later' : "check the tiles' address";
}

function patchOf({ rows, columns, white, values }: Pixels): Patch {
  if (rows !== columns || !SIDES.includes(rows)) {
    throw new InputError(`it has ${columns} × ${rows} pixels, not ${SIDES.join(' or ')} a side`);
  }
  let stray = 0;
  const heights = values.map((colour) => {
    const height = terrariumHeight(colour);
    if (height >= DEEPEST && height <= HIGHEST) return height;
    // Black and transparent are voids.
    if (colour > 0) stray++;
    return NaN;
  });
  if (white !== 255 || stray > MOST_STRAY * heights.length) {
    throw new InputError('its colours are not heights on Earth in the Terrarium encoding');
  }
  return { side: rows, heights };
}

/** Undefined if the server has no such tile. */
export async function downloadTile(tile: Tile, server: TileServer): Promise<Patch | undefined> {
  const host = tileHost(server.tiles);
  let { status, bytes } = await request(tile, server);
  for (const pause of PAUSES) {
    if (status < 500) break;
    await new Promise((resume) => setTimeout(resume, pause));
    ({ status, bytes } = await request(tile, server));
  }
  if (status === BROKEN) {
    throw new InputError(
      `${host} could not be reached, or broke off. Check the connection and the tiles' address, and try again`,
    );
  }
  if (status === 404 || status === 204) return undefined;
  if (status !== 200) {
    throw new InputError(
      `${host} refused ${tileName(tile)} with status ${status}: ${refusal(status)}`,
    );
  }
  try {
    if (!bytes) throw new InputError(`it is over the limit of ${MAX_TILE_BYTES / MEGABYTE} MB`);
    if (String.fromCharCode(...bytes.subarray(1, 4)) !== 'PNG')
      throw new InputError('it is not a PNG');
    return patchOf(readPixels(bytes));
  } catch (error) {
    throw new InputError(
      `${host} sent a damaged or wrong ${tileName(tile)}: ${messageOf(error)}. Try again, or check the tiles' address`,
    );
  }
}
