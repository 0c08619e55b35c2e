import { existsSync } from 'node:fs';
import { InputError } from '../../../core/errors.ts';
import type { TrialLines } from '../../../experiments/csv.ts';
import { inChunks, writeAtomically } from '../../writing.ts';
import { experimentPath } from '../resultFiles.ts';
import { type Shard, shardLength, shardRow, WHOLE } from '../shard.ts';
import { seriesHeader, SeriesReader } from './reader.ts';

/** How many whole trials a series has. One from another experiment or shard is refused. */
export async function wholeTrials(
  path: string,
  lines: TrialLines,
  shard: Shard | undefined,
): Promise<number> {
  if (!shard && !existsSync(experimentPath(path))) {
    throw new InputError(
      `cannot tell which experiment ${path} is of, since ${experimentPath(path)} is gone`,
    );
  }
  const reader = new SeriesReader(path, lines, shard);
  await reader.start();
  const total = shardLength(shard ?? WHOLE, lines.plan.rowCount);
  for (let count = 0; count < total; count++) {
    const trial = reader.trial(shardRow(shard ?? WHOLE, count));
    while (!(await trial.next()).done);
    if (!reader.whole) return count;
  }
  reader.checkEnd();
  return total;
}

/** Leaves a series with its header and its first `count` trials. */
export async function keepTrials(
  path: string,
  lines: TrialLines,
  shard: Shard | undefined,
  count: number,
): Promise<void> {
  async function* keptLines(): AsyncGenerator<string> {
    yield seriesHeader(lines, shard);
    if (count === 0) return;
    const reader = new SeriesReader(path, lines, shard);
    await reader.start();
    for (let at = 0; at < count; at++) yield* reader.trial(shardRow(shard ?? WHOLE, at));
  }
  await writeAtomically(path, inChunks(keptLines(), '\n'));
}
