import { EXPECTED, fixture } from '../files/format1.ts';
import { expectStanding } from './filesSupport.ts';
import { restoreStore } from './support/frozenStore.ts';
import { expect, test } from './support/index.ts';

function standingOf(name: string) {
  const { document, tick, hashes } = EXPECTED.scenarios[name];
  return { title: document.title, tick, hash: hashes[0] };
}

test('work that format 1 autosaved opens at its step', async ({ page, expectedErrors }) => {
  await restoreStore(page, expectedErrors, `{ "databases": [${fixture('browser-store.json')}] }`);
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
