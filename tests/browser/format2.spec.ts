import type { Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { EXPECTED, fixture } from '../files/format2.ts';
import { editor, openCode } from './codeSupport.ts';
import { saveText, untilDone } from './experimentsSupport.ts';
import { expectStanding } from './filesSupport.ts';
import { restoreStore } from './support/frozenStore.ts';
import { button, expect, test } from './support/index.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.beforeEach(({ page, expectedErrors }) =>
  restoreStore(page, expectedErrors, fixture('browser-store.json')),
);

async function expectRun(page: Page, name: string) {
  const { lab, title } = JSON.parse(fixture(name));
  const { tick, hashes } = EXPECTED[name];
  await page.goto(`./#/${lab}`);
  await expectStanding(page, { title, tick, hash: hashes[0] });
}

async function openRecent(page: Page, name: RegExp) {
  await button(page, 'Recent work').click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

test('the game, the rule and the draft that format 2 autosaved come back', async ({ page }) => {
  await expectRun(page, 'swarm-game.json');
  await expectRun(page, 'robots-names.json');
  await openCode(page);
  await expect(editor(page)).toContainText('// Half written');
});

test('the answers and the trials that format 2 kept come back', async ({ page }) => {
  await page.goto('./#/terrain');
  const lesson = page.getByRole('complementary', { name: 'Lesson' });
  await expect(lesson.getByRole('radio', { name: 'Slope', exact: true })).toBeChecked();

  await openRecent(page, /^Piles over time/);
  await untilDone(page);
  expect([...csvParse(await saveText(page, 'Trials CSV'))]).toMatchObject([
    ...csvParse(fixture('trials-series.csv')),
  ]);
});
