// Reads and writes trials. Autosave only removes them, so the first load goes without this file.
import { getMany, setMany, update } from 'idb-keyval';
import * as z from 'zod';
import { freshId } from '../../store/documents.ts';
import { keysUnder, store, TRIALS, WORK } from './trialStore.ts';

const NUMBERS = z.custom<Float64Array>((numbers) => numbers instanceof Float64Array);

const STORED_BATCH = z.object({
  rows: z.custom<Uint32Array>((rows) => rows instanceof Uint32Array),
  records: NUMBERS,
  series: z.array(NUMBERS).readonly().optional(),
  reasons: z.record(z.string(), z.string()).optional(),
});

/** Some trials' rows in their plan, and their records end to end. */
export type StoredBatch = z.infer<typeof STORED_BATCH>;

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
