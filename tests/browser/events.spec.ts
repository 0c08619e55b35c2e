import { expectNoViolation } from './support/axe.ts';
import {
  button,
  expect,
  openFile,
  openLab,
  pause,
  play,
  readout,
  test,
  waitForTick,
} from './support/index.ts';

test('an event is scheduled, survives a restart and a reload, and is removed', async ({ page }) => {
  await openLab(page, 'termites');
  await pause(page);
  await button(page, 'Restart').click();
  await button(page, 'Add an event').click();
  await expect(button(page, 'Schedule')).toBeInViewport();
  await page.getByLabel('Parameter that the event sets').selectOption('termites');
  await page.getByLabel('Step of the event').fill('30');
  await page.getByLabel('New value').fill('7');
  await expectNoViolation(page);
  await button(page, 'Schedule').click();
  await play(page);
  await waitForTick(page, 31);
  await pause(page);
  await expect.poll(() => readout(page, 'alive')).toBe(7);

  await button(page, 'Restart').click();
  await expect.poll(() => readout(page, 'alive')).toBeGreaterThan(7);
  await page.reload();
  await expect(page.getByLabel('Step of Termites to')).toHaveValue('30');
  await expectNoViolation(page);
  await button(page, 'Remove the event Termites to 7').click();
  await expect(page.getByRole('list', { name: 'Events' })).toBeHidden();
});

test('the standings show all of eight racers', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openLab(page, 'robots');
  await openFile(page, 'scenarios/robots-all-strategies.json');
  const rows = page.getByRole('table', { name: 'Standings' }).locator('tbody tr');
  await expect(rows).toHaveCount(7);
  await button(page, 'Fork').click();
  await expect(rows).toHaveCount(8);
  const [last, foot] = await Promise.all(
    [rows.last(), button(page, 'Try many seeds')].map((each) => each.boundingBox()),
  );
  expect(last.y + last.height).toBeLessThanOrEqual(foot.y);
  await expect(button(page, 'Try many seeds')).toBeInViewport({ ratio: 1 });
  await pause(page);
  await expectNoViolation(page);

  await page.setViewportSize({ width: 375, height: 667 });
  const overflow = () =>
    page.locator('.desk').evaluate((desk) => desk.scrollWidth - desk.clientWidth);
  await expect.poll(overflow).toBe(0);
});
