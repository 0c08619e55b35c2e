// What merging trials and merging series have in common.
import { greatest, group } from 'd3-array';
import { existsSync } from 'node:fs';
import { InputError } from '../../core/errors.ts';
import { TrialLines } from '../../experiments/csv.ts';
import { loadPlan } from './design.ts';
import { experimentPath } from './resultFiles.ts';

/** Missing shards named in a message. */
const MOST_NAMED = 10;

export function unfinished(path: string, detail: string): InputError {
  return new InputError(`${path} is unfinished: ${detail}. Run its sweep again with --resume`);
}

export function wrongSplit(path: string, count: number, other: string): InputError {
  return new InputError(`${path} does not fit a split into ${count} shards, as ${other} has`);
}

/** Refuses a second file for one shard. */
export function addShard<File extends { readonly path: string }>(
  byNumber: Map<number, File>,
  number: number,
  file: File,
): void {
  const twin = byNumber.get(number);
  if (twin) throw new InputError(`shard ${number} is repeated: ${twin.path} and ${file.path}`);
  byNumber.set(number, file);
}

export function missingShards(byNumber: ReadonlyMap<number, unknown>, count: number): InputError {
  const missing: number[] = [];
  for (let number = 1; number <= count && missing.length < MOST_NAMED; number++) {
    if (!byNumber.has(number)) missing.push(number);
  }
  const more = count - byNumber.size > MOST_NAMED ? ', …' : '';
  return new InputError(`missing shard ${missing.join(', ')}${more} of ${count}`);
}

/** The plan that most of the shards belong to, so that the odd one out is the one refused. */
function commonest(hashes: readonly string[]): string | undefined {
  return greatest(
    group(hashes, (hash) => hash),
    ([, same]) => same.length,
  )?.[0];
}

/** The shards' experiment, from beside whichever shard has it. `hashes` are the plans that they name. */
export async function findExperiment(
  shards: readonly string[],
  hashes: readonly string[],
): Promise<TrialLines> {
  const hash = commonest(hashes);
  for (const path of shards.map(experimentPath).filter(existsSync)) {
    const lines = new TrialLines(await loadPlan(path, {}));
    if (lines.hash === (hash ?? lines.hash)) return lines;
  }
  if (!hash) throw new InputError(`${shards[0]} holds no rows that "emlab sweep" wrote`);
  const expected = experimentPath(shards[0]);
  throw new InputError(`expected the experiment of plan ${hash} beside a shard, as ${expected}`);
}
