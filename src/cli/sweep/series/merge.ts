import { InputError } from '../../../core/errors.ts';
import { counted } from '../../../core/text/words.ts';
import type { TrialLines } from '../../../experiments/csv.ts';
import { tell } from '../../terminal.ts';
import { inChunks, writeAtomically } from '../../writing.ts';
import { checkExperimentKept, experimentPath, saveExperiment } from '../resultFiles.ts';
import { ResultReader } from '../resultReader.ts';
import { CHECK_COLUMN } from '../rowChecks.ts';
import { shardLength } from '../shard.ts';
import { addShard, findExperiment, missingShards, unfinished, wrongSplit } from '../shardFiles.ts';
import { seriesHeader, SeriesReader } from './reader.ts';
import { type Seal, sealOf } from './seal.ts';

/** Whether a header is that of a series, and not of trials. */
export function isSeriesHeader(header: string): boolean {
  return /(^|,)trial,seed,tick,/.test(header);
}

interface SealedFile extends Seal {
  readonly path: string;
}

/** A shard with its first trial's seal, or undefined if it has no whole trial. */
async function sealedFile(path: string): Promise<SealedFile | undefined> {
  const reader = new ResultReader(path, false);
  if (!(await reader.next())?.text.endsWith(CHECK_COLUMN)) {
    throw new InputError(
      `${path} is not a shard: it was written without --shard, or has lost its check column`,
    );
  }
  for (let line = await reader.next(); line; line = await reader.next()) {
    const seal = sealOf(line.text);
    if (!seal) continue;
    await reader.close();
    return { ...seal, path };
  }
  return undefined;
}

/** The shards that have trials, in order. It refuses a shard that is missing or given twice. */
function arrange(
  files: readonly SealedFile[],
  empty: string | undefined,
  { plan, hash }: TrialLines,
): SealedFile[] {
  const foreign = files.find((file) => file.hash !== hash);
  if (foreign)
    throw new InputError(
      `${foreign.path} is from another experiment (plan ${foreign.hash}, not ${hash})`,
    );
  const count = files.at(0)?.shard.count ?? 1;
  const byNumber = new Map<number, SealedFile>();
  for (const file of files) {
    if (file.shard.count !== count) throw wrongSplit(file.path, count, files[0].path);
    addShard(byNumber, file.shard.number, file);
  }
  const due = Math.min(count, plan.rowCount);
  if (byNumber.size === due) return files.toSorted((a, b) => a.shard.number - b.shard.number);
  throw empty ? unfinished(empty, 'it has no whole trial') : missingShards(byNumber, due);
}

async function* mergedLines(
  files: readonly SealedFile[],
  lines: TrialLines,
): AsyncGenerator<string> {
  const { rowCount } = lines.plan;
  const readers = files.map(({ path, shard }) => new SeriesReader(path, lines, shard));
  for (const reader of readers) await reader.start();
  yield seriesHeader(lines);
  for (let row = 0; row < rowCount; row++) {
    const [reader, { shard }] = [readers[row % files.length], files[row % files.length]];
    for await (const text of reader.trial(row)) yield text.slice(0, text.lastIndexOf(','));
    if (reader.whole) continue;
    const due = counted(shardLength(shard, rowCount), 'trial');
    throw unfinished(reader.path, `it has ${Math.floor(row / files.length)} of ${due}`);
  }
  for (const reader of readers) reader.checkEnd();
}

export async function joinSeries(
  paths: readonly string[],
  out: string,
  force: boolean,
): Promise<void> {
  const found = await Promise.all(paths.map(sealedFile));
  const files = found.filter((file) => file !== undefined);
  const lines = await findExperiment(
    paths,
    files.map(({ hash }) => hash),
  );
  if (!force) await checkExperimentKept(out, lines.hash);
  const shards = arrange(
    files,
    paths.find((_, at) => !found[at]),
    lines,
  );
  await writeAtomically(out, inChunks(mergedLines(shards, lines), '\n'));
  await saveExperiment(out, lines.plan.experiment, force);
  tell(
    `${out} holds the series of ${counted(lines.plan.rowCount, 'trial')}, and ${experimentPath(out)} the experiment.`,
  );
}
