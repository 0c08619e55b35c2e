import { createStore, delMany, get, getMany, keys, set, setMany } from 'idb-keyval';
import type { Assets } from '../../../core/lab.ts';
import { childOf } from '../../../core/params/paths.ts';
import { readStoredWork } from '../../../files/record.ts';
import type { Work } from '../../../files/work.ts';
import { withCompiler } from '../../../labs/models.ts';
import { offThread } from '../offThread.ts';
import { readerFor } from '../readerFor.ts';
import { ENTRY, type Entry, type FullEntry } from './entry.ts';
import { fileText } from './fileText.ts';
import { dropPending, getPending, pendingIds } from './webStorage.ts';

/** Holds `record:<id>`, `file:<id>` (JSON, as text or as objects), `snapshot:<id>` and `asset:<hash>`. */
export const store = createStore('emergence-lab', 'work');

/** Keys of the database, each with its value. */
export type Items = [key: string, value: unknown][];

/** Assets that are packed and not yet stored, so that each try at a full store costs little. */
const packedAssets = new WeakMap<Assets[string], object>();

export function assetKeys({ assets }: Entry): string[] {
  return assets.map((hash) => `asset:${hash}`);
}

/** The entries that can be opened, newest first. */
export async function listRecords(): Promise<Entry[]> {
  const allKeys = await keys<string>(store);
  const stored = await getMany<unknown>(
    allKeys.filter((key) => key.startsWith('record:')),
    store,
  );
  const entries = [...stored, ...pendingIds().map(getPending)]
    .flatMap((each) => ENTRY.safeParse(each).data ?? [])
    // A pending entry may name heights for which the database had no room.
    .filter((entry) => assetKeys(entry).every((key) => allKeys.includes(key)))
    .toSorted((a, b) => a.savedAt - b.savedAt);
  const newest = new Map(entries.map((entry) => [entry.id, entry]));
  return [...newest.values()].toSorted((a, b) => b.savedAt - a.savedAt);
}

/** An entry as it is now, with its work. They are read together, as another tab may be writing. */
export async function loadWork(listed: Entry): Promise<{ entry: Entry; work: Work }> {
  const { id } = listed;
  const [record, storedFile, ownCheckpoints] = await getMany<unknown>(
    [`record:${id}`, `file:${id}`, `snapshot:${id}`],
    store,
  );
  const stored = ENTRY.safeParse(record).data;
  const usePending = !stored || stored.savedAt < listed.savedAt;
  const pending = getPending(id);
  const entry = usePending ? ENTRY.safeParse(pending).data : stored;
  if (!entry) throw new DOMException('It was removed in another tab.', 'NotFoundError');
  const kept = usePending ? childOf(pending, 'file') : storedFile;
  const file: unknown = typeof kept === 'string' ? JSON.parse(kept) : kept;
  const checkpoints = ownCheckpoints ?? (await get<unknown>(`snapshot:${entry.copyOf}`, store));
  const packed = await getMany<unknown>(assetKeys(entry), store);
  const assets = Object.fromEntries(entry.assets.map((hash, at) => [hash, packed[at]]));
  const read = await readerFor(file);
  const work = await withCompiler(() =>
    readStoredWork({ record: entry, file, assets, checkpoints }, read),
  );
  return { entry, work };
}

/** Writes all of it or nothing. The file is written only if it is not there, or has `changed`. */
export async function putEntry(
  { file, ...entry }: FullEntry,
  assets: Assets,
  changed: boolean,
): Promise<void> {
  const stored = new Set(await keys(store));
  const items: Items = [[`record:${entry.id}`, entry]];
  if (changed || !stored.has(`file:${entry.id}`)) items.push([`file:${entry.id}`, fileText(file)]);
  for (const hash of entry.assets.filter((each) => !stored.has(`asset:${each}`))) {
    const asset = assets[hash];
    const packed = packedAssets.get(asset) ?? (await offThread((jobs) => jobs.packState(asset)));
    packedAssets.set(asset, packed);
    items.push([`asset:${hash}`, packed]);
  }
  await setMany(items, store);
  for (const hash of entry.assets) packedAssets.delete(assets[hash]);
  dropPending(entry.id, entry.savedAt);
}

export async function putCheckpoints(id: string, checkpoints: object): Promise<void> {
  await set(`snapshot:${id}`, checkpoints, store);
}

export function keysOf({ id }: Entry): string[] {
  return [`record:${id}`, `file:${id}`, `snapshot:${id}`];
}

/** Also removes the assets that only these entries used. */
export async function removeEntries(removed: readonly Entry[]): Promise<void> {
  for (const { id } of removed) dropPending(id);
  await delMany(removed.flatMap(keysOf), store);
  const used = new Set((await listRecords()).flatMap(assetKeys));
  await delMany(
    removed.flatMap(assetKeys).filter((key) => !used.has(key)),
    store,
  );
}
