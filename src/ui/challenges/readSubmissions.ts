import { wrap } from 'comlink';
import type { Submission } from '../../files/submissions/submission.ts';
import { finishOnWorkers } from '../../kit/workers.ts';
import type { DroppedFile } from './dropped.ts';
import type { unpack } from './unpackWorker.ts';

/** Unpacks in a worker, so that the page stays responsive. */
export function readSubmissions(
  files: readonly DroppedFile[],
  signal?: AbortSignal,
): Promise<Submission[]> {
  const worker = new Worker(new URL('./unpackWorker.ts', import.meta.url), { type: 'module' });
  return finishOnWorkers([worker], wrap<typeof unpack>(worker)(files), signal);
}
