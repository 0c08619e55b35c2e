import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/text/words.ts';
import type { TrialLines } from '../../experiments/csv.ts';
import { print, tell } from '../terminal.ts';
import { inChunks, writeAtomically } from '../writing.ts';
import { withLock } from './lock.ts';
import { rowUpgrader } from './olderColumns.ts';
import {
  checkExperimentKept,
  checkOutput,
  experimentPath,
  firstLine,
  saveExperiment,
  wrongRow,
} from './resultFiles.ts';
import { type Line, planOf, ResultReader } from './resultReader.ts';
import { isSeriesHeader, joinSeries } from './series/merge.ts';
import { shardLength } from './shard.ts';
import { addShard, findExperiment, missingShards, unfinished, wrongSplit } from './shardFiles.ts';
import { type Format, type Report, reportOn } from './report.ts';

export interface MergeOptions {
  readonly out: string;
  readonly force?: boolean;
  readonly format?: Format;
}

interface ShardFile {
  readonly path: string;
  readonly reader: ResultReader;
  readonly header: Line;
  /**
   * The shard's first two rows, read ahead because they tell its number and the count of shards.
   */
  readonly ahead: Line[];
}

/** Undefined for a shard of a series. A shard of trials is opened once, so it may be a pipe. */
async function openShard(path: string): Promise<ShardFile | undefined> {
  const reader = new ResultReader(path);
  const header = await reader.next();
  if (!header) throw unfinished(path, 'it is empty');
  if (isSeriesHeader(header.text)) {
    await reader.close();
    return undefined;
  }
  const ahead = [await reader.next(), await reader.next()].filter((line) => line !== undefined);
  return { path, reader, header, ahead };
}

function refuseRow({ path }: ShardFile, line: Line, lines: TrialLines, row: string): InputError {
  if (line.torn) return unfinished(path, 'its last row is cut short');
  return wrongRow(line, lines, `${row}; the file was edited, or is from another split`);
}

/** Which of the plan's rows a shard starts with, and which comes second. */
function firstRows(shard: ShardFile, lines: TrialLines): number[] {
  const upgrade = rowUpgrader(shard.header, lines);
  const rows = shard.ahead.map((line) => {
    const row = lines.find(upgrade(line).text);
    if (row === undefined) throw refuseRow(shard, line, lines, 'a row as the sweep wrote it');
    return row;
  });
  if (rows[1] <= rows[0]) throw refuseRow(shard, shard.ahead[1], lines, 'a later row');
  return rows;
}

/** The shards that have rows, in order. It refuses a shard that is missing or given twice. */
function arrange(shards: readonly ShardFile[], lines: TrialLines): ShardFile[] {
  const { rowCount } = lines.plan;
  const starts = shards.map((shard) => firstRows(shard, lines));
  const telling = starts.findIndex((rows) => rows.length === 2);
  const count = telling < 0 ? rowCount : starts[telling][1] - starts[telling][0];
  const byNumber = new Map<number, ShardFile>();
  for (const [index, [first, second = first + count]] of starts.entries()) {
    if (first === undefined) continue;
    if (second - first !== count || first >= count)
      throw wrongSplit(shards[index].path, count, shards[telling].path);
    addShard(byNumber, first + 1, shards[index]);
  }
  if (byNumber.size === count) return [...byNumber].toSorted(([a], [b]) => a - b).map(([, s]) => s);

  const empty = shards.find(({ ahead }) => ahead.length === 0);
  if (empty) throw unfinished(empty.path, 'it has no rows');
  if (telling < 0) {
    const found = `${byNumber.size} of the ${counted(rowCount, 'trial')}`;
    throw new InputError(`shards are missing or unfinished: these hold only ${found}`);
  }
  throw missingShards(byNumber, count);
}

async function* mergedLines(
  shards: readonly ShardFile[],
  lines: TrialLines,
  table: Report,
): AsyncGenerator<string> {
  const { rowCount } = lines.plan;
  const count = shards.length;
  const upgrades = shards.map(({ header }) => rowUpgrader(header, lines));
  yield firstLine(lines, false);
  for (let row = 0; row < rowCount; row++) {
    const shard = shards[row % count];
    const line = shard.ahead.shift() ?? (await shard.reader.next());
    if (!line) {
      const due = shardLength({ number: (row % count) + 1, count }, rowCount);
      throw unfinished(shard.path, `it has ${Math.floor(row / count)} of ${counted(due, 'row')}`);
    }
    const { text } = upgrades[row % count](line);
    const record = line.torn ? undefined : lines.parse(row, text);
    if (!record) throw refuseRow(shard, line, lines, "the shard's next row");
    table.add(row, record, 0);
    yield text;
  }
  for (const shard of shards) {
    const extra = await shard.reader.next();
    if (extra) throw wrongRow(extra, lines, 'the end of the shard; this row is repeated or added');
  }
}

async function joinShards(
  paths: string[],
  { out, force = false, format }: MergeOptions,
): Promise<void> {
  await checkOutput(out, force, '--force replaces it');
  const opened = await Promise.all(paths.map(openShard));
  const shards = opened.filter((shard) => shard !== undefined);
  if (shards.length === 0) return joinSeries(paths, out, force);
  if (shards.length < paths.length) {
    const series = paths[opened.indexOf(undefined)];
    throw new InputError(
      `${series} holds a series, and ${shards[0].path} trials; merge each kind on its own`,
    );
  }
  const hashes = shards.flatMap(({ ahead }) => ahead.map(planOf).find(Boolean) ?? []);
  const lines = await findExperiment(paths, hashes);
  if (!force) await checkExperimentKept(out, lines.hash);
  const table = reportOn(lines.plan, true, format);
  await writeAtomically(out, inChunks(mergedLines(arrange(shards, lines), lines, table), '\n'));
  await saveExperiment(out, lines.plan.experiment, force);
  const unchecked = shards.find(({ reader }) => !reader.checked);
  if (unchecked) tell(`${unchecked.path} has no check column, so its results were taken on trust.`);
  tell(
    `${out} holds ${counted(lines.plan.rowCount, 'trial')}, and ${experimentPath(out)} the experiment.`,
  );
  await print(table.text());
}

export function merge(paths: string[], options: MergeOptions): Promise<void> {
  return withLock(options.out, () => joinShards(paths, options));
}
