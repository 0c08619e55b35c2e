import { clear, createStore, delMany, get, getMany, keys, set } from 'idb-keyval';
import type { Assets } from '../../../core/lab.ts';
import type { PackedState } from '../../../files/packedState.ts';
import { readRecord, type Snapshot, WORK_RECORD, type WorkRecord } from '../../../files/record.ts';
import type { Work } from '../../../files/work.ts';
import { offThread } from '../offThread.ts';
import { dropLastWords, lastWords } from './webStorage.ts';

/** Holds `record:<id>`, `snapshot:<id>` and `asset:<hash>`. */
const store = createStore('emergence-lab', 'work');

/** Gallery scenes that were only watched, kept for each lab so that a few tabs can each resume. */
const UNTOUCHED_KEPT = 4;

async function keysOf(kind: string): Promise<string[]> {
  return (await keys<string>(store)).filter((key) => key.startsWith(`${kind}:`));
}

/** Newest first. */
export async function listRecords(): Promise<WorkRecord[]> {
  const stored = await getMany<unknown>(await keysOf('record'), store);
  const records = [...stored, ...lastWords()].flatMap(
    (each) => WORK_RECORD.safeParse(each).data ?? [],
  );
  const newest = new Map(
    records.toSorted((a, b) => a.savedAt - b.savedAt).map((each) => [each.id, each]),
  );
  return [...newest.values()].toSorted((a, b) => b.savedAt - a.savedAt);
}

export async function loadWork(record: WorkRecord): Promise<Work> {
  const assets = await getMany<PackedState | undefined>(
    record.assets.map((key) => `asset:${key}`),
    store,
  );
  const snapshot =
    (await get<unknown>(`snapshot:${record.id}`, store)) ??
    (await get<unknown>(`snapshot:${record.copyOf}`, store));
  const found = record.assets.flatMap((key, at) =>
    assets[at] ? [[key, assets[at]] as const] : [],
  );
  return readRecord(record, Object.fromEntries(found), snapshot);
}

export async function putRecord(record: WorkRecord, assets: Assets): Promise<void> {
  const stored = record.assets.length > 0 ? await keysOf('asset') : [];
  for (const key of record.assets.filter((each) => !stored.includes(`asset:${each}`))) {
    await set(`asset:${key}`, await offThread((jobs) => jobs.packState(assets[key])), store);
  }
  await set(`record:${record.id}`, record, store);
  dropLastWords([record.id], record.savedAt);
}

export async function putSnapshot(id: string, snapshot: Snapshot): Promise<void> {
  await set(`snapshot:${id}`, snapshot, store);
}

/** Also removes the assets that only these records used. */
export async function removeRecords(removed: readonly WorkRecord[]): Promise<void> {
  const ids = removed.map(({ id }) => id);
  dropLastWords(ids);
  await delMany(
    ids.flatMap((id) => [`record:${id}`, `snapshot:${id}`]),
    store,
  );
  const used = new Set((await listRecords()).flatMap(({ assets }) => assets));
  const unused = removed.flatMap(({ assets }) => assets).filter((key) => !used.has(key));
  await delMany(
    unused.map((key) => `asset:${key}`),
    store,
  );
}

export async function clearRecords(): Promise<void> {
  dropLastWords((await listRecords()).map(({ id }) => id));
  await clear(store);
}

export async function pruneUntouched({ lab, kind }: WorkRecord): Promise<void> {
  const records = await listRecords();
  const alike = records.filter((each) => each.untouched && each.lab === lab && each.kind === kind);
  if (alike.length > UNTOUCHED_KEPT) await removeRecords(alike.slice(UNTOUCHED_KEPT));
}
