import { childOf } from '../../../core/paths.ts';
import type { RecordContent, WorkRecord } from '../../../files/record.ts';

const LAST_WORD = 'emlab-last-word:';
const TAB_WORK = 'emlab-work:';
const RELEASED = 'emlab-released';

/** Web storage only adds to the database, so work goes on without it when it is blocked or full. */
function ifAllowed<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** A closing page cannot wait for the database, so it leaves what is newer than that here. */
export function leaveLastWord(record: WorkRecord & RecordContent): void {
  ifAllowed(() => localStorage.setItem(LAST_WORD + record.id, JSON.stringify(record)));
}

function readLastWord(key: string): unknown {
  return ifAllowed((): unknown => JSON.parse(localStorage.getItem(key) ?? 'null'));
}

export function lastWords(): unknown[] {
  const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(LAST_WORD)).map(readLastWord);
}

export function dropLastWords(ids: readonly string[], upTo = Infinity): void {
  for (const key of ids.map((id) => LAST_WORD + id)) {
    if (Number(childOf(readLastWord(key), 'savedAt')) <= upTo) localStorage.removeItem(key);
  }
}

/** The id of the work that this tab has in a place: a lab, or the experiment screen. */
export function tabWork(place: string): string | undefined {
  return ifAllowed(() => sessionStorage.getItem(TAB_WORK + place)) || undefined;
}

export function setTabWork(place: string, id = ''): void {
  ifAllowed(() => sessionStorage.setItem(TAB_WORK + place, id));
}

/** Hands the records that this page writes to the next page in this tab, as on a reload. */
export function releaseRecords(ids: Iterable<string>): void {
  ifAllowed(() => sessionStorage.setItem(RELEASED, [...ids].join()));
}

/** Only one page can take them, so a duplicate of an open tab finds none. */
export function takeReleasedRecords(): string[] {
  const ids = ifAllowed(() => sessionStorage.getItem(RELEASED));
  releaseRecords([]);
  return ids ? ids.split(',') : [];
}
