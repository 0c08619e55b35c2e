import type { Page } from '@playwright/test';
import { COLONY, expectStanding, setNumber, standing, startOn } from './filesSupport.ts';
import {
  button,
  expect,
  openLab,
  openScenario,
  pause,
  play,
  test,
  tickOf,
  waitForTick,
} from './support/index.ts';

/** The lines of Recent work, newest first. */
async function recent(page: Page) {
  await button(page, 'Recent work').click();
  await expect(
    page
      .getByRole('dialog')
      .getByText(/ · |no recent work/)
      .first(),
  ).toBeVisible();
  const lines = await page.getByRole('dialog').getByRole('listitem').allInnerTexts();
  await page.keyboard.press('Escape');
  return lines.map((line) => line.replace(/\s+/g, ' '));
}

async function waitForAutosave(page: Page, title: string, tick: number) {
  const line = expect.stringMatching(`^${title} .* step ${tick.toLocaleString('en')} `);
  await expect.poll(() => recent(page)).toContainEqual(line);
}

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
  await expect(page.getByRole('dialog').getByText('Second')).toHaveCount(0);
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

const FAULTY_STORES = {
  blocked: () => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    IDBFactory.prototype.open = refuse;
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: refuse });
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  },
};

for (const [fault, install] of Object.entries(FAULTY_STORES)) {
  test(`a ${fault} store is reported once, and the lab still runs`, async ({ page }) => {
    await page.addInitScript(install);
    await openLab(page, 'termites');
    const warning = page.getByText(`Autosave is not working: the browser's store is ${fault}`);
    await expect(warning).toBeVisible();
    await button(page, 'Dismiss').click();
    await openScenario(page, COLONY);
    await expect(page.getByTestId('title')).toHaveText(COLONY.title);
    await waitForTick(page, (await tickOf(page)) + 400);
    await expect(warning).toHaveCount(0);
  });
}
