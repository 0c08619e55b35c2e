import { workerData } from 'piscina';
import { throwToMainThread } from '../../core/threadErrors.ts';
import { TrialLines } from '../../experiments/csv.ts';
import type { Experiment } from '../../experiments/design.ts';
import { Plan } from '../../experiments/plan.ts';
import { BATCH_MILLISECONDS } from '../../experiments/schedule.ts';
import type { Proposals } from '../../experiments/study/points.ts';
import { type Batch, recordLength, TrialRunner } from '../../experiments/trial.ts';
import { withCompiler } from '../../labs/models.ts';
import { attempt } from '../disk.ts';
import { withCheck } from './rowChecks.ts';
import { Spool, type SpoolOrder } from './series/spool.ts';

export interface WorkerData {
  readonly experiment: Experiment;
  readonly hash: string;
  /** Whether each row ends in a check, as a shard's do. */
  readonly checked: boolean;
  /** Rows before this one are written already, and are run only for their series. */
  readonly firstRow: number;
  readonly series?: SpoolOrder;
}

export interface Task {
  readonly rows: Uint32Array;
  readonly proposals?: Proposals;
}

/** Each worker formats its own rows, because the main thread could not keep up with tiny trials. */
export interface WrittenBatch extends Batch {
  readonly text: string;
  /** The path of a file that holds the trials' series. */
  readonly part?: string;
}

const { experiment, hash, checked, firstRow, series } = workerData as WorkerData;
const ready = withCompiler(() => new Plan(experiment)).then((plan) => {
  const spool = series && new Spool(plan, hash, series);
  return {
    spool,
    runner: new TrialRunner(plan, spool?.sampler),
    lines: new TrialLines(plan, hash),
  };
});

async function runBatch({ rows, proposals }: Task): Promise<WrittenBatch> {
  const { runner, lines, spool } = await ready;
  lines.plan.points?.receive(proposals);
  const batch = runner.run(rows, BATCH_MILLISECONDS);
  const length = recordLength(lines.plan);
  let text = '';
  for (let index = 0; index < batch.count; index++) {
    const row = rows[index];
    if (row < firstRow) continue;
    const line = lines.format(row, batch.records, index * length, batch.reasons?.[row]);
    text += `${checked ? withCheck(line) : line}\n`;
  }
  return { ...batch, text, part: spool?.endBatch() };
}

export default (task: Task): Promise<WrittenBatch> =>
  attempt('write the series', () => runBatch(task)).catch(throwToMainThread);
