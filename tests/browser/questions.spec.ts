import type { Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { planOf, runAll, seriesCsvOf, SMALL_ROOM } from '../experiments/support.ts';
import '../support/compiler.ts';
import {
  figure,
  results,
  runFile,
  saveText,
  type,
  untilDone,
  untilStored,
} from './experimentsSupport.ts';
import { expectNoViolation } from './support/axe.ts';
import { button, expect, openUnderTest, pause, test, tickOf } from './support/index.ts';
import { withClockStopped } from './support/time.ts';

const COLONY = { params: { width: 20, height: 15, chips: 100, termites: 10 } };

const run = async (page: Page) => {
  await page.getByRole('button', { name: /^Run \d/ }).click();
  await untilDone(page);
};
const choose = (page: Page, name: string, label: string) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

test('do twice the termites take half as long? The question leads to the medians', async ({
  page,
}) => {
  await openUnderTest(page, 'termites', COLONY);
  await button(page, 'Experiments').click();
  // The question takes its comparison from a pilot run, which is given only a moment.
  await withClockStopped(page, () => button(page, 'How long does it take?').click());
  await type(page, 'Value to reach', '20');
  await choose(page, 'Parameter to vary', 'Termites');
  await button(page, 'Vary').click();
  await type(page, 'Values of Termites', '5, 10');
  await run(page);

  const design = { vary: { termites: [5, 10] }, until: 'piles<=20' };
  const expected = runAll(planOf(design, { lab: 'termites', seed: 7, ...COLONY })).summaries(
    'ticks',
  );
  expect(expected[0].unfinished).toBeGreaterThan(0);
  const [few, many] = csvParse(await saveText(page, 'Summary CSV'));
  expect([few.mean, Number(many.median)]).toEqual(['', expected[1].times.median]);
  await expect(figure(page)).toContainText('Kaplan–Meier');
  await expect(figure(page).getByText('800', { exact: true })).toBeVisible();
  await expect(page.getByTestId('difference')).toContainText('finishes first in');
  await expectNoViolation(page);
});

test('a series survives a reload, gives its peak, and opens a trial at the step that was clicked', async ({
  page,
}) => {
  const scenario = { lab: 'termites', seed: 1, ...COLONY };
  const experiment = { trials: 6, steps: 200, every: 10, measures: ['peak:piles'] };
  await runFile(page, { ...scenario, experiment });
  await expect(figure(page)).toContainText('middle 90%');
  await expectNoViolation(page);
  const expected = runAll(planOf(experiment, scenario));
  expect(await saveText(page, 'Series CSV')).toBe(seriesCsvOf(expected));

  await choose(page, 'Which value of it', 'Peak');
  await untilDone(page);
  const [summary] = csvParse(await saveText(page, 'Summary CSV'));
  expect(Number(summary.mean)).toBeCloseTo(expected.summaries('peak:piles')[0].mean, 6);
  await choose(page, 'Which value of it', 'At the end');

  await untilStored(page, 6);
  await page.reload();
  await untilDone(page);
  expect(await saveText(page, 'Series CSV')).toBe(seriesCsvOf(expected));

  await choose(page, 'Which value of it', 'At the end');
  await page.locator('[data-pick]').click();
  await expect(page.getByText(/^This is trial \d, at step 100\./)).toBeVisible();
  await expect.poll(() => tickOf(page)).toBe(100);
});

test('how long does a swarm last once it stops turning? The keyboard opens a trial at that step', async ({
  page,
}) => {
  const scenario = {
    lab: 'swarm',
    seed: 1,
    params: { elements: [{ kind: 'swarm', drones: 50 }] },
    events: [{ tick: 300, set: { 'elements.0.drone.maxTurnRate': 0 } }],
  };
  const experiment = { trials: 4, steps: 900, every: 50, until: 'spread>=250' };
  await runFile(page, { ...scenario, experiment });
  await type(page, 'Look from step', '300');
  await run(page);
  const design = { ...experiment, until: 'spread>=250 from 300' };
  const [{ times }] = runAll(planOf(design, scenario)).summaries('ticks');
  expect(times.median).toBeGreaterThan(300);
  const [summary] = csvParse(await saveText(page, 'Summary CSV'));
  expect(Number(summary.median)).toBe(times.median);
  await expect(figure(page)).toContainText('from step 300 on');
  await expectNoViolation(page);

  await type(page, 'Open at step', '300');
  await button(page, 'Open trial 2').press('Enter');
  await expect(page.getByText(/^This is trial 2, at step 300\./)).toBeVisible();
  await expect.poll(() => tickOf(page)).toBe(300);
});

test('a design loads from a CSV, and a bad one is refused by its line', async ({ page }) => {
  await runFile(page, { ...SMALL_ROOM, experiment: { trials: 2 } });
  // The dialog that a click would open is answered at once, which works in every browser.
  async function load(text: string) {
    await page.evaluate((content) => {
      HTMLInputElement.prototype.click = function () {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], 'design.csv'));
        this.files = transfer.files;
        this.dispatchEvent(new Event('change'));
      };
    }, text);
    await button(page, 'Load cases from CSV').click();
  }
  await load('robots;speed\n1;0,5\n2;fast');
  await expect(page.getByText(/design\.csv: line 3/i)).toBeVisible();
  await load('robots;speed\n1;0,5\n2;1');
  await run(page);
  await expect(
    results(page).getByRole('button', { name: 'Row 1: Robots 1, Speed 0.5' }),
  ).toBeVisible();
  await expectNoViolation(page);
});

test('one click lays other seeds behind the chart, and another takes them away', async ({
  page,
}) => {
  await openUnderTest(page, 'termites', COLONY);
  const painted = () =>
    page.locator('.chart canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      // The band alone is a fifth opaque.
      return data.filter((value, at) => at % 4 === 3 && value === 51).length / (data.length / 4);
    });
  await page.getByRole('checkbox', { name: 'Other seeds' }).check();
  await expect(page.getByTestId('other-seeds')).toHaveText('Band: 90% of 40 seeds', {
    timeout: 60_000,
  });
  await expect.poll(painted).toBeGreaterThan(0.005);
  await expectNoViolation(page);
  await page.getByRole('checkbox', { name: 'Other seeds' }).uncheck();
  await expect.poll(painted).toBeLessThan(0.005);
});

test("Export gives each agent's rows, and leaves the run where it was", async ({ page }) => {
  await openUnderTest(page, 'termites', COLONY);
  await pause(page);
  await button(page, 'Export').click();
  const tick = await tickOf(page);
  await type(page, 'Last step', '20');
  await type(page, 'Every', '10');
  await expectNoViolation(page);
  const rows = csvParse(await saveText(page, 'Save agents'));
  expect(rows.columns.join()).toBe('tick,id,kind,x,y,carrying');
  expect(rows.filter(({ id }) => id === '10').map((row) => row.tick)).toEqual(['0', '10', '20']);
  expect(await tickOf(page)).toBe(tick);
});
