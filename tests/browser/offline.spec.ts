import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LABS } from '../../src/labs/all.ts';
import { test } from './support/host.ts';
import { button, expect, openFile, pause, tickOf, waitForTick } from './support/index.ts';

test.use({ serviceWorkers: 'allow' });

async function visit(page, { address }) {
  await page.goto(`${address}#/termites`);
  // The worker first copies the whole site.
  await page.waitForFunction(
    () => navigator.serviceWorker.controller?.state === 'activated',
    null,
    {
      timeout: 60_000,
    },
  );
}

test('after one visit under a sub-path, all of it works with no server', async ({
  context,
  page,
  host,
}) => {
  const { address, site } = host;
  const asked: string[] = [];
  context.on('request', (request) => asked.push(request.url()));
  await visit(page, host);
  host.stop();
  await page.close();

  const later = await context.newPage();
  for (const { name } of LABS) {
    await later.goto('about:blank');
    await later.goto(`${address}#/${name}`);
    await waitForTick(later, 3);
    await expect(later.locator('.konvajs-content canvas').first()).toBeVisible();
  }

  await openFile(later, 'Four cells.elevation', '2 2\n1 2\n3 4\n');
  await expect(later.getByTestId('title')).toHaveText('Four cells');

  // Chunks, workers, fonts and thumbnails that nothing above has asked for. The list of towns is
  // kept only from its first use, and the one HTML file never.
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter(
    (path) => path.includes('.') && !/^sw\.js|townList|^standalone\.html/.test(path),
  );
  const missing = await later.evaluate(async (paths) => {
    const found = await Promise.all(paths.map((path) => fetch(path).catch(() => undefined)));
    // Firefox reports a body that is left unread when the page goes.
    for (const response of found) await response?.blob();
    return paths.filter((_, index) => !found[index]?.ok);
  }, files);
  expect(missing).toEqual([]);

  await later.goto(`${address}?embed#/robots`);
  await waitForTick(later, 1);
  expect(asked.filter((url) => !url.startsWith(address) && url.startsWith('http'))).toEqual([]);
});

test('an update waits, and leaves the open run alone', async ({ page, host }) => {
  await visit(page, host);
  await waitForTick(page, 5);
  await pause(page);
  const tick = await tickOf(page);
  await page.evaluate(() => Object.assign(window, { sameLoad: true }));

  appendFileSync(join(host.site, 'sw.js'), '\n// a newer version');
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect(page.getByText(/newer version/i)).toBeVisible();

  await button(page, 'Step').click();
  await expect.poll(() => tickOf(page)).toBe(tick + 1);
  expect(await page.evaluate(() => 'sameLoad' in window)).toBe(true);
});

test('the page breaks no rule of its policy, which stops a script that is put into it', async ({
  page,
  host,
  expectedErrors,
}) => {
  await page.addInitScript(() => {
    const violations: string[] = [];
    Object.assign(window, { violations });
    addEventListener('securitypolicyviolation', (event) => violations.push(event.blockedURI));
  });
  await visit(page, host);
  await waitForTick(page, 3);
  expect(await page.evaluate('violations')).toEqual([]);

  expectedErrors.push(/Content.Security.Policy/);
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'ran = true' }));
  });
  await expect.poll(() => page.evaluate('violations')).toEqual(['inline']);
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
});

test('an embedded lab stores nothing', async ({ page, host }) => {
  await page.goto(`${host.address}?embed=termites#/termites`);
  await waitForTick(page, 100);
  await pause(page);
  await page.reload();
  await waitForTick(page, 100);
  const stored = await page.evaluate(async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()).map(({ name }) => name),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
  ]);
  expect(stored).toEqual([]);
});
