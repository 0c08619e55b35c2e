import { EXPECTED, fixture, parseStore } from '../files/format1.ts';
import { expectStanding } from './filesSupport.ts';
import { expect, test } from './support/index.ts';

function standingOf(name: string) {
  const { document, tick, hashes } = EXPECTED.scenarios[name];
  return { title: document.title, tick, hash: hashes[0] };
}

test('work that format 1 autosaved opens at its step', async ({ page, expectedErrors }) => {
  // A page of the same origin on which the lab does not start. It names no icon of its own.
  expectedErrors.push(/favicon\.ico/);
  await page.goto('./icon.svg');
  const text = JSON.stringify(fixture('browser-store.json'));
  const contents = await page.evaluateHandle(`(${parseStore.toString()})(${text})`);
  await contents.evaluate(
    ({ database, store, entries }) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open(database);
        opening.onupgradeneeded = () => {
          const made = opening.result.createObjectStore(store);
          for (const [key, value] of Object.entries(entries)) made.put(value, key);
        };
        opening.onsuccess = () => resolve(opening.result.close());
        opening.onerror = () => reject(opening.error);
      }),
  );

  await page.goto('./#/terrain');
  await expectStanding(page, standingOf('browser-store.json'));
});

test('the links of format 1 replay to their hashes', async ({ page }) => {
  for (const name of Object.keys(EXPECTED.scenarios).filter((each) => each.endsWith('-link.txt'))) {
    await page.goto(`./${fixture(name).trim()}`);
    await expectStanding(page, standingOf(name));
    await expect(page.getByText(/replay differs/)).toHaveCount(0);
  }
});
