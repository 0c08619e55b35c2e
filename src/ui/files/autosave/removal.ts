// What Recent work needs to undo a removal, and to clear everything.
import { clear, getMany, keys, setMany } from 'idb-keyval';
import { childOf } from '../../../core/params/paths.ts';
import { storedKeys } from '../../../store/storage.ts';
import { assetKeys, type Items, keysOf, store } from './database.ts';
import type { Entry } from './entry.ts';
import { dropPending, getPending, KEPT_ANSWERS, KEPT_CODE, pendingIds } from './webStorage.ts';

/** All that the store holds of these entries, for `putBack`. */
export async function itemsOf(entries: readonly Entry[]): Promise<Items> {
  const wanted = entries.flatMap((entry) => [...keysOf(entry), ...assetKeys(entry)]);
  const values = await getMany<unknown>(wanted, store);
  const items = new Map(wanted.map((key, at) => [key, values[at]]));
  for (const entry of entries) {
    const pending = getPending(entry.id);
    if (childOf(pending, 'savedAt') !== entry.savedAt) continue;
    items.set(`record:${entry.id}`, entry).set(`file:${entry.id}`, childOf(pending, 'file'));
  }
  return [...items].filter(([, value]) => value !== undefined);
}

/** What has been written since the removal is newer, and stays. */
export async function putBack(items: Items): Promise<void> {
  const stored = new Set(await keys(store));
  await setMany(
    items.filter(([key]) => !stored.has(key)),
    store,
  );
}

/** Removes all work, and also drafts of code and answers to lessons. */
export async function clearStores(): Promise<void> {
  for (const id of pendingIds()) dropPending(id);
  await clear(store);
  for (const key of [KEPT_CODE, KEPT_ANSWERS].flatMap(storedKeys)) localStorage.removeItem(key);
  // The browser tells only other tabs, and this one must hear of it too.
  dispatchEvent(new StorageEvent('storage', { key: null }));
}
