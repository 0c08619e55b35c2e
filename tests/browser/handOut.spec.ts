// Getting work to students: one HTML file, and embeds in a page of another origin.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { SMALL_ROOM } from '../experiments/support.ts';
import { strategy } from './codeSupport.ts';
import { runFile, saveText, untilDone } from './experimentsSupport.ts';
import { COLONY, expectStanding, fileFrom, setNumber, standing, startOn } from './filesSupport.ts';
import { expectNoViolation } from './support/axe.ts';
import { button, expect, test as base } from './support/index.ts';

/** Serves pages by path, from another origin than the lab's. Returns the address of the first. */
type Course = (pages: Record<string, string | Buffer>) => Promise<string>;

const test = base.extend<{ course: Course }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  course: async ({}, serve) => {
    const server = createServer();
    await serve(async (pages) => {
      server.on('request', ({ url = '' }, response) => {
        response.setHeader('Content-Type', 'text/html');
        response.end(pages[url.split('?')[0]] ?? '');
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `http://localhost:${(server.address() as AddressInfo).port}${Object.keys(pages)[0]}`;
    });
    server.close();
    server.closeAllConnections();
  },
});

const exported = async (page: Page) =>
  (await fileFrom(page, 'Share', 'Export as one HTML file')).bytes;

/** Opens the file from the disk in a new tab. Returns that tab, and what it fetches from a network. */
async function fromDisk(page: Page, file: Buffer) {
  const path = test.info().outputPath(`${crypto.randomUUID()}.html`);
  writeFileSync(path, file);
  const student = await page.context().newPage();
  const fetched: string[] = [];
  student.on(
    'request',
    (request) => request.url().startsWith('http') && fetched.push(request.url()),
  );
  await student.goto(pathToFileURL(path).href);
  return { student, fetched };
}

test('the HTML file runs a program from a disk, keeps work, and exports itself', async ({
  page,
}) => {
  const title = 'Mine </script><!-- $& <script>';
  const programs = { turner: strategy('if (robot.bumped) robot.direction += random(0, 360);') };
  await startOn(page, {
    lab: 'robots',
    title,
    speed: 30,
    programs,
    params: { strategy: 'turner', coverage: 1 },
  });
  const start = await standing(page);
  const { student, fetched } = await fromDisk(page, await exported(page));
  await expectStanding(student, start);

  for (const each of [page, student]) {
    await each.bringToFront();
    await setNumber(each, 'Robots', 3);
    await button(each, 'Step').click();
  }
  await page.bringToFront();
  const later = await standing(page);
  await student.bringToFront();
  await expectStanding(student, later);
  const again = await exported(student);
  await student.reload();
  await expectStanding(student, later);
  await button(student, 'Code').click();
  await expect(student.locator('.cm-content')).toContainText('robot.bumped');
  expect(fetched).toEqual([]);
  await expectStanding((await fromDisk(page, again)).student, later);
});

test('a level is played and measured from the HTML file @chromium', async ({ page }) => {
  const flower = {
    kind: 'flower',
    points: [
      [200, 0],
      [220, 0],
      [210, 200],
    ],
  };
  await startOn(page, {
    lab: 'swarm',
    title: 'Level',
    params: { elements: [{ kind: 'player', start: [50, 50] }, flower] },
  });
  const { student } = await fromDisk(page, await exported(page));
  await button(student, 'Playtest').click();
  await student.locator('[data-phase="steering"]').waitFor();
  await student.keyboard.down('ArrowRight');
  await expect(student.getByRole('heading', { name: 'Level won!' })).toBeVisible();
  await button(student, 'How hard is it?').first().click();
  await expect(student.getByText('Played 150 of 150 games.')).toBeVisible();
});

test('an experiment gives the same trials from the HTML file @chromium', async ({ page }) => {
  await runFile(page, {
    ...SMALL_ROOM,
    seed: 5,
    experiment: { vary: { robots: [1, 2] }, trials: 4 },
  });
  const csv = await saveText(page, 'Trials CSV');
  const { student } = await fromDisk(page, await exported(page));
  await student.getByRole('button', { name: /^Run \d/ }).click();
  await untilDone(student);
  expect(await saveText(student, 'Trials CSV')).toBe(csv);
});

test('Share says that its address is only this computer’s @chromium', async ({ page }) => {
  await startOn(page, COLONY);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('works only on this computer');
  await expect(page.getByRole('textbox', { name: 'The snippet' })).toBeVisible();
  await expectNoViolation(page);
});

test('an embed and the HTML file work in sandboxed frames of another origin @chromium', async ({
  page,
  course,
}) => {
  await startOn(page, COLONY);
  const { tick } = await standing(page);
  const file = await exported(page);
  await button(page, 'Share').click();
  for (const name of ['Rule', 'Predators', 'Predators hunting', 'The chart']) {
    await page.getByRole('checkbox', { name, exact: true }).check();
  }
  const snippet = await page.getByRole('textbox', { name: 'The snippet' }).inputValue();
  const query = /\?embed.*?(?=#\/)/.exec(snippet)![0];
  const frames = [snippet, snippet.replace(/src=".*"/, `src="lab.html${query}"`)].map((frame) =>
    frame.replace('<iframe', '<iframe sandbox="allow-scripts"').replace(' loading="lazy"', ''),
  );
  await page.goto(await course({ '/week1': frames.join(''), '/lab.html': file }));

  for (const index of [0, 1]) {
    await page.locator('iframe').nth(index).scrollIntoViewIfNeeded();
    const frame = page.locator('iframe').nth(index).contentFrame();
    await expect(frame.getByTestId('tick')).toHaveText(String(tick));
    await expect(frame.getByRole('radiogroup', { name: 'Rule' })).toBeVisible();
    await expect(frame.locator('.chart canvas')).toBeVisible();
    await expect(frame.getByTestId('metric-piles')).toBeHidden();
    await frame.getByRole('textbox', { name: 'Predators' }).fill('4');
    await frame.getByRole('button', { name: 'Step', exact: true }).click();
    await expect(frame.getByTestId('metric-hunting')).toHaveText('4');
    await expect(frame.getByRole('alert')).toHaveCount(0);
  }
});
