import { wrap } from 'comlink';
import type { Challenge } from '../../challenges/challenge.ts';
import type { Judges } from '../../challenges/marking.ts';
import { finishOnWorkers, workersFor } from '../../kit/workers.ts';
import type { JudgeWorker } from './judgeWorker.ts';

export interface Progress {
  readonly done: number;
  readonly total: number;
}

interface Errand<Result> {
  /** How many candidates there are. */
  readonly size: number;
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
  run(judges: Judges): Promise<Result>;
}

/** When `signal` aborts, the workers end at once and the promise rejects. */
export function withJudges<Result>(challenge: Challenge, errand: Errand<Result>): Promise<Result> {
  const { size, signal } = errand;
  signal.throwIfAborted();
  const count = workersFor(size);
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./judgeWorker.ts', import.meta.url), { type: 'module' }),
  );
  const remotes = workers.map((worker) => new (wrap<typeof JudgeWorker>(worker))(challenge));
  const job = errand.run({
    count,
    judge: async (candidate, worker) => (await remotes[worker]).judge(candidate),
    onProgress: (done, total) => signal.aborted || errand.onProgress({ done, total }),
  });
  return finishOnWorkers(workers, job, signal);
}
