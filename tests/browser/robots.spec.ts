import type { Page } from '@playwright/test';
import {
  afterReadouts,
  button,
  expect,
  openLab,
  openUnderTest,
  pause,
  play,
  test,
  tickOf,
  waitForTick,
} from './support/index.ts';

async function standings(page: Page) {
  const rows = page.getByRole('table', { name: 'Standings' }).locator('tbody tr');
  const cells = await rows.evaluateAll((all) =>
    all.map((row) => [...row.children].map((cell) => cell.textContent)),
  );
  return cells.map(([racer, ...figures]) => {
    const [clean, steps, ratio, bumps, wasted] = figures.map((text) =>
      Number.parseFloat(text.replaceAll(',', '')),
    );
    return { name: racer.replace(/^\d+ /, ''), clean, steps, ratio, bumps, wasted };
  });
}

test('the lab opens on a race of four', async ({ page }) => {
  await openLab(page, 'robots');
  await expect(page.getByTestId('pane')).toHaveCount(4);
  await waitForTick(page, 5);
  await expect(page.getByText('One race is one sample.')).toBeVisible();
});

test('a race of four is set up, changed in one pane, run to the end and read', async ({ page }) => {
  await openUnderTest(page, 'robots', { speed: 1, params: { robots: 2 } });
  await pause(page);
  await button(page, 'Restart').click();
  await pause(page);
  await button(page, 'Add Roomba to the race').click();
  await page.getByRole('checkbox', { name: 'Spiral' }).check();
  await page.getByRole('checkbox', { name: 'Nearest' }).check();
  await expect(page.getByTestId('pane')).toHaveCount(4);

  await page.getByLabel('Panes to edit').selectOption({ label: '3. Spiral' });
  await page.getByRole('radio', { name: 'Random walk' }).check();
  await page.getByRole('slider', { name: 'Steps a second' }).press('End');
  await button(page, 'Play').click();
  await expect(page.getByText(/^Done in/)).toHaveCount(4, { timeout: 60_000 });

  const table = await standings(page);
  expect(table.map(({ name }) => name).toSorted()).toEqual([
    'Nearest',
    'Random walk',
    'Roomba',
    'Standard',
  ]);
  const [winner, ...rest] = table;
  expect(winner).toMatchObject({ name: 'Nearest', clean: 80, bumps: 0 });
  expect(winner.ratio).toBeLessThan(1.1);
  for (const row of rest) {
    expect(row.ratio).toBeCloseTo(row.steps / 480, 1);
    expect(row.ratio).toBeGreaterThan(1.5);
    expect(row.wasted).toBeGreaterThan(winner.wasted);
  }

  await button(page, 'Try many seeds').click();
  await expect(page.getByText('All 80 trials are done.')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText(/^mean [\d,.]+, n = 20$/)).toHaveCount(4);
});

test('a slider changes the running lab without a restart', async ({ page }) => {
  await openUnderTest(page, 'robots', {
    speed: 100,
    params: { width: 100, height: 100, dirt: 10, coverage: 1, robots: 10 },
  });
  await waitForTick(page, 50);
  const [before] = await standings(page);
  expect(before.clean).toBe(0);
  await page.getByRole('slider', { name: 'Capacity' }).press('End');
  expect(await tickOf(page)).toBeGreaterThanOrEqual(before.steps);
  await waitForTick(page, before.steps + 100);
  await pause(page);
  expect((await standings(page))[0].clean).toBeGreaterThanOrEqual(4);
});

test('spilt dirt sets a finished run going, and drawn furniture can be undone', async ({
  page,
}) => {
  await openUnderTest(page, 'robots', {
    speed: 500,
    params: { strategy: 'nearest', dirt: 1, coverage: 1 },
  });
  await expect(page.getByText(/^Done in/)).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
  await afterReadouts(page);
  const finished = await tickOf(page);
  const world = page.getByRole('application', { name: 'World' });

  await button(page, 'Spill dirt').click();
  await world.click();
  await expect(page.getByText(/^Done in/)).toBeHidden();
  await play(page);
  await expect(page.getByText(/^Done in/)).toBeVisible();
  await waitForTick(page, finished + 1);

  await button(page, 'Draw furniture').click();
  await world.click();
  await expect(page.getByRole('button', { name: /^Piece 1 1 × 1/ })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('radio', { name: 'None' })).toBeChecked();
});
