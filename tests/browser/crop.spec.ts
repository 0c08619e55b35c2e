import type { Page } from '@playwright/test';
import { expectNoViolation } from './support/axe.ts';
import { button, expect, openFile, openUnderTest, test } from './support/index.ts';

const SIDE = 1201;

/** An SRTM tile whose heights tell the row. Fort Collins is at row 498, column 1099. */
function tile() {
  const bytes = new DataView(new ArrayBuffer(2 * SIDE * SIDE));
  for (let cell = 0; cell < SIDE * SIDE; cell++) bytes.setInt16(2 * cell, Math.floor(cell / SIDE));
  return new Uint8Array(bytes.buffer);
}

async function openTile(page: Page) {
  await openUnderTest(page, 'terrain', {
    params: { elevation: { rows: 20, columns: 20 }, flows: [] },
  });
  await openFile(page, 'N40W106.hgt', tile());
  const map = page.getByRole('application', { name: 'Crop' });
  await expect(map).toBeVisible();
  return map;
}

const field = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('textbox', { name, exact: true });
const cropOf = (page: Page) =>
  Promise.all(
    ['First row', 'First column', 'Rows', 'Columns'].map(async (name) =>
      Number(await field(page, name).inputValue()),
    ),
  );

test('a frame is drawn, moved and resized on a large file, which then opens in full detail', async ({
  page,
}) => {
  const map = await openTile(page);
  const reduce = page.getByRole('group', { name: /Reduce it/ });
  await expect(reduce).toBeVisible();
  async function drag(from: number[], to: number[]) {
    const { x, y, width, height } = (await map.boundingBox())!;
    await page.mouse.move(x + from[0] * width, y + from[1] * height);
    await page.mouse.down();
    await page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 2 });
    await page.mouse.up();
  }
  const near = (shares: number[]) => shares.map((share) => expect.closeTo(share * SIDE, -1.3));

  await drag([0.5, 0.4], [0.2, 0.2]);
  await expect(reduce).toBeHidden();
  await expect.poll(() => cropOf(page)).toEqual(near([0.2, 0.2, 0.2, 0.3]));
  await drag([0.3, 0.3], [0.99, 0.4]);
  await expect.poll(() => cropOf(page)).toEqual(near([0.3, 0.7, 0.2, 0.3]));
  await drag([0.7, 0.3], [0.8, 0.35]);
  await expect.poll(() => cropOf(page)).toEqual(near([0.35, 0.8, 0.15, 0.2]));
  const [top, , rows, columns] = await cropOf(page);

  await button(page, 'Continue').click();
  await expect(page.locator('.land-facts')).toContainText(`${top} to ${top + rows - 1} m`);
  await expect(page.getByText(`to ${rows} × ${columns} cells`)).toBeVisible();
});

test('the keyboard crops, and the land has its towns and its place', async ({ page }) => {
  const map = await openTile(page);
  for (const key of ['ArrowRight', 'ArrowRight', 'Shift+ArrowUp']) await map.press(key);
  await expect.poll(() => cropOf(page)).toEqual([301, 326, 575, 600]);
  await expectNoViolation(page);
  const typed = { 'First row': 448, 'First column': 1049, Rows: 101, Columns: 101 };
  for (const [name, value] of Object.entries(typed)) await field(page, name).fill(String(value));
  // At once, while the preview still asks how to reduce the whole file.
  await button(page, 'Continue').click();
  await expect(page.getByText('to 101 × 101 cells')).toBeVisible();

  await expect(page.getByText('Towns: GeoNames')).toBeVisible();
  await expectNoViolation(page);
  const world = page.getByRole('application', { name: 'World' });
  await world.hover();
  await expect(page.locator('.pointer-text')).toContainText(
    'Row 50, column 50 · 40.5850° N, 105.0842° W · Height 498 m',
  );
  await page.getByRole('checkbox', { name: 'Town names' }).uncheck();
  await expect(page.getByText('Towns: GeoNames')).toBeHidden();
});
