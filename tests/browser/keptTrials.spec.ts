import type { Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { csvOf, planOf, presetJson, runAll, SMALL_ROOM } from '../experiments/support.ts';
import {
  holdLaterBatches,
  openPresets,
  results,
  runFile,
  saveText,
  storedTrials,
  type,
  untilDone,
  untilStored,
} from './experimentsSupport.ts';
import { sharedLink } from './filesSupport.ts';
import { button, expect, openLab, openScenario, test } from './support/index.ts';

const SMALL = { vary: { robots: [1, 2] }, trials: 4 };
const small = { ...SMALL_ROOM, title: 'Small', seed: 5, experiment: SMALL };

const status = (page: Page) => results(page).getByRole('status');
const lab = (page: Page) => page.getByTestId('tick');

async function runAndStore(page: Page) {
  await runFile(page, small);
  await untilStored(page, 8);
}

test('Back returns to the lab and Forward to the trials, also across reloads', async ({ page }) => {
  const { title } = presetJson('robot-count');
  await openPresets(page);
  await button(page, title).click();
  await untilDone(page);
  const csv = await saveText(page, 'Trials CSV');
  await untilStored(page, csvParse(csv).length);
  for (const reload of [false, true]) {
    await page.goBack();
    await expect(lab(page)).toBeVisible();
    await expect(page).toHaveURL(/#\/robots$/);
    if (reload) await page.reload();
    await expect(lab(page)).toBeVisible();
    await page.goForward();
    await untilDone(page);
    expect(await saveText(page, 'Trials CSV')).toBe(csv);
  }
  await page.reload();
  await untilDone(page);
  expect(await saveText(page, 'Trials CSV')).toBe(csv);
});

test('Back from a trial, or from another lab, returns to the results as they were', async ({
  page,
}) => {
  await runFile(page, small);
  await page.getByRole('radio', { name: 'Distributions' }).check();
  await button(page, 'Robots 2').click();
  for (const away of [button(page, 'Open trial 3'), page.getByRole('link', { name: 'Swarm' })]) {
    await away.click();
    await expect(lab(page)).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'Trials: Robots 2' })).toBeVisible();
    await expect(page.getByRole('radio', { name: 'Distributions' })).toBeChecked();
  }
});

test('the list of experiments has an address of its own', async ({ page }) => {
  await page.goto('./#/termites/experiments');
  await expect(page.getByText(/^About Termites/)).toBeVisible();
  await page.reload();
  await expect(page.getByText(/^About Termites/)).toBeVisible();
});

test("Back from an experiment's link shows its lab, and does not open the link again", async ({
  page,
  context,
}) => {
  await runAndStore(page);
  const other = await context.newPage();
  await other.goto(await sharedLink(page));
  await untilDone(other);
  await other.goBack();
  await expect(lab(other)).toBeVisible();
  await expect(other).toHaveURL(/#\/robots$/);
  await other.goForward();
  await untilDone(other);
});

test('a reload in mid-run keeps the finished trials, and Continue completes them', async ({
  page,
}) => {
  const scenario = { lab: 'robots', seed: 3, params: { width: 30, height: 30 } };
  const experiment = { vary: { robots: [1, 2] }, trials: 5000 };
  await openLab(page, 'robots');
  await openScenario(page, { ...scenario, experiment });
  await holdLaterBatches(page);
  await button(page, 'Run 10,000 trials').click();
  await untilStored(page, 1);
  await page.reload();
  await expect(status(page)).toHaveText(/^Stopped. Kept [1-9][\d,]* of 10,000 trials/);
  const kept = csvParse(await saveText(page, 'Trials CSV'));
  await button(page, 'Continue').click();
  await untilDone(page);
  const whole = await saveText(page, 'Trials CSV');
  expect(whole).toBe(csvOf(runAll(planOf(experiment, scenario))));
  expect(kept[0]).toEqual(csvParse(whole)[0]);
});

test('kept trials come back for their own design, and for no other', async ({ page }) => {
  await runAndStore(page);
  const earlier = await storedTrials(page);
  await type(page, 'First seed', '6');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'First seed' })).toHaveValue('6');
  await expect(results(page)).toContainText('Choose what to vary');
  await type(page, 'First seed', '5');
  await untilDone(page);
  expect(await saveText(page, 'Trials CSV')).toBe(csvOf(runAll(planOf(SMALL, small))));

  await type(page, 'First seed', '6');
  await button(page, 'Run 8 trials').click();
  await untilDone(page);
  const reseeded = csvOf(runAll(planOf(SMALL, { ...small, seed: 6 })));
  expect(await saveText(page, 'Trials CSV')).toBe(reseeded);
  await untilStored(page, 8, earlier);
  await page.reload();
  await untilDone(page);
  expect(await saveText(page, 'Trials CSV')).toBe(reseeded);
});

test('a double click on Run runs, and one on Cancel cancels', async ({ page }) => {
  await openLab(page, 'robots');
  await openScenario(page, { lab: 'robots', experiment: { trials: 500_000 } });
  await holdLaterBatches(page);
  await button(page, 'Run 500,000 trials').dblclick({ position: { x: 20, y: 10 } });
  await expect(status(page)).toHaveText('Running');
  await button(page, 'Cancel').dblclick();
  await expect(status(page)).toHaveText(/^Stopped/);
});

test(
  'a full store is reported, and the trials still run',
  { tag: '@chromium' },
  async ({ page, context, baseURL }) => {
    const devtools = await context.newCDPSession(page);
    const { origin } = new URL(baseURL ?? '');
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 500_000 });
    await openLab(page, 'robots');
    await openScenario(page, { ...small, experiment: { trials: 100_000 } });
    await results(page).waitFor();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await button(page, 'Run 100,000 trials').click();
    await untilDone(page);
    await expect(page.getByRole('alert')).toContainText('full');
  },
);

test('a double click on a preset works nothing on the screen that it opens', async ({ page }) => {
  await openPresets(page);
  await button(page, presetJson('room-shapes').title).click();
  const limit = page.getByLabel('Stop trials that take too long');
  const box = await limit.boundingBox();
  await page.mouse.move((box?.x ?? 0) + 5, (box?.y ?? 0) + 5);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(limit).not.toBeChecked();
  await limit.click();
  await expect(limit).toBeChecked();
});

test('an experiment that is stopped to run another goes on from Recent work', async ({ page }) => {
  await openLab(page, 'robots');
  await openScenario(page, { lab: 'robots', title: 'Long', experiment: { trials: 900_000 } });
  const release = await holdLaterBatches(page);
  await button(page, 'Run 900,000 trials').click();
  await untilStored(page, 1);
  await release();
  await button(page, 'All experiments').click();
  await button(page, presetJson('room-shapes').title).click();
  await untilDone(page);
  await button(page, 'Recent work').click();
  await page.getByRole('dialog').getByRole('button', { name: /^Long/ }).click();
  await expect(status(page)).toHaveText(/^Stopped. Kept [1-9][\d,]* of 900,000/);
});

test("the bin frees an experiment's trials, unless it is undone", async ({ page }) => {
  await runAndStore(page);
  await page.goBack();
  for (const undone of [true, false]) {
    await button(page, 'Recent work').click();
    await button(page, 'Remove Small').click();
    await expect(button(page, 'Undo removing Small')).toBeVisible();
    if (!undone) break;
    await button(page, 'Undo removing Small').click();
    await expect(button(page, 'Remove Small')).toBeVisible();
    await page.keyboard.press('Escape');
    await page.reload();
    expect(await storedTrials(page)).toHaveLength(8);
  }
  await page.keyboard.press('Escape');
  await expect.poll(() => storedTrials(page)).toEqual([]);
});
