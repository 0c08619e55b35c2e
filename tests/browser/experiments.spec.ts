import { csvParse } from 'd3-dsv';
import { csvOf, planOf, presetJson, runAll, SMALL_ROOM } from '../experiments/support.ts';
import {
  figure,
  holdLaterBatches,
  openPresets,
  results,
  runFile,
  save,
  saveText,
  type,
  untilDone,
} from './experimentsSupport.ts';
import { expectNoViolation } from './support/axe.ts';
import { button, expect, test, tickOf } from './support/index.ts';

const ROBOT_COUNT = presetJson('robot-count');

test('a preset gives its figure and its CSV, and a click on a dot opens that trial', async ({
  page,
}) => {
  await openPresets(page);
  await button(page, ROBOT_COUNT.title).click();
  await untilDone(page);
  await expect(page.getByTestId('difference')).toHaveText(/Faulty” finishes \d+ steps later/);

  const csv = await saveText(page, 'Trials CSV');
  expect(csv).toBe(csvOf(runAll(planOf(ROBOT_COUNT.experiment, ROBOT_COUNT))));
  expect(csvParse(await saveText(page, 'Summary CSV'))).toHaveLength(20);
  const svg = await saveText(page, 'SVG');
  for (const words of [ROBOT_COUNT.title, 'Time to finish (steps)', 'Faulty', 'n = 20']) {
    expect(svg).toContain(words);
  }
  const png = (await save(page, 'PNG')).bytes;
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 2280]);

  const ticks = csvParse(csv).map((row) => Number(row.ticks));
  const slowest = Math.max(...ticks);
  await page.locator(`[data-row="${ticks.indexOf(slowest)}"]`).click();
  await expect.poll(() => tickOf(page)).toBe(slowest);
  const { bumps } = csvParse(csv)[ticks.indexOf(slowest)];
  await expect(page.getByRole('cell', { name: bumps, exact: true })).toBeVisible();

  await button(page, 'Back to the experiment').click();
  await untilDone(page);
});

test('Cancel keeps the finished trials and stops the workers, and Continue adds to them', async ({
  page,
}) => {
  await openPresets(page);
  await button(page, presetJson('room-shapes').title).click();
  await untilDone(page);
  const first = await saveText(page, 'Trials CSV');
  await type(page, 'Trials for each case', '100000');
  await expect(results(page).getByRole('status')).toHaveText(/design has changed/);

  async function runAndCancel(start: string) {
    const release = await holdLaterBatches(page);
    await button(page, start).click();
    await expect(results(page).getByText(/of 800,000, .* left/)).toBeVisible({ timeout: 30_000 });
    await button(page, 'Cancel').click();
    await release();
    const status = await results(page).getByRole('status').innerText();
    const rows = csvParse(await saveText(page, 'Trials CSV'));
    expect(status).toBe(`Stopped. Kept ${rows.length.toLocaleString('en')} of 800,000 trials.`);
    return rows;
  }
  const kept = await runAndCancel('Run 800,000 trials');
  expect(kept[0].ticks).toBe(csvParse(first)[0].ticks);
  await expect
    .poll(() => page.workers().filter((each) => /trialWorker/.test(each.url())))
    .toEqual([]);
  expect((await runAndCancel('Continue')).length).toBeGreaterThan(kept.length);
});

test('by keyboard, the race becomes an experiment, which a reload keeps', async ({ page }) => {
  const press = (name: string | RegExp) =>
    page.getByRole('button', { name }).first().press('Enter');
  await openPresets(page);
  await press('Start from the current scenario');
  await press(/^Vary$/);
  await type(page, 'Values of Robots', '1..100000');
  await expect(page.getByRole('alert')).toContainText('limit of 10,000');
  await type(page, 'Values of Robots', '2, 4');
  await type(page, 'Trials for each case', '3');

  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Values of Robots' })).toHaveValue('2, 4');
  await press(/^Run \d+ trials/);
  await untilDone(page);
  const [, second] = csvParse(await saveText(page, 'Trials CSV'));
  await press('Open trial 2');
  await expect.poll(() => tickOf(page)).toBe(Number(second.ticks));
});

test('unfinished trials are marked, and names stay text in the saved figure', async ({ page }) => {
  const name = '<script>alert(1)</script>\x07';
  const cases = [{ name }, { name: 'Still', set: { speed: 0 } }];
  await runFile(page, { ...SMALL_ROOM, title: name, experiment: { cases, trials: 5 } });
  await expect(figure(page)).toContainText('n = 5, 5 unfinished');
  const saved = await page.evaluate(
    (text) => {
      const svg = new DOMParser().parseFromString(text, 'image/svg+xml');
      const faults = svg.querySelectorAll('parsererror, script, style').length;
      return { faults, text: svg.documentElement.textContent };
    },
    await saveText(page, 'SVG'),
  );
  expect(saved).toEqual({ faults: 0, text: expect.stringContaining('<script>alert(1)</script>') });
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
] as const) {
  test(`axe finds nothing in the ${colorScheme} theme at ${width} px`, async ({ page }) => {
    const expectClean = async () => {
      await expectNoViolation(page);
      const overflow = await page
        .locator('.desk')
        .evaluate((desk) => desk.scrollWidth - desk.clientWidth);
      expect(overflow).toBe(0);
    };
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 844 });
    const cases = [4, 8].map((x) => ({ name: `Width ${x}`, set: { width: x }, x }));
    await runFile(page, {
      ...SMALL_ROOM,
      experiment: { cases, vary: { robots: '1..3' }, trials: 21, steps: 40 },
    });
    for (const kind of ['Heat map', 'Lines', 'Distributions']) {
      await page.getByRole('radio', { name: kind }).check();
      await expect(figure(page)).toContainText('Unfinished trials');
      await expectClean();
    }
    await button(page, 'All experiments').click();
    await expectClean();
  });
}
