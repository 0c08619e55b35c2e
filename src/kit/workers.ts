import { PART_MISSING } from '../core/errors.ts';
import { clamp } from '../core/text/numbers.ts';
import { rethrowFromWorker } from '../core/threadErrors.ts';

/** How many workers share these jobs. Where there are cores to spare, one is left for the page. */
export function workersFor(jobs: number): number {
  return Math.min(clamp(navigator.hardwareConcurrency - 1, 2, 16), jobs);
}

/**
 * Waits for a job that runs on these workers, and then ends them, which frees their memory. It
 * rejects at once if a worker fails or `signal` aborts.
 */
export async function finishOnWorkers<Result>(
  workers: readonly Worker[],
  job: Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const interrupted = new Promise<never>((_, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    for (const worker of workers) {
      // The event has no message when the worker's script could not be fetched.
      worker.onerror = ({ message }) => reject(new Error(message || PART_MISSING));
    }
  });
  try {
    return await Promise.race([job.catch(rethrowFromWorker), interrupted]);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
