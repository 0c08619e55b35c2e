import { workerData } from 'piscina';
import { errorForMainThread } from '../../core/threadErrors.ts';
import { TrialLines } from '../../experiments/csv.ts';
import type { Experiment } from '../../experiments/design.ts';
import { Plan } from '../../experiments/plan.ts';
import { BATCH_MILLISECONDS } from '../../experiments/schedule.ts';
import { type Batch, recordLength, TrialRunner } from '../../experiments/trial.ts';
import { withCheck } from './rowChecks.ts';

export interface WorkerData {
  readonly experiment: Experiment;
  readonly hash: string;
  /** Whether each row ends in a check, as a shard's do. */
  readonly checked: boolean;
}

/** Each worker formats its own rows, because the main thread could not keep up with tiny trials. */
export interface WrittenBatch extends Batch {
  readonly text: string;
}

const { experiment, hash, checked } = workerData as WorkerData;
const plan = new Plan(experiment);
const runner = new TrialRunner(plan);
const lines = new TrialLines(plan, hash);

function runBatch(rows: Uint32Array): WrittenBatch {
  const batch = runner.run(rows, BATCH_MILLISECONDS);
  let text = '';
  for (let index = 0; index < batch.count; index++) {
    const row = lines.format(rows[index], batch.records, index * recordLength(plan.lab));
    text += `${checked ? withCheck(row) : row}\n`;
  }
  return { ...batch, text };
}

export default function answer(rows: Uint32Array): WrittenBatch {
  try {
    return runBatch(rows);
  } catch (error) {
    throw errorForMainThread(error);
  }
}
