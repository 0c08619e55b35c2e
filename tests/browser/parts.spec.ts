// The page fetches its parts on demand. These tests take them away, with no offline copy to help.
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { EXPECTED, fixture } from '../files/format1.ts';
import { COLONY, expectStanding, setNumber, standing } from './filesSupport.ts';
import { test } from './support/host.ts';
import {
  button,
  downloaded,
  expect,
  openFile,
  openScenario,
  pause,
  waitForTick,
} from './support/index.ts';

const MISSING = 'A part of the page did not load.';

test.beforeEach(({ expectedErrors, host }) => {
  rmSync(join(host.site, 'sw.js'));
  // Firefox tells the test no more of a logged error than its class.
  expectedErrors.push(/^(Type)?Error \(/);
  expectedErrors.push(
    /Failed to load resource|Loading (module|Worker) from|dynamically imported module|Unable to preload CSS/,
  );
});

/** Takes files of the site away, and returns the function that puts them back. */
function withhold(site: string, pattern: RegExp) {
  const folder = join(site, 'assets');
  const paths = readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
  expect(paths).not.toEqual([]);
  for (const path of paths) renameSync(path, `${path}.away`);
  return () => paths.forEach((path) => renameSync(`${path}.away`, path));
}

async function startEdited(page: Page, address: string) {
  await page.goto(`${address}#/termites`);
  await openScenario(page, COLONY);
  await expect(page.getByTestId('title')).toHaveText(COLONY.title);
  await waitForTick(page, 20);
  await pause(page);
  await setNumber(page, 'Termites', 80);
  return standing(page);
}

async function reloadBy(page: Page) {
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').last().click()]);
}

test('offline, every door says what is wrong, and Reload waits for the site', async ({
  page,
  host,
}) => {
  const before = await startEdited(page, host.address);
  host.stop();
  const dialogs = ['Gallery', 'Save', 'Share', 'Export', 'Recent work'];
  for (const name of [...dialogs, 'Settings and shortcuts']) {
    await button(page, name).click();
    await expect(page.getByRole('dialog'), name).toContainText(MISSING);
    await page.keyboard.press('Escape');
  }
  for (const name of ['How it works', 'Experiments']) {
    await button(page, name).click();
    await expect(page.getByText(MISSING)).toBeVisible();
    await button(page, name).click();
  }
  for (const attempt of [
    () => openScenario(page, COLONY),
    () => page.getByRole('link', { name: 'Robots' }).click(),
  ]) {
    await attempt();
    await expect(page.getByText(MISSING)).toBeVisible();
    await button(page, 'Dismiss').click();
  }
  await page.getByRole('link', { name: 'Termites' }).click();

  await button(page, 'Settings and shortcuts').click();
  await button(page, 'Reload').click();
  await expect(page.getByText('cannot be reached yet')).toBeVisible();
  await expectStanding(page, before);
  await host.start();
  await reloadBy(page);
  await expectStanding(page, before);
  await button(page, 'Settings and shortcuts').click();
  await expect(page.getByRole('dialog')).toContainText('Theme');
});

test('after a new deployment, Reload takes the work to the new version', async ({ page, host }) => {
  const before = await startEdited(page, host.address);
  // A new build renames its scripts.
  const assets = join(host.site, 'assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  const renamed = (text: string) =>
    text.replaceAll(/[\w.-]+\.js/g, (name) => (scripts.includes(name) ? `new-${name}` : name));
  for (const name of [...scripts, '../index.html']) {
    const text = renamed(readFileSync(join(assets, name), 'utf8'));
    rmSync(join(assets, name));
    writeFileSync(join(assets, renamed(name)), text);
  }
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText(MISSING);
  await reloadBy(page);
  await expectStanding(page, before);
  await button(page, 'Save').click();
  await downloaded(page, () => button(page, 'Save the run').click());
});

test('a missing chart and 3D view leave the world running', async ({ page, host }) => {
  withhold(host.site, /^(LiveChart|three)-/);
  await page.goto(`${host.address}#/terrain`);
  await page.getByLabel(/^3D/).check();
  await expect(page.getByText(MISSING)).toHaveCount(2);
  await waitForTick(page, 20);
  await expect(page.locator('.konvajs-content canvas').first()).toBeVisible();
});

for (const [part, pattern] of Object.entries({ reader: /^worker-/, lab: /^view-/ })) {
  test(`a link whose ${part} does not load stays in the address, and opens on Reload`, async ({
    page,
    host,
  }) => {
    const link = host.address + fixture('termites-link.txt').trim();
    const putBack = withhold(host.site, pattern);
    await page.goto(link);
    await expect(page.getByText(MISSING).first()).toBeVisible();
    await expect(page).toHaveURL(link);
    putBack();
    await reloadBy(page);
    await expect(page.getByTestId('title')).toHaveText(
      EXPECTED.scenarios['termites-link.txt'].document.title,
    );
    await expect(page).toHaveURL(/#\/termites$/);
  });
}

test('a run whose lab does not load can be saved with no server', async ({ page, host }) => {
  await startEdited(page, host.address);
  withhold(host.site, /^view-/);
  await openScenario(page, { lab: 'robots', title: 'Two robots', seed: 7, params: { robots: 2 } });
  await expect(page.getByText(MISSING)).toBeVisible();
  host.stop();
  const file = await downloaded(page, () => button(page, 'Save the run').click());
  expect(JSON.parse(String(file.bytes))).toMatchObject({
    lab: 'robots',
    seed: 7,
    params: { robots: 2 },
  });
});

test('trials whose worker does not load say so', async ({ page, host }) => {
  withhold(host.site, /^trialWorker-/);
  await page.goto(`${host.address}#/robots`);
  await openFile(page, 'tests/fixtures/format-1/experiment.json');
  await page.getByRole('button', { name: /^Run / }).click();
  await expect(page.getByText(MISSING)).toBeVisible();
});

test('a page whose script does not load is not blank', async ({ page, host }) => {
  withhold(host.site, /\.js$/);
  await page.goto(host.address);
  await expect(page.getByText('check the connection and reload')).toBeVisible();
});

test('when the experiment screen fails, it is the experiment that is saved', async ({
  page,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/Out of order/);
  const [screen] = readdirSync(join(host.site, 'assets')).filter((name) =>
    /^ExperimentScreen-.*js$/.test(name),
  );
  writeFileSync(join(host.site, 'assets', screen), 'throw new Error("Out of order");');
  await startEdited(page, host.address);
  await openFile(page, 'tests/fixtures/format-1/experiment.json');
  await expect(page.getByRole('alert')).toContainText('The experiment itself is safe');
  await expect(button(page, 'Save the run')).toHaveCount(0);
  const file = await downloaded(page, () => button(page, 'Save the experiment').click());
  const { lab, title, experiment } = JSON.parse(fixture('experiment.json'));
  expect(JSON.parse(String(file.bytes))).toMatchObject({ lab, title, experiment });
});
