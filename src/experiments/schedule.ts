/**
 * Milliseconds that a worker spends on one batch: far longer than a message takes, but too short to
 * notice.
 */
export const BATCH_MILLISECONDS = 60;

const MOST_IN_A_BATCH = 8192;

/**
 * How many trials may finish ahead of the earliest unfinished one. This limits the results held in
 * memory.
 */
const MOST_AHEAD = 200_000;

export interface Job<Result extends { readonly count: number }> {
  readonly length: number;
  readonly workers: number;
  /** The row of each position from 0 to `length - 1`. Positions are handed out in order. */
  rowAt(position: number): number;
  /** How many positions can be run so far, where earlier results decide the later trials. */
  ready?(): number;
  /** Runs the first `count` of the rows, at least one. */
  run(rows: Uint32Array, worker: number): Promise<Result>;
  /** Takes the result that starts at `position`. Results come as they finish. */
  receive(position: number, result: Result): void;
}

interface Span {
  from: number;
  readonly to: number;
}

/**
 * Shares out trials whose cost is unknown and may change a thousandfold from case to case. Batches
 * double while they finish in time, and what a worker did not get to is handed out again.
 */
export function schedule<Result extends { readonly count: number }>(
  job: Job<Result>,
): Promise<void> {
  const waiting: Span[] = job.length > 0 ? [{ from: 0, to: job.length }] : [];
  const idle = Array.from({ length: job.workers }, (_, worker) => worker);
  const startsOut = new Set<number>();
  let [size, left] = [1, job.length];

  return new Promise((resolve, reject) => {
    let failed = false;

    async function work(worker: number, from: number, to: number): Promise<void> {
      const rows = new Uint32Array(to - from).map((_, index) => job.rowAt(from + index));
      startsOut.add(from);
      const result = await job.run(rows, worker);
      if (failed) return;
      startsOut.delete(from);
      idle.push(worker);
      left -= result.count;
      size = Math.min(MOST_IN_A_BATCH, result.count * 2);
      if (result.count < rows.length) {
        waiting.push({ from: from + result.count, to });
        waiting.sort((a, b) => a.from - b.from);
      }
      handOut();
      job.receive(from, result);
      if (left === 0) resolve();
      else handOut();
    }

    function handOut(): void {
      while (waiting.length > 0 && waiting[0].from - Math.min(...startsOut) < MOST_AHEAD) {
        const ready = job.ready?.() ?? job.length;
        const worker = waiting[0].from < ready ? idle.pop() : undefined;
        if (worker === undefined) return;
        const span = waiting[0];
        const { from } = span;
        const fairShare = Math.ceil((left - job.length + ready) / job.workers);
        span.from = Math.min(span.to, ready, from + Math.min(size, fairShare));
        if (span.from === span.to) waiting.shift();
        work(worker, from, span.from).catch((error: unknown) => {
          failed = true;
          reject(error);
        });
      }
    }

    if (left === 0) resolve();
    handOut();
  });
}

/** "3 s", "2 min" or "1 h 20 min" to go at the pace so far, once there is a pace to go by. */
export function timeLeft(done: number, total: number, milliseconds: number): string | undefined {
  if (done === 0 || milliseconds < 500) return undefined;
  const seconds = Math.ceil(((total - done) * milliseconds) / done / 1000);
  if (seconds < 90) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
