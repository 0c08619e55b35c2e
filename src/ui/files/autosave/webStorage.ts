import { childOf } from '../../../core/params/paths.ts';
import { ifAllowed, storedJson, storedKeys, storeJson } from '../../../store/storage.ts';
import type { FullEntry } from './entry.ts';

const PENDING = 'emlab-last-word:';
const TAB_WORK = 'emlab-work:';
/** Goes before the id of each draft and earlier version that the editor keeps. */
export const KEPT_CODE = 'emlab-code:';
/** Goes before the key of a student's answers to each lesson. */
export const KEPT_ANSWERS = 'emlab-lesson:';

/**
 * A closing page cannot wait for the database, so it leaves what is newer in `localStorage`.
 * Returns whether it could.
 */
export function putPending(entry: FullEntry): boolean {
  return storeJson(PENDING + entry.id, entry);
}

export function pendingIds(): string[] {
  return storedKeys(PENDING).map((key) => key.slice(PENDING.length));
}

export function getPending(id: string): unknown {
  return storedJson(PENDING + id);
}

/** Leaves one that was saved after `upTo`, in milliseconds since 1970. */
export function dropPending(id: string, upTo = Infinity): void {
  if (Number(childOf(getPending(id), 'savedAt')) > upTo) return;
  ifAllowed(() => localStorage.removeItem(PENDING + id));
}

/** The id of the work that this tab has in a lab. */
export function tabWork(lab: string): string | undefined {
  return ifAllowed(() => sessionStorage.getItem(TAB_WORK + lab)) ?? undefined;
}

export function setTabWork(lab: string, id: string): void {
  ifAllowed(() => sessionStorage.setItem(TAB_WORK + lab, id));
}
