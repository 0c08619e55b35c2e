import { createStore, delMany, getMany, keys, setMany, update } from 'idb-keyval';
import * as z from 'zod';
import { freshId } from '../../store/documents.ts';

/**
 * Holds `trials:<design>:<part>`, and `work:<id>` for the design that a piece of work last ran.
 * Trials are found only by their design's key, and are kept while any work refers to it.
 */
const store = createStore('emergence-lab-trials', 'trials');

const TRIALS = 'trials:';
const WORK = 'work:';

const NUMBERS = z.custom<Float64Array>((numbers) => numbers instanceof Float64Array);

const STORED_BATCH = z.object({
  rows: z.custom<Uint32Array>((rows) => rows instanceof Uint32Array),
  records: NUMBERS,
  series: z.array(NUMBERS).readonly().optional(),
  reasons: z.record(z.string(), z.string()).optional(),
});

/** Some trials' rows in their plan, and their records end to end. */
export type StoredBatch = z.infer<typeof STORED_BATCH>;

async function keysUnder(prefix: string): Promise<string[]> {
  return (await keys<string>(store)).filter((key) => key.startsWith(prefix));
}

export async function loadTrials(design: string): Promise<StoredBatch[]> {
  const parts = await getMany<unknown>(await keysUnder(`${TRIALS}${design}:`), store);
  return parts.flatMap((part) => z.array(STORED_BATCH).safeParse(part).data ?? []);
}

/** Keeps a design's trials for this work too, unless it has run trials of its own. */
export async function claimTrials(work: string, design: string): Promise<void> {
  await update<string>(WORK + work, (claimed) => claimed ?? design, store);
}

/** Adds to a design's trials, and makes them the ones that this work keeps. */
export async function storeTrials(
  work: string,
  design: string,
  batches: readonly StoredBatch[],
): Promise<void> {
  const entries: [string, unknown][] = [[WORK + work, design]];
  if (batches.length > 0) entries.push([`${TRIALS}${design}:${freshId()}`, batches]);
  await setMany(entries, store);
}

export async function removeUnclaimedTrials(): Promise<void> {
  // Listed before the claims, so that a part that another tab adds meanwhile is left alone.
  const parts = await keysUnder(TRIALS);
  const claimed = new Set(await getMany<unknown>(await keysUnder(WORK), store));
  await delMany(
    parts.filter((key) => !claimed.has(key.split(':')[1])),
    store,
  );
}

/** Removes all trials but those of these pieces of work. */
export async function keepTrialsOf(works: readonly string[]): Promise<void> {
  const gone = (await keysUnder(WORK)).filter((key) => !works.includes(key.slice(WORK.length)));
  await delMany(gone, store);
  await removeUnclaimedTrials();
}
