import type { Page } from '@playwright/test';
import { parseStore } from '../../files/frozenStore.ts';

/** Fills the browser's `databases` and `localStorage` from JSON, before the lab first starts. */
export async function restoreStore(page: Page, expectedErrors: RegExp[], json: string) {
  // A page of the same origin on which the lab does not start. It names no icon of its own.
  expectedErrors.push(/favicon\.ico/);
  await page.goto('./icon.svg');
  const contents = await page.evaluateHandle(`(${parseStore.toString()})(${JSON.stringify(json)})`);
  await contents.evaluate(async ({ databases, localStorage: items }) => {
    Object.assign(localStorage, items);
    for (const { database, store, entries } of databases) {
      await new Promise((resolve, reject) => {
        const opening = indexedDB.open(database);
        opening.onupgradeneeded = () => {
          const made = opening.result.createObjectStore(store);
          for (const [key, value] of Object.entries(entries)) made.put(value, key);
        };
        opening.onsuccess = () => resolve(opening.result.close());
        opening.onerror = () => reject(opening.error);
      });
    }
  });
}
