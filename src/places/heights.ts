// Fetches the tiles that cover a site.
import { InputError } from '../core/errors.ts';
import { counted } from '../core/text/words.ts';
import { downloadTile, tileName, type TileServer } from './download.ts';
import { cutOut, Mosaic, type Patch } from './mosaic.ts';
import { type Tile, tileHost } from './service.ts';
import type { Site } from './site.ts';

/** A missing tile is taken from up to this many zooms further out. */
const MOST_COARSER = 3;
const AT_ONCE = 4;

export interface Survey {
  readonly site: Site;
  /** In metres, row by row from the north-west. NaN is a hole. */
  readonly heights: Float64Array;
  readonly notes: readonly string[];
}

export type OnProgress = (done: number, tiles: number) => void;

/** Fetches tiles, and each of the coarser ones that stand in for missing tiles only once. */
function tileReader(server: TileServer): (tile: Tile) => Promise<[Float64Array, coarser: number]> {
  const standIns = new Map<string, Promise<Patch | undefined>>();
  return async (tile) => {
    for (let coarser = 0; coarser <= Math.min(MOST_COARSER, tile.z); coarser++) {
      const wider = { z: tile.z - coarser, x: tile.x >> coarser, y: tile.y >> coarser };
      const download = standIns.get(tileName(wider)) ?? downloadTile(wider, server);
      if (coarser > 0) standIns.set(tileName(wider), download);
      const patch = await download;
      if (patch) return [cutOut(patch, tile, coarser), coarser];
    }
    throw new InputError(
      `${tileHost(server.tiles)} has no ${tileName(tile)}, nor a coarser one in its place (status 404). Check the tiles' address`,
    );
  };
}

/** Nothing is kept of a failure, and the first one ends the other requests. */
export async function fetchHeights(
  site: Site,
  server: TileServer,
  onProgress?: OnProgress,
): Promise<Survey> {
  const host = tileHost(server.tiles);
  const mosaic = new Mosaic(site);
  const waiting = [...mosaic.tiles];
  const count = waiting.length;
  let [done, missing] = [0, 0];

  const ended = new AbortController();
  const signal = AbortSignal.any(server.signal ? [server.signal, ended.signal] : [ended.signal]);
  const read = tileReader({ ...server, signal });
  async function work(): Promise<void> {
    for (let tile = waiting.shift(); tile; tile = waiting.shift()) {
      const [heights, coarser] = await read(tile);
      mosaic.put(tile, heights);
      if (coarser > 0) missing++;
      done++;
      onProgress?.(done, count);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(() => ended.abort());

  const heights = mosaic.sample();
  const holes = heights.filter(Number.isNaN).length;
  if (holes === heights.length) throw new InputError(`${host} has no heights for this place`);
  const notes = [
    missing > 0 &&
      `${host} lacks ${missing} of the ${counted(count, 'tile')}, so coarser heights stand in there.`,
    holes > 0 && `The tiles have no height for ${counted(holes, 'cell')}.`,
  ];
  return { site, heights, notes: notes.filter((note) => note !== false) };
}
