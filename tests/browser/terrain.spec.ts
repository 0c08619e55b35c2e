import type { Page } from '@playwright/test';
import {
  button,
  expect,
  openFile,
  openLab,
  openScenario,
  pause,
  play,
  readout,
  sample,
  test,
  tickOf,
  waitForTick,
} from './support/index.ts';

async function open(page: Page, flows: object[]) {
  await openLab(page, 'terrain');
  const params = { elevation: { rows: 90, columns: 120 }, flows };
  await openScenario(page, { lab: 'terrain', title: 'Under test', speed: 30, params });
  await expect(page.getByTestId('title')).toHaveText('Under test');
  await play(page);
}

test('a slider starts a dry spring without a restart', async ({ page }) => {
  await open(page, [{ kind: 'water', row: 40, column: 20, amount: 0 }]);
  await waitForTick(page, 30);
  expect(await readout(page, 'wetCells')).toBe(0);
  const before = await tickOf(page);
  await page.getByRole('slider', { name: 'Inflow' }).fill('20');
  expect(await tickOf(page)).toBeGreaterThanOrEqual(before);
  await expect.poll(() => readout(page, 'wetCells')).toBeGreaterThan(20);
});

test('the source tool places a spring and drags it, as one undo', async ({ page }) => {
  await open(page, []);
  await page.getByLabel('Place or drag a source').click();
  const box = (await page.getByRole('application', { name: 'World' }).boundingBox())!;
  const [x, y] = [box.x + box.width / 2 + 2, box.y + box.height / 2 + 2];
  await page.mouse.move(x - 100, y - 100);
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByRole('button', { name: 'Water at 45, 60' })).toBeVisible();
  await expect.poll(() => readout(page, 'wetCells')).toBeGreaterThan(5);
  await pause(page);
  await button(page, 'Undo').click();
  await expect.poll(() => readout(page, 'wetCells')).toBe(0);
});

test('contours are inked over the map', async ({ page }) => {
  await open(page, []);
  await pause(page);
  const map = page.getByTestId('pane').locator('canvas').first();
  const picture = () => map.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const plain = await picture();
  await page.getByRole('checkbox', { name: 'Contours' }).check();
  await expect(page.getByText(/Contours every \d+ m/)).toBeVisible();
  await expect.poll(async () => (await picture()) === plain).toBe(false);
});

test('Fort Collins opens under Disaster, and its fire ends at 27,431 cells', async ({ page }) => {
  const file = sample('elevation/fortcollins.elevation');
  await openLab(page, 'terrain');
  await openFile(page, file);
  await expect(page.getByRole('button', { name: 'Generate land instead' })).toBeVisible();
  await play(page);
  await page.getByRole('slider', { name: 'Steps a second' }).press('End');
  await waitForTick(page, 1000);
  await expect.poll(() => readout(page, 'burningCells')).toBe(27_431);
});

test('a wildfire that is added and given its place, while paused, burns only there', async ({
  page,
}) => {
  await open(page, []);
  await waitForTick(page, 5);
  await pause(page);
  await button(page, 'Add wildfire').click();
  for (const [name, value] of [
    ['Row', '12'],
    ['Column', '100'],
  ]) {
    await page.getByRole('textbox', { name, exact: true }).fill(value);
    await page.keyboard.press('Enter');
  }
  await expect(button(page, 'Wildfire at 12, 100')).toBeVisible();
  await button(page, 'Step').click();
  await expect(page.getByTestId('metric-burntCells')).toHaveText(/^1\b/);
});

test("while the run plays, a source's row and column move it once, when both are done", async ({
  page,
}) => {
  await open(page, [{ kind: 'wildfire', row: 40, column: 20 }]);
  await page.getByRole('textbox', { name: 'Row', exact: true }).fill('70');
  await page.getByRole('textbox', { name: 'Column', exact: true }).fill('100');
  await waitForTick(page, (await tickOf(page)) + 5);
  await expect(button(page, 'Wildfire at 40, 20')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Wildfire at 70, 100')).toBeVisible();

  const { x, y, width } = (await page
    .getByRole('slider', { name: 'Row', exact: true })
    .boundingBox())!;
  await page.mouse.move(x + width / 2, y + 10);
  await page.mouse.down();
  await page.mouse.move(x - 5, y + 10, { steps: 5 });
  await waitForTick(page, (await tickOf(page)) + 5);
  await expect(button(page, 'Wildfire at 70, 100')).toBeVisible();
  await page.mouse.up();
  await expect(button(page, 'Wildfire at 0, 100')).toBeVisible();

  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('ArrowRight');
  await expect(button(page, 'Wildfire at 0, 100')).toBeVisible();
  await page.keyboard.up('ArrowRight');
  await expect(button(page, 'Wildfire at 2, 100')).toBeVisible();
});

test('the map says why a wildfire on lava does not burn', async ({ page }) => {
  await open(page, [{ kind: 'lava', row: 40, column: 60 }]);
  await waitForTick(page, 10);
  await pause(page);
  await button(page, 'Add wildfire').click();
  await page.getByRole('textbox', { name: 'Row', exact: true }).fill('40');
  await page.getByRole('textbox', { name: 'Column', exact: true }).fill('60');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('pane')).toContainText('its source is on lava');
});

test('the keyboard places a fire and drags it, and only its last place burns', async ({ page }) => {
  await open(page, []);
  await waitForTick(page, 5);
  await pause(page);
  await button(page, 'Place or drag a source').click();
  await page.getByRole('combobox', { name: 'Source' }).selectOption('wildfire');
  await page.getByRole('application', { name: 'World' }).press('Enter');
  const entry = page.getByRole('button', { name: /^Wildfire at/ });
  const first = await entry.innerText();
  await page.keyboard.down('Shift');
  for (let press = 0; press < 4; press++) await page.keyboard.press('ArrowRight');
  await page.keyboard.up('Shift');
  await expect(entry).not.toHaveText(first, { useInnerText: true });
  await expect.poll(() => readout(page, 'burntCells')).toBe(1);
  await button(page, 'Undo').click();
  await expect(entry).toHaveText(first, { useInnerText: true });
});
