import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Judges } from '../../challenges/marking.ts';
import { closePool } from '../closePool.ts';
import { showProgress } from '../terminal.ts';
import type * as worker from './worker.ts';

/** Where the build puts `worker.ts`. */
const WORKER = new URL('grader.js', import.meta.url);

interface Errand {
  readonly name: keyof typeof worker;
  /** The challenge, or the lesson's document. */
  readonly task: object;
  /** How many files there are to mark. */
  readonly size: number;
  readonly jobs?: number;
}

export async function onThreads<Given, Result, Table>(
  { name, task, size, jobs = availableParallelism() }: Errand,
  mark: (judges: Judges<Given, Result>) => Promise<Table>,
): Promise<Table> {
  const count = Math.min(jobs, size);
  const pool = new Piscina<Given, Result>({
    filename: WORKER.href,
    name,
    minThreads: count,
    maxThreads: count,
    workerData: task,
  });
  try {
    return await mark({
      count,
      judge: (given) => pool.run(given),
      onProgress: (done, total) => showProgress(`Marked ${done} of ${total}`),
    });
  } finally {
    await closePool(pool);
  }
}
