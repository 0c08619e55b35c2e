import { type Remote, wrap } from 'comlink';
import { bisectLeft } from 'd3-array';
import { originOf } from '../../core/document/document.ts';
import { MAX_BYTES } from '../../core/limits.ts';
import type { Plan } from '../../experiments/plan.ts';
import type { Results } from '../../experiments/results.ts';
import { schedule } from '../../experiments/schedule.ts';
import { searchIn } from '../../experiments/search/search.ts';
import { finishOnWorkers, workersFor } from '../../kit/workers.ts';
import type { StoredBatch } from './storedBatches.ts';
import type { TrialWorker } from './trialWorker.ts';

/** Large worlds get fewer workers, so that together they fit in memory. */
function workerCount(plan: Plan): number {
  const { params } = plan.paneOf(plan.points ? 0 : plan.caseCount - 1).setup;
  const bytes = plan.lab.state.bytes(originOf(plan.experiment.document, params));
  return workersFor(Math.ceil(MAX_BYTES / bytes));
}

/** Workers for this many of the plan's trials. Pass them to `finishOnWorkers`, which ends them. */
export function startWorkers(
  plan: Plan,
  trials: number,
): { workers: Worker[]; runners: Promise<Remote<TrialWorker>>[] } {
  const workers = Array.from(
    { length: Math.min(workerCount(plan), trials) },
    () => new Worker(new URL('./trialWorker.ts', import.meta.url), { type: 'module' }),
  );
  const runners = workers.map((worker) => new (wrap<typeof TrialWorker>(worker))(plan.experiment));
  return { workers, runners };
}

/**
 * Runs the trials that `results` lacks, and passes each finished batch to `onBatch`. When `stop`
 * aborts, the workers end at once, nothing more is added, and the promise rejects.
 */
export async function runMissing(
  results: Results,
  stop: AbortSignal,
  onBatch: (batch: StoredBatch) => void,
): Promise<void> {
  const { plan } = results;
  const rows = results.missingRows();
  const search = searchIn(results);
  const { workers, runners } = startWorkers(plan, rows.length);
  const allTrials = schedule({
    length: rows.length,
    workers: workers.length,
    rowAt: (position) => rows[position],
    ready: search && (() => bisectLeft(rows, searchIn(results)?.proposed ?? 0)),
    run: async (batch, worker) => {
      const proposals = results.plan.points?.proposalsFor(batch);
      return (await runners[worker]).run(batch, proposals);
    },
    receive: (position, batch) => {
      if (stop.aborted) return;
      const ran = rows.slice(position, position + batch.count);
      results.add(ran, batch);
      const { records, reasons, series } = batch;
      onBatch({ rows: ran, records, reasons, series });
    },
  });
  await finishOnWorkers(workers, allTrials, stop);
}
