import { hashText } from '../../core/maths/hash.ts';
import type { Experiment } from '../../experiments/design.ts';
import { Plan } from '../../experiments/plan.ts';
import { Results } from '../../experiments/results.ts';
import { recordLength } from '../../experiments/trial.ts';
import { embedding } from '../embed.ts';
import { reportStoreFailure } from '../files/autosave/failure.ts';
import { claimTrials, loadTrials, type StoredBatch, storeTrials } from './storedBatches.ts';
import { removeUnclaimedTrials } from './trialStore.ts';

/** Milliseconds between writes while trials run, and so the most work that a reload costs. */
const WRITE_INTERVAL = 1000;

/**
 * A key that two designs share only if they have the same trials. Names and labels do not count.
 */
export function trialsKey(experiment: Experiment): string {
  const cases = experiment.cases.map((each) => ({ ...each, name: '' }));
  const plan = new Plan({ ...experiment, cases });
  // A later version may record other metrics, and must not read these records as its own.
  return hashText([plan.hash(), ...plan.lab.metrics.map(({ name }) => name)].join());
}

/** The design's stored trials, without any batch that does not fit its plan. */
async function storedBatches(plan: Plan): Promise<StoredBatch[]> {
  const fits = ({ rows, records }: StoredBatch): boolean =>
    records.length === rows.length * recordLength(plan) && rows.every((row) => row < plan.rowCount);
  return (await loadTrials(trialsKey(plan.experiment))).filter(fits);
}

/** The trials that this browser has kept of a design, if it has any. */
export async function keptResults(work: string, plan: Plan): Promise<Results | undefined> {
  if (embedding()) return undefined;
  const batches = await storedBatches(plan);
  if (batches.length === 0) return undefined;
  const results = new Results(plan);
  for (const { rows, ...batch } of batches) results.add(rows, { ...batch, count: rows.length });
  claimTrials(work, trialsKey(plan.experiment)).catch(reportStoreFailure);
  return results;
}

/** Writes trials to the browser's store as they finish. The trials never wait for it. */
export class TrialKeeper {
  private readonly work: string;
  private readonly design: string;
  /** For each row, 1 if the store had it already, as when an experiment is run again. */
  private readonly stored: Uint8Array;
  private readonly timer = setInterval(() => this.write(), WRITE_INTERVAL);
  private readonly unwritten: StoredBatch[] = [];
  private writing = Promise.resolve();

  constructor(work: string, plan: Plan) {
    this.work = work;
    this.design = trialsKey(plan.experiment);
    this.stored = new Uint8Array(plan.rowCount);
    this.enqueue(async () => {
      for (const { rows } of await storedBatches(plan)) {
        for (const row of rows) this.stored[row] = 1;
      }
      await storeTrials(work, this.design, []);
      await removeUnclaimedTrials();
    });
  }

  add(batch: StoredBatch): void {
    this.unwritten.push(batch);
  }

  finish(): void {
    clearInterval(this.timer);
    this.write();
  }

  /** If the write fails, these trials will be missing after a reload, and Continue runs them again. */
  private write(): void {
    this.enqueue(async () => {
      const batches = this.unwritten.splice(0);
      const fresh = batches.filter(({ rows }) => rows.some((row) => !this.stored[row]));
      if (fresh.length > 0) await storeTrials(this.work, this.design, fresh);
    });
  }

  private enqueue(job: () => Promise<void>): void {
    if (!embedding()) this.writing = this.writing.then(job).catch(reportStoreFailure);
  }
}
