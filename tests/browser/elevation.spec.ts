import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { expectNoViolation } from './support/axe.ts';
import {
  button,
  downloaded,
  expect,
  openFile,
  openLab,
  openUnderTest,
  pause,
  readout,
  test,
} from './support/index.ts';

const fixture = (name: string) =>
  fileURLToPath(new URL(`../fixtures/land/${name}`, import.meta.url));
const HILL = `9 9\n${Array.from({ length: 81 }, (_, cell) => 1000 + 7 * (cell % 9)).join(' ')}`;

const facts = (page: Page) => page.locator('.land-facts');
const cellWidth = (page: Page) => page.getByRole('textbox', { name: 'Cell width' });

async function opened(page: Page, title: string) {
  await expect(page.getByTestId('title')).toHaveText(title);
}

test('a doubt is asked once, with a preview that follows the answers', async ({ page }) => {
  await openLab(page, 'terrain');
  await openFile(page, fixture('globe.asc'));
  const dialog = page.getByRole('dialog');
  const preview = dialog.getByRole('figure', { name: 'Preview' });
  await expect(preview).toContainText('40,030 km west to east');
  await expect(preview.locator('canvas')).toBeVisible();

  await dialog.getByRole('radio', { name: 'Feet', exact: true }).check();
  await expect(preview).toContainText('110 m west to east');
  await dialog
    .getByRole('group', { name: /heights/ })
    .getByLabel('Metres')
    .check();
  await expect(preview).toContainText('-5,500 to 4,200 m');
  await expectNoViolation(page);
  await button(page, 'Continue').click();
  await opened(page, 'globe');
  await expect(dialog).toBeHidden();
  await expect(facts(page)).toContainText('110 m west to east');
});

test('a grid is picked together with its .prj, and the panel corrects what was taken', async ({
  page,
}) => {
  await openLab(page, 'terrain');
  const files = {
    'system.prj': 'LOCAL_CS["Site",UNIT["yard",0.9144]]',
    'site.asc': 'ncols 2\nnrows 1\nxllcorner 500\nyllcorner 700\ncellsize 10\n100 200\n',
  };
  await page
    .locator('input[type="file"]')
    .first()
    .setInputFiles(
      Object.entries(files).map(([name, text]) => ({
        name,
        mimeType: 'text/plain',
        buffer: Buffer.from(text),
      })),
    );
  await opened(page, 'site');
  await expect(cellWidth(page)).toHaveValue('9.144');
  await expect(facts(page)).toContainText('100 to 200 m');

  await page.getByLabel('Heights given in').selectOption('foot');
  await expect(facts(page)).toContainText('30.5 to 61 m');
  await page.getByLabel('Cells given in').selectOption('metre');
  await expect(facts(page)).toContainText('20 m west to east');
  await cellWidth(page).fill('50');
  await cellWidth(page).press('Enter');
  await expect(facts(page)).toContainText('100 m west to east 50 m north to south');
  await button(page, 'Reset the cell size').click();
  await expect(cellWidth(page)).toHaveValue('9.144');
});

test('a wildfire that is added to land of unknown size asks for the size', async ({ page }) => {
  await openUnderTest(page, 'terrain', {
    params: { elevation: { rows: 20, columns: 20 }, flows: [] },
  });
  await openFile(page, 'hill.elevation', HILL);
  await opened(page, 'hill');
  await expect(facts(page)).toContainText('Unknown');

  await button(page, 'Add wildfire').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('slider', { name: 'Fuel' })).toBeHidden();
  await button(page, 'Add wildfire').click();
  await page.getByRole('dialog').getByRole('textbox').fill('12,5');
  await expectNoViolation(page);
  await page.keyboard.press('Enter');
  await expect(cellWidth(page)).toHaveValue('12.5');
  await expect(page.getByTestId('metric-burningCells')).toBeVisible();
});

for (const format of ['GeoTIFF', 'ESRI ASCII grid']) {
  test(`land in feet opens again from its ${format}`, async ({ page }) => {
    await openLab(page, 'terrain');
    await openFile(page, fixture('state-plane-feet.tif'));
    await opened(page, 'state-plane-feet');
    const before = await facts(page).innerText();
    await button(page, 'Save').click();
    const { name, bytes } = await downloaded(page, () =>
      button(page, `Heights as ${format}`).click(),
    );
    await openFile(page, name, bytes);
    await expect(page.getByTestId('title')).toContainText('heights');
    await expect(cellWidth(page)).toHaveValue('0.9144');
    expect(await facts(page).innerText()).toBe(before);
  });
}

test("the island's wildfire burns alike on its own export", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const elevation = { generator: 'island', rows: 40, columns: 50 };
  await openUnderTest(page, 'terrain', {
    params: { elevation, flows: [{ kind: 'wildfire', row: 20, column: 25 }] },
  });
  async function flamesAtStep25() {
    await pause(page);
    await button(page, 'Restart').click();
    for (let step = 0; step < 25; step++) await button(page, 'Step').click();
    await expect(page.getByTestId('tick')).toHaveText('25');
    await button(page, 'Save').click();
    const { bytes } = await downloaded(page, () => button(page, 'Wildfire as GeoTIFF').click());
    return bytes;
  }
  const before = await flamesAtStep25();
  if (!(await page.getByRole('dialog').isVisible())) await button(page, 'Save').click();
  const { name, bytes } = await downloaded(page, () => button(page, 'Heights as GeoTIFF').click());
  await openFile(page, name, bytes);
  await expect(page.getByTestId('title')).toContainText('heights');
  expect(await readout(page, 'burningCells')).toBeGreaterThan(0);
  expect((await flamesAtStep25()).equals(before)).toBe(true);
});
