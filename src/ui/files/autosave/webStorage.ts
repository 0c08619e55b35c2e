import { childOf } from '../../../core/params/paths.ts';
import { ifAllowed } from '../../../store/ifAllowed.ts';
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
  const put = (): boolean => {
    localStorage.setItem(PENDING + entry.id, JSON.stringify(entry));
    return true;
  };
  return ifAllowed(put) ?? false;
}

export function pendingIds(): string[] {
  const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PENDING)).map((key) => key.slice(PENDING.length));
}

export function getPending(id: string): unknown {
  return ifAllowed((): unknown => JSON.parse(localStorage.getItem(PENDING + id) ?? 'null'));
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

export function clearCodeAndAnswers(): void {
  const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
  const isKept = (key: string): boolean =>
    key.startsWith(KEPT_CODE) || key.startsWith(KEPT_ANSWERS);
  for (const key of keys.filter(isKept)) localStorage.removeItem(key);
  // The browser tells only other tabs, and this one must hear of it too.
  dispatchEvent(new StorageEvent('storage', { key: null }));
}
