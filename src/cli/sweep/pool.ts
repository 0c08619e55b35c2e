import { Piscina } from 'piscina';
import { rethrowFromWorker } from '../../core/threadErrors.ts';
import type { TrialLines } from '../../experiments/csv.ts';
import { type Job, schedule } from '../../experiments/schedule.ts';
import { closePool } from '../closePool.ts';
import type { Task, WorkerData, WrittenBatch } from './worker.ts';

/** Where the build puts `worker.ts`. */
const WORKER = new URL('worker.js', import.meta.url);

interface Share extends Pick<Job<WrittenBatch>, 'length' | 'rowAt' | 'ready' | 'receive'> {
  readonly writing: Omit<WorkerData, 'experiment' | 'hash'>;
}

/** Runs a share of the plan's rows on up to `jobs` threads. It receives the batches in order. */
export async function runInOrder(lines: TrialLines, jobs: number, share: Share): Promise<void> {
  const { plan, hash } = lines;
  const workers = Math.min(jobs, share.length);
  if (workers === 0) return;
  const pool = new Piscina<Task, WrittenBatch>({
    filename: WORKER.href,
    minThreads: workers,
    maxThreads: workers,
    workerData: { experiment: plan.experiment, hash, ...share.writing } satisfies WorkerData,
  });
  const early = new Map<number, WrittenBatch>();
  let next = 0;
  try {
    await schedule({
      ...share,
      workers,
      run: (rows) =>
        pool.run({ rows, proposals: plan.points?.proposalsFor(rows) }).catch(rethrowFromWorker),
      receive(position, batch) {
        early.set(position, batch);
        for (let due = early.get(next); due; due = early.get(next)) {
          early.delete(next);
          share.receive(next, due);
          next += due.count;
        }
      },
    });
  } finally {
    await closePool(pool);
  }
}
