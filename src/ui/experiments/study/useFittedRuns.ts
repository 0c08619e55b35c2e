import { wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { Search, Winner } from '../../../experiments/search/search.ts';
import { notifyError } from '../../../store/notices.ts';
import { finishOnWorkers } from '../../../kit/workers.ts';
import type { FittedRuns, follow } from './fitWorker.ts';

const MOST_RUNS = 20;

/** Kept outside the component, so that the runs are not repeated after a visit to the lab. */
const known = new WeakMap<Winner, FittedRuns>();

async function runAgain(
  { plan, steps }: Search,
  winner: Winner,
  last: number,
  stop: AbortSignal,
): Promise<void> {
  const fresh = Uint32Array.from({ length: winner.trials }, (_, at) => winner.row + at);
  const rows = fresh.filter((row) => !Number.isNaN(steps[row].value)).slice(0, MOST_RUNS);
  const proposals = plan.points?.proposalsFor(rows) ?? new Map();
  const worker = new Worker(new URL('./fitWorker.ts', import.meta.url), { type: 'module' });
  const job = wrap<typeof follow>(worker)(plan.experiment, proposals, last);
  known.set(winner, await finishOnWorkers([worker], job, stop));
}

/** The winner's first fresh trials through time, once a fit has ended and they have been run again. */
export function useFittedRuns(search: Search): FittedRuns | undefined {
  const { winner, study } = search;
  const last = study.data?.ticks.at(-1);
  const [, setReady] = useState<Winner>();
  useEffect(() => {
    if (!winner || last === undefined || known.has(winner)) return undefined;
    const stopper = new AbortController();
    runAgain(search, winner, last, stopper.signal).then(
      () => setReady(winner),
      (error: unknown) => stopper.signal.aborted || notifyError(error),
    );
    return () => stopper.abort();
  }, [search, winner, last]);
  return winner && known.get(winner);
}
