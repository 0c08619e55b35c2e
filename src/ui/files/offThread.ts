import type { Remote } from 'comlink';
import { finishOnWorkers } from '../../kit/workers.ts';
import type { FileJobs } from './worker.ts';

/** Runs one file job in a worker of its own, so that the page stays responsive. */
export function offThread<Result>(
  job: (jobs: Remote<FileJobs>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const result = import('comlink').then(({ wrap }) => job(wrap<FileJobs>(worker)));
  return finishOnWorkers([worker], result, signal);
}
