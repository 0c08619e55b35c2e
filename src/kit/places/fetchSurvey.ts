// The page's content policy lets it reach only its own site and the usual tiles. A worker is not
// bound by that, so tiles are fetched on one, where users' programs never run.
import { proxy, wrap } from 'comlink';
import { InputError } from '../../core/errors.ts';
import type { TileServer } from '../../places/download.ts';
import type { fetchHeights } from '../../places/heights.ts';
import { tileHost, TILES_FOLDER } from '../../places/service.ts';
import { finishOnWorkers } from '../workers.ts';

/**
 * Whether the page's policy applies to the fetch anyway: a sandboxed frame may not start a worker,
 * and the one HTML file's workers inherit its policy.
 */
const IS_BOUND = origin === 'null' || import.meta.env.MODE === 'standalone';

function checkAllowed({ tiles }: TileServer): void {
  const isOwn = tileHost(tiles) === location.host;
  if (isOwn || tiles.trim().startsWith(TILES_FOLDER)) return;
  throw new InputError(
    'as one HTML file or in a sandboxed frame, the lab can fetch only the usual tiles, or tiles on its own site',
  );
}

export const fetchSurvey: typeof fetchHeights = async (site, server, onProgress) => {
  if (IS_BOUND) {
    checkAllowed(server);
    return (await import('../../places/heights.ts')).fetchHeights(site, server, onProgress);
  }
  const { signal, ...rest } = server;
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const job = wrap<typeof fetchHeights>(worker)(site, rest, onProgress && proxy(onProgress));
  return finishOnWorkers([worker], job, signal);
};
