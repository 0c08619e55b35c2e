import { clear, createStore, delMany, get, getMany, keys, set, setMany } from 'idb-keyval';
import type { Assets } from '../../../core/lab.ts';
import { childOf } from '../../../core/paths.ts';
import {
  readStoredWork,
  type RecordContent,
  type Snapshot,
  WORK_RECORD,
  type WorkRecord,
} from '../../../files/record.ts';
import type { Work } from '../../../files/work.ts';
import { offThread } from '../offThread.ts';
import { dropLastWords, lastWords } from './webStorage.ts';

/** Holds `record:<id>`, `file:<id>`, `snapshot:<id>` and `asset:<hash>`. */
const store = createStore('emergence-lab', 'work');

/** Gallery scenes that were only watched, kept for each lab so that a few tabs can each resume. */
const UNTOUCHED_KEPT = 4;

/** Newest first. */
export async function listRecords(): Promise<WorkRecord[]> {
  const recordKeys = (await keys<string>(store)).filter((key) => key.startsWith('record:'));
  const stored = await getMany<unknown>(recordKeys, store);
  const records = [...stored, ...lastWords()].flatMap(
    (each) => WORK_RECORD.safeParse(each).data ?? [],
  );
  const newest = new Map(
    records.toSorted((a, b) => a.savedAt - b.savedAt).map((each) => [each.id, each]),
  );
  return [...newest.values()].toSorted((a, b) => b.savedAt - a.savedAt);
}

export async function loadWork(record: WorkRecord): Promise<Work> {
  const { id, savedAt, copyOf } = record;
  const lastWord = lastWords().find(
    (each) => childOf(each, 'id') === id && childOf(each, 'savedAt') === savedAt,
  );
  const file = childOf(lastWord, 'file') ?? (await get<unknown>(`file:${id}`, store));
  const snapshot =
    (await get<unknown>(`snapshot:${id}`, store)) ??
    (await get<unknown>(`snapshot:${copyOf}`, store));
  const packed = await getMany<unknown>(
    record.assets.map((key) => `asset:${key}`),
    store,
  );
  const assets = record.assets.flatMap((key, at) =>
    packed[at] ? [[key, packed[at]] as const] : [],
  );
  return readStoredWork({ record, file, assets: Object.fromEntries(assets), snapshot });
}

/** The file and the assets are written only if they are not there, or if the file has `changed`. */
export async function putRecord(
  { file, ...record }: WorkRecord & RecordContent,
  assets: Assets,
  changed: boolean,
): Promise<void> {
  const stored = new Set(await keys(store));
  for (const key of record.assets.filter((each) => !stored.has(`asset:${each}`))) {
    await set(`asset:${key}`, await offThread((jobs) => jobs.packState(assets[key])), store);
  }
  const entries: [string, object][] = [[`record:${record.id}`, record]];
  if (changed || !stored.has(`file:${record.id}`)) entries.push([`file:${record.id}`, file]);
  await setMany(entries, store);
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
    ids.flatMap((id) => [`record:${id}`, `file:${id}`, `snapshot:${id}`]),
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
