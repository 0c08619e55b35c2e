import type { Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { presetJson, SMALL_ROOM } from '../experiments/support.ts';
import { figure, runFile, saveText, type, untilDone, untilStored } from './experimentsSupport.ts';
import { button, expect, openUnderTest, test, waitForTick } from './support/index.ts';

const cases = [4, 8, 12].map((width) => ({ name: `W${width}`, set: { width }, x: width * 4 }));
const rooms = { ...SMALL_ROOM, experiment: { cases, caseLabel: 'Area', trials: 3 } };

/** The words of a saved figure that overprint others or leave the sheet, opened away from the lab. */
async function misprints(page: Page, svgText: string) {
  const blank = await page.context().newPage();
  const found = await blank.evaluate((text) => {
    const svg = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
    document.body.append(svg);
    const sheet = svg.getBoundingClientRect();
    const words = [...svg.querySelectorAll('text')].map((each) => ({
      text: each.textContent,
      box: each.getBoundingClientRect(),
    }));
    svg.remove();
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
      Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top) + 2;
    return words
      .filter(
        ({ box }) =>
          box.left < sheet.left ||
          box.right > sheet.right ||
          words.some((other) => other.box !== box && overlap(box, other.box)),
      )
      .map((word) => word.text);
  }, svgText);
  await blank.close();
  return found;
}

test('a new axis label, place or name shows at once, and keeps the trials', async ({ page }) => {
  await runFile(page, rooms);
  const ticks = csvParse(await saveText(page, 'Trials CSV')).map((row) => row.ticks);
  await untilStored(page, 9);
  await type(page, 'Axis label', 'Floor space');
  const last = page.getByRole('group', { name: 'W12' });
  await last.getByLabel('Place on the axis').fill('77');
  await last.getByLabel('Name').fill('Hall');
  await page.keyboard.press('Enter');
  for (const reload of [false, true]) {
    if (reload) await page.reload();
    await untilDone(page);
    await expect(figure(page)).toContainText('Floor space');
    await expect(figure(page)).toContainText('77Hall');
    const rows = csvParse(await saveText(page, 'Trials CSV'));
    expect(rows.map((row) => row.ticks)).toEqual(ticks);
    expect(rows.at(-1)?.case).toBe('Hall');
  }
});

test('cases taken off their axis are drawn as distributions, and go back to their places', async ({
  page,
}) => {
  await runFile(page, rooms);
  await page.getByRole('radio', { name: 'Distributions' }).check();
  await page.getByRole('radio', { name: 'Lines' }).check();
  await page.getByLabel('Place them along an axis').uncheck();
  await expect(figure(page)).toContainText('Bars are means');
  await button(page, 'Run 9 trials').click();
  await untilDone(page);
  await page.getByLabel('Place them along an axis').check();
  await expect(figure(page)).toContainText('48W12');
  await expect(figure(page)).toContainText('Area');
});

test('the legend names every line that is drawn, and the caption counts the rest', async ({
  page,
}) => {
  const named = Array.from({ length: 42 }, (_, at) => ({ name: `Team ${at + 1}.` }));
  await runFile(page, {
    ...SMALL_ROOM,
    experiment: { cases: named, vary: { robots: [1, 2] }, trials: 2 },
  });
  await expect(figure(page).locator('text', { hasText: /^Team/ })).toHaveCount(40);
  await expect(figure(page).locator('[data-case]')).toHaveCount(80);
  await expect(figure(page)).toContainText('No room to draw 2 more lines');
  expect(await misprints(page, await saveText(page, 'SVG'))).toEqual([]);
});

test('unfinished trials have their dots where the metric counts them', async ({ page }) => {
  await runFile(page, {
    ...SMALL_ROOM,
    experiment: { vary: { robots: [1, 2] }, trials: 3, steps: 2 },
  });
  await expect(figure(page).locator('[data-row]')).toHaveCount(0);
  await page.getByLabel('Metric').selectOption('percentClean');
  await expect(figure(page).locator('[data-row]')).toHaveCount(6);
});

test('trials that all agree have an interval of no width, and the caption says so', async ({
  page,
}) => {
  const experiment = { vary: { robots: [1, 2] }, trials: 3, steps: 0, metric: 'bumps' };
  await runFile(page, { ...SMALL_ROOM, experiment });
  await expect(figure(page)).toContainText('every seed gave the same value');
  await expect(figure(page)).not.toContainText('0.000000');
  await page.getByRole('radio', { name: 'Distributions' }).check();
  const bars = figure(page).locator('g[pointer-events="none"] line');
  const widths = await bars.evaluateAll((lines) =>
    lines.map((line) => Number(line.getAttribute('x2')) - Number(line.getAttribute('x1'))),
  );
  expect(widths).toEqual([0, 0]);
});

test('a logarithmic axis labels its powers of ten', async ({ page }) => {
  await runFile(page, presetJson('strategies'));
  await expect(figure(page)).toContainText('logarithmic');
  for (const power of ['100', '1,000']) {
    await expect(figure(page).getByText(power, { exact: true })).toBeVisible();
  }
});

test("on a phone the table's intervals are whole", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await runFile(page, presetJson('room-shapes'));
  const hidden = await page
    .getByRole('table')
    .first()
    .evaluate((table) => table.clientWidth - (table.parentElement?.clientWidth ?? 0));
  expect(hidden).toBe(0);
});

test('long ticks overprint nothing, in any kind of figure', async ({ page }) => {
  const places = [1_000_000, 1_010_000, 9_000_000];
  const placed = places.map((x, at) => ({ name: `C${at}`, x }));
  await runFile(page, {
    lab: 'termites',
    params: { width: 20, height: 20, termites: 1 },
    experiment: {
      cases: placed,
      vary: { chips: [100_000, 950_000] },
      trials: 2,
      steps: 1,
      metric: 'pileSize',
    },
  });
  for (const kind of ['Heat map', 'Lines', 'Distributions']) {
    await page.getByRole('radio', { name: kind }).check();
    expect(await misprints(page, await saveText(page, 'SVG')), kind).toEqual([]);
  }
});

test("the chart's figure has room for seven-digit ticks", async ({ page }) => {
  await openUnderTest(page, 'termites', {
    params: { width: 2, height: 2, termites: 1, chips: 9_000_000 },
  });
  await waitForTick(page, 2);
  await page.getByRole('combobox', { name: /chart/i }).selectOption('pileSize');
  await button(page, 'Export').click();
  const svg = await saveText(page, 'Figure as SVG');
  expect(svg).toContain('>2,000,000<');
  expect(await misprints(page, svg)).toEqual([]);
});

test('on a dark system a figure exports on white, unless dark is asked for', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await runFile(page, rooms);
  const paper = async () => /<rect [^>]*fill="(#\w+)"/.exec(await saveText(page, 'SVG'))?.[1];
  expect(await paper()).toBe('#ffffff');
  await page.getByLabel('Export dark').check();
  expect(await paper()).toBe('#191c22');
});
