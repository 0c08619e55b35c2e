// Every test sets the tiles' address to a server of its own before it asks for anything.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { hills, startTileServer } from '../support/tileServer.ts';
import { expectNoViolation } from './support/axe.ts';
import { button, downloaded, expect, openLab, readout, test as base } from './support/index.ts';
import { waitForAutosave } from './support/recent.ts';

const test = base.extend<{ server: Awaited<ReturnType<typeof startTileServer>> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, serve) => {
    const server = await startTileServer();
    await serve(server);
    server.stop();
  },
});

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function useServer(page, { tiles, host }) {
  await page.getByText('Server and credits').click();
  await page.getByLabel('Address of the tiles').fill(tiles);
  await expect(page.getByText(`fetched from ${host}`)).toBeVisible();
}

async function choose(page, server, text) {
  await button(page, 'Choose a real place…').click();
  await page.getByLabel('Town or coordinates').fill(text);
  await page.getByLabel('Town or coordinates').press('Enter');
  await useServer(page, server);
}

const title = (page) => page.getByTestId('title');

/** Fetches a small piece of land, and takes two steps of Disaster on it. */
async function runOnPlace(page: Page, server) {
  await openLab(page, 'terrain');
  await choose(page, server, '40°22′N 105°31′W');
  await page.getByRole('radio', { name: 'Coarse' }).check();
  await page.getByRole('radio', { name: 'Disaster' }).check();
  await button(page, 'Fetch the land').click();
  await expect(title(page)).toHaveText('40.3667° N, 105.5167° W');
  for (let step = 0; step < 2; step++) await button(page, 'Step').click();
}

test('a town is found, framed and flooded, and nothing is fetched unasked', async ({
  page,
  server,
  baseURL,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await openLab(page, 'terrain');
  await button(page, 'Choose a real place…').click();
  const search = page.getByLabel('Town or coordinates');
  await expect(search).toBeFocused();
  expect(asked.filter((url) => url.includes('townList'))).toEqual([]);

  await search.fill('Springfield');
  await search.press('Enter');
  await expect(page.getByRole('button', { name: /^Springfield Missouri/ })).toBeFocused();
  await expectNoViolation(page);
  await search.fill('estes park');
  await search.press('Enter');
  await useServer(page, server);
  const map = page.getByRole('application', { name: 'Preview' });
  await expect(map.getByText('Estes Park')).toBeVisible();
  await page.getByLabel('Extent in kilometres').fill('2');
  await map.press('ArrowUp');
  // A fortieth of the map's 4 km.
  await expect(
    page.getByText('400 × 400 cells of 5 m, round 40.3779° N, 105.5220° W'),
  ).toBeVisible();
  expect(asked.filter((url) => url.startsWith('http') && !url.startsWith(baseURL!))).toEqual([]);
  expect(server.asked).toEqual([]);

  await button(page, 'Fetch the relief').click();
  await expect(map.locator('canvas')).toBeVisible();
  await expectNoViolation(page);

  // The relief was asked of one address, so a new view does not fetch it from another.
  const address = page.getByLabel('Address of the tiles');
  await address.fill(`${server.tiles}?other`);
  await expect(map.locator('canvas')).toBeHidden();
  for (const extent of ['20', '2']) {
    await page.getByLabel('Extent in kilometres').fill(extent);
    await page.getByLabel('Extent in kilometres').press('Enter');
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await expect(map.locator('canvas')).toBeHidden();
  }
  await address.fill(server.tiles);
  await page.getByRole('radio', { name: 'Coarse' }).check();
  await button(page, 'Fetch and flood').click();
  await expect(title(page)).toHaveText('Estes Park');
  await expect(page.getByText(/^Heights: Terrain Tiles/)).toBeVisible();
  await button(page, 'Step').click();
  await expect.poll(() => readout(page, 'waterIn')).toBeGreaterThan(0);

  await waitForAutosave(page, 'Estes Park', 1);
  await button(page, 'Put Disaster on this land').click();
  await expect(page.getByText('at 111, 166')).toBeVisible();
  server.reset();
  await page.reload();
  await expect(title(page)).toHaveText('Estes Park');
  expect(server.asked).toEqual([]);
});

test('a failure leaves the run alone, and can be tried again', async ({
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource|CORS|NetworkError/);
  await openLab(page, 'terrain');
  await button(page, 'Step').click();
  await choose(page, server, 'Fort Collins');
  const alert = page.getByRole('dialog').getByRole('alert');

  server.fault = () => true;
  await button(page, 'Fetch the land').click();
  await expect.poll(() => server.asked.length).toBeGreaterThan(0);
  // What is on its way would open with the flows that were chosen before.
  await page.getByRole('radio', { name: 'Flood' }).check();
  await expect(button(page, 'Cancel')).toBeHidden();
  await page.getByRole('radio', { name: 'Disaster' }).check();
  await button(page, 'Fetch the land').click();
  await button(page, 'Cancel').click();
  server.fault = (_, response) => response.destroy();
  await button(page, 'Fetch the land').click();
  await expect(alert).toContainText(`${server.host} could not be reached`);
  // The browser may keep this one, and a retry must not take it from there.
  server.fault = (_, response) => response.setHeader('Cache-Control', 'max-age=9999').end('oops');
  await button(page, 'Try again').click();
  await expect(alert).toContainText('damaged');
  await expectNoViolation(page);
  await expect(title(page)).toHaveText('Disaster');
  await expect(page.getByTestId('tick')).toHaveText('1');

  server.reset();
  server.ground = (_, longitude) => (longitude > -105.02 ? -20 : 30);
  await button(page, 'Try again').click();
  await expect(page.getByRole('radio', { name: /^Sea/ })).toBeChecked();
  await expectNoViolation(page);
  await button(page, 'Continue').click();
  await expect(title(page)).toHaveText('Fort Collins');
  await expect(page.getByText('450 × 600 cells')).toBeVisible();
  await expect(page.getByText('at 300, 20')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(title(page)).toHaveText('Disaster');
  await expect(page.getByTestId('tick')).toHaveText('1');
});

test('a link asks before it fetches, and says when the heights have changed', async ({
  page,
  server,
}) => {
  await runOnPlace(page, server);
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'The link' }).inputValue();
  const follow = async (address) => {
    server.asked.length = 0;
    await page.goto('about:blank');
    await page.goto(address);
    await expect(button(page, 'Fetch the heights')).toBeVisible();
    expect(server.asked).toEqual([]);
  };

  await follow(link.replace('#', '?embed#'));
  await useServer(page, server);
  await expectNoViolation(page);
  await button(page, 'Fetch the heights').click();
  await expect(page.getByTestId('tick')).toHaveText('2');
  await expect(page.getByRole('alert')).toHaveCount(0);

  server.ground = (latitude, longitude) => hills(latitude, longitude) + 1;
  server.fault = (_, response) => void response.setHeader('Cache-Control', 'max-age=9999');
  await follow(link);
  await expect(page.getByText(`fetched from ${server.host}`)).toBeVisible();
  await button(page, 'Fetch the heights').click();
  await expect(page.getByRole('alert')).toContainText('The heights have changed');
  // The browser's own copies may be the old ones, so a retry asks the server.
  server.asked.length = 0;
  await button(page, 'Try again').click();
  await expect.poll(() => server.asked.length).toBeGreaterThan(0);
  await button(page, 'Open on these heights').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(/#\/terrain$/);
  await expect(page.getByTestId('tick')).toHaveText('2');
});

test('the HTML file holds its heights, and finds the larger towns by itself', async ({
  page,
  server,
}) => {
  await runOnPlace(page, server);
  await button(page, 'Share').click();
  const { path } = await downloaded(page, () =>
    page.getByRole('button', { name: /HTML file/ }).click(),
  );
  server.reset();
  server.other = (_, response) =>
    response.setHeader('Content-Type', 'text/html').end(readFileSync(path));
  await page.goto(`http://${server.host}/lab.html`);
  await expect(page.getByTestId('tick')).toHaveText('2');
  expect(server.asked).toEqual([]);

  await choose(page, server, 'Loveland, Colorado');
  await page.getByRole('radio', { name: 'Coarse' }).check();
  await button(page, 'Fetch and flood').click();
  await expect(title(page)).toHaveText('Loveland');
});
