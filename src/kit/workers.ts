import { PART_MISSING } from '../core/errors.ts';
import { rethrowFromWorker } from '../core/threadErrors.ts';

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
