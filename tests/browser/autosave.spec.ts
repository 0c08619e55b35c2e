import type { Page } from '@playwright/test';
import {
  COLONY,
  expectStanding,
  roughHeights,
  setNumber,
  sharedLink,
  standing,
  startOn,
} from './filesSupport.ts';
import {
  button,
  expect,
  openFile,
  openLab,
  openScenario,
  openUnderTest,
  pause,
  play,
  test,
  waitForTick,
} from './support/index.ts';
import { recent, waitForAutosave } from './support/recent.ts';

test('a reload straight after an edit resumes with it, at the same step', async ({ page }) => {
  await startOn(page, COLONY);
  await setNumber(page, 'Termites', 80);
  await button(page, 'Step').click();
  const before = await standing(page);
  await page.reload();
  await expectStanding(page, before);

  await play(page);
  await waitForTick(page, before.tick + 100);
  await page.reload();
  expect((await standing(page)).tick).toBeGreaterThanOrEqual(before.tick + 100);
  expect((await recent(page)).filter((line) => line.startsWith(COLONY.title))).toHaveLength(1);
});

test('a reload of a rewound run keeps the whole timeline', async ({ page }) => {
  await startOn(page, COLONY);
  const end = await standing(page);
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await timeline.press('Home');
  await page.reload();
  expect((await standing(page)).tick).toBe(0);
  await timeline.press('End');
  await expectStanding(page, end);
});

test('work survives a page that gets no chance to say goodbye', async ({ page, context }) => {
  await page.addInitScript(() =>
    addEventListener('pagehide', (event) => event.stopImmediatePropagation()),
  );
  await startOn(page, COLONY);
  const before = await standing(page);
  await waitForAutosave(page, COLONY.title, before.tick);
  await page.close();
  const next = await context.newPage();
  await openLab(next, 'termites');
  await expectStanding(next, before);
});

test('opening a file keeps the earlier work, which can be reopened, removed and cleared', async ({
  page,
}) => {
  await startOn(page, COLONY);
  await button(page, 'Step').click();
  const before = await standing(page);
  await startOn(page, { ...COLONY, title: 'Second' });
  await page.reload();
  await button(page, 'Recent work').click();
  await page.getByRole('button', { name: /^My colony/ }).click();
  await expectStanding(page, before);

  await button(page, 'Recent work').click();
  await button(page, 'Remove Second').click();
  await expect(button(page, 'Undo removing Second')).toBeVisible();
  await page.keyboard.press('Escape');
  expect((await recent(page)).join()).not.toContain('Second');
  await button(page, 'Recent work').click();
  await button(page, 'Clear all').click();
  await button(page, 'Clear all for good').click();
  await expect(page.getByText('There is no recent work.')).toBeVisible();
});

test('a reload after undoing an Open goes back to the earlier work', async ({ page }) => {
  await startOn(page, COLONY);
  const before = await standing(page);
  await waitForAutosave(page, COLONY.title, before.tick);
  await startOn(page, { ...COLONY, title: 'Second' });
  await button(page, 'Undo').click();
  await page.reload();
  await expectStanding(page, before);
});

test('two tabs on the same work each keep their own', async ({ page, context }) => {
  await startOn(page, COLONY);
  const first = await standing(page);
  await waitForAutosave(page, COLONY.title, first.tick);

  const other = await context.newPage();
  await openLab(other, 'termites');
  await expectStanding(other, first);
  await setNumber(other, 'Termites', 5);
  await button(other, 'Step').click();
  const second = await standing(other);
  await waitForAutosave(other, COLONY.title, second.tick);

  await other.reload();
  await expectStanding(other, second);
  await page.bringToFront();
  await page.reload();
  await expectStanding(page, first);
});

test('gallery scenes that were only watched resume, but do not fill the list', async ({ page }) => {
  await openLab(page, 'termites');
  for (let scene = 0; scene < 3; scene++) {
    await button(page, 'Gallery').click();
    await page.getByRole('dialog').getByRole('listitem').nth(scene).getByRole('button').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await button(page, 'Restart').click();
  }
  await pause(page);
  const before = await standing(page);
  await page.reload();
  await expectStanding(page, before);
  expect(await recent(page)).toHaveLength(1);
});

async function rowsTitled(page: Page, title: string) {
  return (await recent(page)).filter((line) => line.startsWith(title));
}

test('a second tab that changes nothing reloads at its own place', async ({ page, context }) => {
  await startOn(page, COLONY);
  const start = await standing(page);
  await waitForAutosave(page, COLONY.title, start.tick);
  const other = await context.newPage();
  await openLab(other, 'termites');
  await expectStanding(other, start);
  expect(await rowsTitled(other, COLONY.title)).toHaveLength(1);

  await page.bringToFront();
  await setNumber(page, 'Termites', 9);
  await button(page, 'Step').click();
  const moved = await standing(page);
  await waitForAutosave(page, COLONY.title, moved.tick);
  await other.bringToFront();
  await other.reload();
  await expectStanding(other, start);
  await page.bringToFront();
  await page.reload();
  await expectStanding(page, moved);
});

test('a duplicated tab does not write over the first', async ({ page, context }) => {
  await startOn(page, COLONY);
  const start = await standing(page);
  await waitForAutosave(page, COLONY.title, start.tick);
  // A window that a page opens gets a copy of its sessionStorage, as a duplicated tab does.
  const [twin] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void open(location.href)),
  ]);
  await expectStanding(twin, start);
  await setNumber(twin, 'Termites', 5);
  await button(twin, 'Step').click();
  await waitForAutosave(twin, COLONY.title, start.tick + 1);
  await twin.close();
  await page.reload();
  await expectStanding(page, start);
});

test('work that is carried on in one new tab after another stays one row', async ({ context }) => {
  let page = await context.newPage();
  await startOn(page, COLONY);
  for (const termites of [10, 20, 30]) {
    await setNumber(page, 'Termites', termites);
    await button(page, 'Step').click();
    const before = await standing(page);
    await waitForAutosave(page, COLONY.title, before.tick);
    const closing = page;
    page = await context.newPage();
    await closing.close();
    await openLab(page, 'termites');
    await expectStanding(page, before);
  }
  expect(await rowsTitled(page, COLONY.title)).toEqual([expect.stringContaining('3 edits')]);
});

test('a link that is opened again and again is one row, and other seeds say so', async ({
  page,
}) => {
  await startOn(page, COLONY);
  const link = await sharedLink(page);
  for (let visit = 0; visit < 3; visit++) {
    await page.goto(link);
    await expect(page).toHaveURL(/#\/termites$/);
  }
  // The title stays the same, so only the seed shows that the file has opened.
  await openScenario(page, { ...COLONY, seed: 12 });
  await expect(page.getByRole('textbox', { name: 'Seed', exact: true })).toHaveValue('12');
  await waitForTick(page, 21);
  await pause(page);
  await expect
    .poll(() => rowsTitled(page, COLONY.title))
    .toEqual([expect.stringContaining('seed 12 · open now'), expect.stringContaining('seed 11')]);

  // Its bin takes the hidden visits with it.
  await button(page, 'Recent work').click();
  await button(page, 'Remove My colony').last().click();
  await expect(button(page, 'Undo removing My colony')).toBeVisible();
  await page.keyboard.press('Escape');
  expect(await rowsTitled(page, COLONY.title)).toHaveLength(1);
});

test('a double click on a bin removes one entry, and Undo brings it back whole', async ({
  page,
}) => {
  await openLab(page, 'terrain');
  await openFile(page, 'Valley.csv', roughHeights(40));
  await expect(page.getByTestId('title')).toHaveText('Valley');
  await waitForTick(page, 5);
  await pause(page);
  const valley = await standing(page);
  for (const title of ['Second', 'Third']) {
    await openScenario(page, { lab: 'terrain', title });
    await expect(page.getByTestId('title')).toHaveText(title);
  }
  await expect.poll(async () => (await recent(page)).length).toBe(4);

  await button(page, 'Recent work').click();
  await button(page, 'Remove Second').dblclick({ delay: 100 });
  await expect(page.getByRole('button', { name: /^Undo removing/ })).toHaveCount(1);
  await button(page, 'Remove Valley').click();
  await button(page, 'Undo removing Valley').click();
  await expect(button(page, 'Remove Valley')).toBeVisible();

  await page.reload();
  const titles = (await recent(page)).map((line) => line.split(' ')[0]);
  expect(titles).toEqual(expect.arrayContaining(['Third', 'Valley']));
  expect(titles).not.toContain('Second');
  await button(page, 'Recent work').click();
  await page.getByRole('button', { name: /^Valley/ }).click();
  await expectStanding(page, valley);
});

function speedSlider(page: Page) {
  return page.getByRole('slider', { name: 'Steps a second' });
}

for (const key of ['Home', 'End']) {
  const speed = key === 'End' ? 'the highest speed' : 'the lowest speed';
  test(`a reload and a link keep ${speed}`, async ({ page }) => {
    await startOn(page, COLONY);
    const usual = await speedSlider(page).inputValue();
    await speedSlider(page).press(key);
    await expect(speedSlider(page)).not.toHaveValue(usual);
    const chosen = await speedSlider(page).inputValue();
    await page.reload();
    await expect(speedSlider(page)).toHaveValue(chosen);

    const link = await sharedLink(page);
    await startOn(page, { ...COLONY, title: 'Second' });
    await page.goto(link);
    await expect(page.getByTestId('title')).toHaveText(COLONY.title);
    await expect(speedSlider(page)).toHaveValue(chosen);
  });
}

test('a reload keeps the display, the chart, the contours and the zoom of each lab', async ({
  page,
}) => {
  const chart = page.getByRole('combobox', { name: 'Chart' });
  const text = page.getByRole('radio', { name: 'Text' });
  const contours = page.getByLabel('Contours');
  await startOn(page, COLONY);
  const [charted] = await chart.selectOption({ index: 1 });
  await text.check();
  await openUnderTest(page, 'terrain', {});
  await pause(page);
  const contoured = !(await contours.isChecked());
  await contours.setChecked(contoured);
  const stage = page.locator('.konvajs-content').first();
  const picture = () =>
    stage
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const whole = await picture();
  await button(page, 'Zoom in').click();
  await expect.poll(picture).not.toBe(whole);
  await standing(page);
  const zoomed = await picture();

  await page.reload();
  await expect(contours).toBeChecked({ checked: contoured });
  await expect.poll(async () => (await picture()) === zoomed).toBe(true);
  await openLab(page, 'termites');
  await expect(text).toBeChecked();
  await expect(chart).toHaveValue(charted);
});

test('a reload keeps the 3D view', { tag: '@chromium' }, async ({ page }) => {
  await openUnderTest(page, 'terrain', {});
  await pause(page);
  await page.getByLabel(/^3D/).check();
  const land = page.getByRole('application', { name: 'Land in 3D' });
  await expect(land).toBeVisible();
  await page.reload();
  await expect(land).toBeVisible();
});

test('a broken link stays in the address until the user works on something else', async ({
  page,
}) => {
  await startOn(page, COLONY);
  const broken = (await sharedLink(page)).slice(0, -3);
  await page.goto(broken);
  await expect(page.getByText(/cut short/)).toBeVisible();
  await expect(page).toHaveURL(broken);
  await setNumber(page, 'Termites', 9);
  await expect(page).toHaveURL(/#\/termites$/);
});
