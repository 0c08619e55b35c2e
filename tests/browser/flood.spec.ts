import { fromArrayBuffer } from 'geotiff';
import { expectNoViolation } from './support/axe.ts';
import {
  button,
  downloaded,
  expect,
  openUnderTest,
  pause,
  readout,
  test,
} from './support/index.ts';

/** A V-shaped valley along the middle row, which falls to the east. */
const elevation = Array.from({ length: 31 }, (_, row) =>
  Array.from({ length: 41 }, (__, column) => 100 + 2 * Math.abs(row - 15) - 0.3 * column),
);

test('a river is gauged on the map, timed, mapped and exported', async ({ page }) => {
  const flows = [{ kind: 'flood', row: 15, column: 4, inflow: 20 }];
  await openUnderTest(page, 'terrain', { speed: 1, params: { elevation, cellSize: 10, flows } });
  await pause(page);
  const map = page.getByRole('combobox', { name: 'Flood map' });
  await map.selectOption('Peak depth');
  await expect(page.getByRole('img', { name: /^Peak depth, in classes/ })).toBeVisible();
  await expectNoViolation(page);

  await button(page, 'Place or drag a flood gauge').click();
  await page.getByRole('application', { name: 'World' }).click();
  await page.getByRole('textbox', { name: 'Gauge name' }).fill('Ford');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Go to/ }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('10 h 30 min');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('time')).toHaveText('10 h 30 min');
  await expect.poll(() => readout(page, 'waterIn')).toBe(20 * 10.5 * 3600);
  expect(await readout(page, 'gauge1Flow')).toBeCloseTo(20, 0);
  await expect(page.getByRole('region', { name: 'Readouts' })).toContainText('Ford: flow');
  await expectNoViolation(page);
  const depth = await readout(page, 'gauge1Depth');

  await button(page, 'Remove this gauge').click();
  await expect(page.getByTestId('metric-gauge1Flow')).toBeHidden();

  await button(page, 'Export').click();
  const { bytes } = await downloaded(page, () => button(page, 'Peak depth as GeoTIFF').click());
  const tiff = await fromArrayBuffer(new Uint8Array(bytes).buffer);
  const [peaks] = await (await tiff.getImage()).readRasters();
  expect(peaks[15 * 41 + 20]).toBeGreaterThan(depth - 0.01);
  expect(peaks[20]).toBe(0);
});
