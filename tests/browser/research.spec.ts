import type { Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { Plan } from '../../src/experiments/plan.ts';
import { Results } from '../../src/experiments/results.ts';
import { searchIn } from '../../src/experiments/search/search.ts';
import { sensitivityIn } from '../../src/experiments/sensitivity/analysis.ts';
import { indicesCsv } from '../../src/experiments/sensitivity/report.ts';
import { TrialRunner } from '../../src/experiments/trial.ts';
import { csvOf, planOf, SMALL_ROOM } from '../experiments/support.ts';
import {
  figure,
  holdLaterBatches,
  openPresets,
  results,
  runFile,
  saveText,
  type,
  untilDone,
  untilStored,
} from './experimentsSupport.ts';
import { sharedLink } from './filesSupport.ts';
import { expectNoViolation } from './support/axe.ts';
import { button, expect, openLab, openScenario, test, waitForTick } from './support/index.ts';

const RANGES = { robots: '1..4', speed: '0.3..1' };
const answer = (page: Page) => page.getByRole('region', { name: 'Answer' });
const run = (page: Page) => page.getByRole('button', { name: /^Run \d/ }).click();

/** The trials as Node runs them, one at a time. */
function runHere(plan: Plan) {
  const [found, runner] = [new Results(plan), new TrialRunner(plan)];
  for (let row = 0; row < plan.rowCount; row++) {
    searchIn(found);
    found.add([row], runner.run([row]));
  }
  return found;
}

test('the page gives the indices that Node does, and a link carries the question', async ({
  page,
}) => {
  const experiment = { ranges: RANGES, sensitivity: { samples: 64 } };
  const expected = runHere(planOf(experiment));
  await runFile(page, { ...SMALL_ROOM, experiment });
  await expect(answer(page)).toContainText('“Robots” matters most');
  expect(await saveText(page, 'Trials CSV')).toBe(csvOf(expected));
  expect(await saveText(page, 'Indices CSV')).toBe(
    indicesCsv(expected.plan, sensitivityIn(expected)),
  );
  expect(await saveText(page, 'SVG')).toContain('Share of the variation in time to finish');
  await expectNoViolation(page);

  await page.getByRole('combobox', { name: 'Metric' }).selectOption('robotCount');
  await expect(answer(page)).toContainText('None of the variation is chance');
  const link = await sharedLink(page);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByRole('textbox', { name: 'Highest Robots' })).toHaveValue('4');
});

test('a search that is cancelled and reloaded goes on to the winner that Node finds', async ({
  page,
}) => {
  const experiment = { ranges: RANGES, optimize: { goal: 'minimize', budget: 200 } };
  const expected = runHere(planOf(experiment));
  await openLab(page, 'robots');
  await openScenario(page, { ...SMALL_ROOM, experiment });
  await holdLaterBatches(page);
  await run(page);
  await untilStored(page, 1);
  await expect(answer(page)).toContainText('The best so far');
  await button(page, 'Cancel').click();
  await page.reload();
  await button(page, 'Continue').click();
  await untilDone(page);
  const csv = await saveText(page, 'Trials CSV');
  expect(csv).toBe(csvOf(expected));
  await expect(figure(page)).not.toContainText('e+');
  await expect(answer(page)).toContainText(/95% interval .* fresh seeds/);
  await expectNoViolation(page);

  await button(page, 'Open in the lab').click();
  await waitForTick(page, Number(csvParse(csv)[searchIn(expected)?.winner?.row ?? NaN].ticks));
});

test('a fit starts from the question, refuses bad input, and shows the data beside its runs', async ({
  page,
}) => {
  await openPresets(page);
  await button(page, 'What is best?').click();
  await type(page, 'Highest Robots', '0');
  await expect(page.getByText(/its low end must be below its high end/)).toBeVisible();
  await expectNoViolation(page);
  await page.getByRole('radio', { name: 'Near' }).check();
  await type(page, 'Mean to aim for', '900');
  await expect(page.getByRole('textbox', { name: 'Mean to aim for' })).toHaveValue('900');
  await page.getByRole('radio', { name: 'Fit data' }).check();
  async function choose(text: string) {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Choose a CSV…').click(),
    ]);
    await chooser.setFiles({ name: 'floor.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  }
  await choose('tick,cleen\n10,1\n');
  await expect(page.getByText(/floor.csv: the column "cleen" is not a metric/i)).toBeVisible();
  await choose('Tick;Clean (%)\r\n10;0,5\r\n50;3,5\r\n100;9\r\n');
  await expect(page.getByText('3 rows of clean, up to step 100.')).toBeVisible();
  await type(page, 'Trials to spend', '100');
  await run(page);
  await untilDone(page);
  await expect(figure(page)).toHaveAccessibleName(/The data, beside \d+ runs of the best setting/);
  await expectNoViolation(page);

  for (const label of ['Which parameter matters?', 'What difference does it make?']) {
    await page.getByRole('combobox', { name: 'Question' }).selectOption({ label });
    await expect(results(page).getByRole('status')).toHaveText(/The design has changed/);
  }
  await expect(button(page, 'Run 20 trials')).toBeVisible();
});

for (const lab of ['swarm', 'termites', 'terrain', 'models']) {
  test(`${lab} suggests ranges that run`, async ({ page }) => {
    await openLab(page, lab);
    await button(page, 'Experiments').click();
    await button(page, 'Which parameter matters?').click();
    await type(page, 'Samples', '16');
    await type(page, 'Step limit', '2');
    await run(page);
    await untilDone(page);
    await expect(figure(page)).toBeVisible();
  });
}
