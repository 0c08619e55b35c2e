import { workerData } from 'piscina';
import { throwToMainThread } from '../../core/threadErrors.ts';
import { TrialLines } from '../../experiments/csv.ts';
import type { Experiment } from '../../experiments/design.ts';
import { Plan } from '../../experiments/plan.ts';
import { BATCH_MILLISECONDS } from '../../experiments/schedule.ts';
import type { Proposals } from '../../experiments/study/points.ts';
import { type Batch, recordLength, TrialRunner } from '../../experiments/trial.ts';
import { withCompiler } from '../../labs/models.ts';
import { withCheck } from './rowChecks.ts';

export interface WorkerData {
  readonly experiment: Experiment;
  readonly hash: string;
  /** Whether each row ends in a check, as a shard's do. */
  readonly checked: boolean;
}

export interface Task {
  readonly rows: Uint32Array;
  readonly proposals?: Proposals;
}

/** Each worker formats its own rows, because the main thread could not keep up with tiny trials. */
export interface WrittenBatch extends Batch {
  readonly text: string;
}

const { experiment, hash, checked } = workerData as WorkerData;
const ready = withCompiler(() => new Plan(experiment)).then((plan) => ({
  runner: new TrialRunner(plan),
  lines: new TrialLines(plan, hash),
}));

async function runBatch({ rows, proposals }: Task): Promise<WrittenBatch> {
  const { runner, lines } = await ready;
  lines.plan.points?.receive(proposals);
  const batch = runner.run(rows, BATCH_MILLISECONDS);
  const length = recordLength(lines.plan);
  let text = '';
  for (let index = 0; index < batch.count; index++) {
    const row = rows[index];
    const line = lines.format(row, batch.records, index * length, batch.reasons?.[row]);
    text += `${checked ? withCheck(line) : line}\n`;
  }
  return { ...batch, text };
}

export default (task: Task): Promise<WrittenBatch> => runBatch(task).catch(throwToMainThread);
