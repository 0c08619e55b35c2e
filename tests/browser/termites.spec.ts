import type { Page } from '@playwright/test';
import {
  button,
  expect,
  openFile,
  openLab,
  openUnderTest,
  pause,
  play,
  test,
  tickOf,
  waitForTick,
} from './support/index.ts';

function metric(page: Page, name: string) {
  return page.getByTestId(`metric-${name}`);
}

function picture(page: Page) {
  const canvas = page.getByTestId('pane').locator('canvas').first();
  return canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
}

test('the predator slider starts the hunt without a restart', async ({ page }) => {
  await openUnderTest(page, 'termites', {});
  await waitForTick(page, 60);
  await expect(metric(page, 'eaten')).toHaveText('0');
  const before = await tickOf(page);
  await page.getByRole('slider', { name: 'Predators' }).fill('40');
  await expect(metric(page, 'hunting')).toHaveText('40');
  expect(await tickOf(page)).toBeGreaterThanOrEqual(before);
  await expect(metric(page, 'eaten')).not.toHaveText('0');
});

test('the tools paint and erase chips, and drop termites and predators', async ({ page }) => {
  await openUnderTest(page, 'termites', {
    params: { width: 21, height: 21, chips: 0, termites: 0 },
  });
  await pause(page);
  for (const [tool, name, value] of [
    ['Paint chips', 'piles', '21'],
    ['Erase', 'piles', '0'],
    ['Drop termites', 'alive', '10'],
    ['Drop predators', 'hunting', '1'],
    ['Erase', 'hunting', '0'],
    ['Erase', 'alive', '0'],
  ]) {
    await button(page, tool).click();
    await page.getByRole('application').click();
    await expect(metric(page, name)).toHaveText(value);
  }
});

test('a termite is inspected and followed', async ({ page }) => {
  const placements = [{ type: 'drop', kind: 'termites', x: 10, y: 10 }];
  await openUnderTest(page, 'termites', {
    params: { width: 21, height: 21, termites: 0 },
    placements,
  });
  await pause(page);
  await page.getByRole('slider', { name: 'Timeline' }).press('Home');
  await expect(page.getByTestId('tick')).toHaveText('0');
  await page.getByRole('application').click();
  const inspector = page.getByRole('region', { name: 'Inspector' });
  await expect(inspector).toContainText('10, 10');
  await button(page, 'Follow').click();
  await play(page);
  await waitForTick(page, 30);
  await expect(inspector.getByRole('heading')).toHaveText('Termite 1');
  await expect(button(page, 'Follow')).toHaveAttribute('aria-pressed', 'true');
});

test('a parameter file opens and runs, and shows as text too', async ({ page }) => {
  await openLab(page, 'termites');
  await openFile(page, 'colony.txt', '30 20 0 100 23 0\r\n');
  await expect(metric(page, 'alive')).toHaveText('23');
  await waitForTick(page, 20);
  await pause(page);
  await page.getByRole('radio', { name: 'Text' }).check();
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText('Ten or more');
  const text = await picture(page);
  await page.getByRole('radio', { name: 'Picture' }).check();
  await expect.poll(async () => (await picture(page)) === text).toBe(false);
});

test('the inspector says that a termite was eaten, and has it again after a rewind', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // The termite has one way to go, and so has the predator: to the middle.
  const placements = [
    { type: 'drop', kind: 'termites', x: 0, y: 0 },
    { type: 'drop', kind: 'predators', x: 2, y: 0 },
  ];
  const params = { width: 3, height: 1, chips: 0, termites: 0 };
  await openUnderTest(page, 'termites', { params, placements });
  const { x, y, width, height } = (await page.getByRole('application').boundingBox())!;
  await page.mouse.click(x + width / 6, y + height / 2);
  const inspector = page.getByRole('region', { name: 'Inspector' });
  await button(page, 'Step').click();
  await expect(inspector).toContainText('It was eaten.');
  await page.getByRole('slider', { name: 'Timeline' }).press('Home');
  await expect(inspector).toContainText('0, 0');
});
