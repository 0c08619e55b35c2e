import { readlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import {
  COLONY,
  expectStanding,
  roughHeights,
  setNumber,
  standing,
  startOn,
} from './filesSupport.ts';
import { launchOptions } from './support/chromium.ts';
import {
  button,
  downloaded,
  expect,
  openFile,
  openLab,
  openScenario,
  pause,
  play,
  test,
  tickOf,
  waitForTick,
} from './support/index.ts';
import { recent, waitForAutosave } from './support/recent.ts';

const MEGABYTE = 1024 * 1024;

async function limitStore(page: Page, baseURL: string, quotaSize: number) {
  const protocol = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL);
  await protocol.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
}

/** At 800 cells a side, the heights take about 6 MB of the store. */
async function openLand(page: Page, title: string, side: number) {
  await openFile(page, `${title}.csv`, roughHeights(side));
  await expect(page.getByTestId('title')).toHaveText(title, { timeout: 60_000 });
  await pause(page);
}

function warningOf(page: Page, title: string, cause: string) {
  return page.getByText(`“${title}” is not being autosaved: the browser's store is ${cause}`);
}

test.describe('a full store', { tag: '@chromium' }, () => {
  test('warns of each work that does not fit, offers it as a file, and lists none of it', async ({
    page,
    baseURL,
  }) => {
    await limitStore(page, baseURL, MEGABYTE);
    await openLab(page, 'terrain');
    await openLand(page, 'First', 800);
    await expect(warningOf(page, 'First', 'full')).toBeVisible();
    await button(page, 'Dismiss').click();
    await openLand(page, 'Second', 1000);
    await expect(warningOf(page, 'Second', 'full')).toBeVisible();
    await button(page, 'Dismiss').click();

    const before = await standing(page);
    await button(page, 'Not saved').click();
    const file = await downloaded(page, () => button(page, 'Save a file').click());

    const asked: string[] = [];
    page.on('dialog', (dialog) => {
      asked.push(dialog.type());
      void dialog.accept();
    });
    await page.reload();
    expect(asked).toEqual(['beforeunload']);
    expect((await recent(page)).join()).not.toMatch(/First|Second/);
    await expect(page.getByText(/could not be opened/)).toHaveCount(0);
    await openFile(page, file.path);
    await expectStanding(page, before);
  });

  test('takes the work once something has been removed', async ({ page, baseURL }) => {
    await limitStore(page, baseURL, 9 * MEGABYTE);
    await openLab(page, 'terrain');
    await openLand(page, 'First', 800);
    await waitForAutosave(page, 'First', await tickOf(page));
    await openLand(page, 'Second', 801);
    await expect(warningOf(page, 'Second', 'full')).toBeVisible();

    await button(page, 'Recent work').click();
    await button(page, 'Remove First').click();
    // Longer than autosave waits to try again: the room must still be there for Undo.
    await page.waitForTimeout(4000);
    await button(page, 'Undo removing First').click();
    await button(page, 'Remove First').click();
    await expect(button(page, 'Undo removing First')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Not saved')).toHaveCount(0);
    await expect(warningOf(page, 'Second', 'full')).toHaveCount(0);
    const before = await standing(page);
    await page.reload();
    await expectStanding(page, before);
  });
});

test('a blocked store is reported, once for each work, and the lab still runs', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    IDBFactory.prototype.open = refuse;
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: refuse });
  });
  await openLab(page, 'termites');
  await expect(
    page.getByText("Autosave is not working: the browser's store is blocked"),
  ).toBeVisible();
  await button(page, 'Dismiss').click();
  await openScenario(page, COLONY);
  await expect(warningOf(page, COLONY.title, 'blocked')).toBeVisible();
  await button(page, 'Dismiss').click();
  await waitForTick(page, (await tickOf(page)) + 800);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(button(page, 'Not saved')).toBeVisible();
});

test(
  'without localStorage the lab runs, and autosaves',
  { tag: '@chromium' },
  async ({ playwright }) => {
    const args = [...launchOptions.args, '--disable-local-storage'];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    try {
      const page = await browser.newPage();
      await startOn(page, COLONY);
      expect(await page.evaluate(() => localStorage)).toBeNull();
      await button(page, 'Settings and shortcuts').click();
      await page.getByRole('radio', { name: 'Dark' }).check();
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
      await page.keyboard.press('Escape');
      const before = await standing(page);
      await waitForAutosave(page, COLONY.title, before.tick);
      await page.reload();
      await expectStanding(page, before);
    } finally {
      await browser.close();
    }
  },
);

/** The process of the browser that has a profile open, from the lock that it keeps there. */
function processOf(profile: string, browserName: string) {
  const lock = readlinkSync(join(profile, browserName === 'firefox' ? 'lock' : 'SingletonLock'));
  return Number(/\d+$/.exec(lock)?.[0]);
}

test('a browser that is killed in mid-run comes back with the edits, on the same course', async ({
  playwright,
  browserName,
}) => {
  const profile = test.info().outputPath('profile');
  let context: BrowserContext = await playwright[browserName].launchPersistentContext(profile);
  try {
    let page = await context.newPage();
    await startOn(page, COLONY);
    await setNumber(page, 'Termites', 80);
    await play(page);
    await waitForTick(page, (await tickOf(page)) + 200);
    await pause(page);
    const passed = await standing(page);
    await play(page);
    await waitForTick(page, passed.tick + 1200);
    const killedAt = await tickOf(page);
    // Playwright starts a browser as the leader of a process group, so this ends its helpers too.
    process.kill(-processOf(profile, browserName), 'SIGKILL');
    await context.waitForEvent('close');

    context = await playwright[browserName].launchPersistentContext(profile);
    page = await context.newPage();
    await openLab(page, 'termites');
    await expect(page.getByTestId('title')).toHaveText(COLONY.title);
    // Three seconds of steps: the manual's one second, and room for a slow disk.
    await waitForTick(page, killedAt - 3 * COLONY.speed);
    await button(page, 'Step').click();
    await waitForAutosave(page, COLONY.title, (await standing(page)).tick);
    expect((await recent(page)).filter((line) => line.startsWith(COLONY.title))).toHaveLength(1);
    await page.getByRole('slider', { name: 'Timeline' }).fill(String(passed.tick));
    await expectStanding(page, passed);
  } finally {
    await context.close();
  }
});
