import { type Remote, wrap } from 'comlink';
import { InputError, PART_MISSING } from '../../core/errors.ts';
import type { FileJobs } from './worker.ts';

/** Runs one job in a worker of its own, whose memory is given back as soon as the job ends. */
export async function offThread<Result>(
  job: (jobs: Remote<FileJobs>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const stopped = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error(PART_MISSING)));
    signal?.addEventListener('abort', () => reject(signal.reason));
  });
  try {
    return await Promise.race([job(wrap<FileJobs>(worker)), stopped]);
  } catch (error) {
    // An error loses its class on the way from the worker.
    throw error instanceof Error && error.name === 'InputError'
      ? new InputError(error.message)
      : error;
  } finally {
    worker.terminate();
  }
}
