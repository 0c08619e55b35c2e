import { createStore, delMany, getMany, keys } from 'idb-keyval';

/**
 * Holds `trials:<design>:<part>`, and `work:<id>` for the design that a piece of work last ran.
 * Trials are found only by their design's key, and are kept while any work refers to it.
 */
export const store = createStore('emergence-lab-trials', 'trials');

export const TRIALS = 'trials:';
export const WORK = 'work:';

export async function keysUnder(prefix: string): Promise<string[]> {
  return (await keys<string>(store)).filter((key) => key.startsWith(prefix));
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
