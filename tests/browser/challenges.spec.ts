import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { BOUNCE, FAULTY, moodleClass, robot, soundEntry, zipOf } from '../challenges/classes.ts';
import { editor, racers, write } from './codeSupport.ts';
import { fileFrom, setNumber } from './filesSupport.ts';
import { expectNoViolation } from './support/axe.ts';
import {
  button,
  downloaded,
  expect,
  openFile,
  openLab,
  openUnderTest,
  test,
} from './support/index.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const TERMS = { metric: 'ticks', best: 'low', trials: 6, steps: 3000, knows: 'memory', work: 0.05 };
const ROOM = { params: { width: 10, height: 10, robots: 2, dirt: 1 }, challenge: TERMS };

const dialog = (page: Page) => page.getByRole('dialog');
const row = (page: Page, text: string) => dialog(page).getByRole('row').filter({ hasText: text });

async function chooseZip(page: Page, zip: Uint8Array) {
  const file = { name: 'class.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) };
  await page.getByTestId('class-files').setInputFiles(file);
}

async function setSeed(page: Page, seed: number) {
  await page.getByLabel('Your seed').fill(String(seed));
  await page.keyboard.press('Enter');
}

function csvFromCommand(challenge: string | Buffer, entries: string, seed: number) {
  const [path, out] = ['challenge.json', 'marks.csv'].map((name) => test.info().outputPath(name));
  writeFileSync(path, challenge);
  const words = ['grade', path, entries, '--seed', String(seed), '--out', out];
  execFileSync(process.execPath, ['dist/cli/emlab.js', ...words], { stdio: 'pipe' });
  return readFileSync(out, 'utf8');
}

test('a class gets the same table in the page as in emlab, and its entries can be raced', async ({
  page,
}) => {
  const zip = moodleClass(FAULTY.length + 5);
  await openUnderTest(page, 'robots', ROOM);
  await button(page, 'Mark a class').click();
  await setSeed(page, 4242);
  await chooseZip(page, zip);
  await expect(dialog(page).getByRole('status')).toContainText(
    '17 entries: 5 ok, 2 unfinished, 6 errors, 4 refused.',
    { timeout: 60_000 },
  );
  await expectNoViolation(page);

  const { bytes } = await downloaded(page, () => button(page, 'Save CSV').click());
  writeFileSync(test.info().outputPath('class.zip'), zip);
  const challenge = JSON.stringify({ lab: 'robots', ...ROOM });
  expect(bytes.toString()).toBe(
    csvFromCommand(challenge, test.info().outputPath('class.zip'), 4242),
  );

  const best = await dialog(page).locator('.entry-name').allTextContents();
  await page.getByRole('checkbox', { name: `Race ${best[1]}`, exact: true }).uncheck();
  await button(page, 'Race the 3 ticked').click();
  await expect(racers(page)).toHaveText([best[0], best[2], best[3]]);
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('4242');
  await button(page, 'Mark a class').click();
  await expect(dialog(page).locator('.entry-name')).toHaveText(best);
});

test('a zip dropped on the page is marked, and a name stays text', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  const zip = zipOf({ 'a.js': robot(BOUNCE, `// Author: ${name}`) });
  await openUnderTest(page, 'robots', ROOM);
  await expect(button(page, 'Mark a class')).toBeVisible();
  await page.getByTestId('tick').evaluate(
    (target, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'class.zip'));
      target.dispatchEvent(Object.assign(new Event('drop', { bubbles: true }), { dataTransfer }));
    },
    [...zip],
  );
  await expect(dialog(page).locator('.entry-name')).toHaveText([name], { timeout: 30_000 });
});

test('a dropped folder is read to its end @chromium', async ({ page }) => {
  const folder = test.info().outputPath('class');
  mkdirSync(`${folder}/ann/.git`, { recursive: true });
  // More than the hundred that the browser lists at a time.
  for (let number = 0; number < 120; number++) writeFileSync(`${folder}/${number}.pdf`, '%PDF');
  writeFileSync(`${folder}/ann/robot.js`, robot(BOUNCE));
  writeFileSync(`${folder}/ann/.git/hook.js`, '');
  await openUnderTest(page, 'robots', ROOM);
  await expect(button(page, 'Mark a class')).toBeVisible();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await browser.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  }
  await expect(dialog(page).locator('.entry-name')).toHaveText(['ann/robot.js']);
  await expect(dialog(page).getByRole('status')).toContainText('Left out 120 files');
});

test('marking shows its progress, and can be cancelled @chromium', async ({ page }) => {
  // The first entry gives up at once. The second would wait for longer than any test.
  const challenge = { metric: 'piles', best: 'low', trials: 1, steps: 1e14, work: 1e9 };
  const rule = (body: string) =>
    `export const lab = 'termites'; export function step(termite) { ${body} }`;
  const folder = test.info().outputPath('class');
  mkdirSync(`${folder}/b`, { recursive: true });
  writeFileSync(`${folder}/rule.js`, rule("stop('no');"));
  writeFileSync(`${folder}/b/rule.js`, rule('termite.move();'));
  await openUnderTest(page, 'termites', { challenge });
  await button(page, 'Mark a class').click();
  await page.getByTestId('class-folder').setInputFiles(folder);
  await expect(dialog(page).getByText('1 of 2')).toBeVisible({ timeout: 30_000 });
  await expectNoViolation(page);
  await button(page, 'Cancel').click();
  await expect(button(page, 'Mark the same files again')).toBeVisible();
  await expect
    .poll(() => page.workers().filter((each) => each.url().includes('judge')).length)
    .toBe(0);
});

test('a student writes an entry, practises, and hands in a file that scores the same', async ({
  page,
}) => {
  await openUnderTest(page, 'robots', ROOM);
  await button(page, 'Write an entry').click();
  await expect(editor(page)).toContainText('My entry');
  // Typed, but not run.
  await write(page, soundEntry(1));
  await button(page, 'Practise').click();
  await expect(row(page, 'Nearest')).toContainText('It knows the whole map', { timeout: 30_000 });
  const score = await row(page, 'Your entry').getByRole('cell').nth(2).innerText();
  expect(score).not.toBe(await row(page, 'Standard').getByRole('cell').nth(2).innerText());
  await expectNoViolation(page);
  await page.keyboard.press('Escape');

  await page.getByRole('textbox', { name: 'Robots', exact: true }).fill('9');
  await page.keyboard.press('Enter');
  await expect(page.getByText('it changes robots from 2 to 9')).toBeVisible();
  await expectNoViolation(page);
  await button(page, 'Save my entry').click();
  await page.getByLabel('Your name').fill('Zoë Student');
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByRole('alert')).toContainText('not saved. It changes robots');
  await expectNoViolation(page);
  await page.keyboard.press('Escape');

  // The challenge's own scenario outlasts a reload of the changed one.
  await page.reload();
  await button(page, 'Put the scenario back').click();
  await expect(page.getByRole('textbox', { name: 'Robots', exact: true })).toHaveValue('2');
  await button(page, 'Save my entry').click();
  await page.getByLabel('Your name').fill('Zoë Student');
  const { bytes } = await downloaded(page, () => button(page, 'Save the entry').click());
  writeFileSync(test.info().outputPath('entry.json'), bytes);
  const csv = csvFromCommand(
    JSON.stringify({ lab: 'robots', ...ROOM }),
    test.info().outputPath('entry.json'),
    7,
  );
  const [, , author, status, mean] = csv.split('\n')[1].split(',');
  expect([author, status]).toEqual(['Zoë Student', 'ok']);
  expect(Number(mean)).toBeCloseTo(Number(score), 0);
});

test('a lecturer makes a challenge of the scenario on show, without their own answer', async ({
  page,
}) => {
  await openUnderTest(page, 'robots', {
    params: { robots: 3 },
    programs: { answer: soundEntry(1) },
  });
  await button(page, 'Save').click();
  await button(page, 'Make a challenge').click();
  await dialog(page).getByLabel('Title').fill('Week 3');
  await dialog(page).getByLabel('A robot may know').selectOption('bumper');
  await dialog(page).getByRole('checkbox', { name: 'Speed' }).check();
  await dialog(page).getByLabel('Finish when').fill('dust<1');
  await button(page, 'Set the challenge').click();
  await expect(dialog(page).getByRole('alert')).toContainText(
    'until: expected one of percentClean',
  );
  await expectNoViolation(page);
  await dialog(page).getByLabel('Finish when').fill('');
  const { bytes } = await downloaded(page, () => button(page, 'Set and save').click());
  const file = JSON.parse(bytes.toString());
  expect(file).toMatchObject({ title: 'Week 3', seed: 7, params: { robots: 3 } });
  expect(file.programs).toBeUndefined();
  expect(file.challenge).toEqual({
    metric: 'ticks',
    best: 'low',
    trials: 30,
    steps: 10_000,
    knows: 'bumper',
    may: ['speed'],
    replaces: 'standard',
  });
  await expect(page.getByText('The program; Speed')).toBeVisible();

  await openLab(page, 'swarm');
  await openFile(page, 'week-3.json', bytes);
  await button(page, 'Edit the challenge').click();
  await button(page, 'Remove it').click();
  await expect(button(page, 'Practise')).toBeHidden();
});

test('a challenge can be forked, and judges the new pane', async ({ page }) => {
  await openUnderTest(page, 'robots', ROOM);
  await button(page, 'Write an entry').click();
  await expect(button(page, 'Edit my entry')).toBeVisible();
  await button(page, 'Fork').click();
  await expect(page.getByTestId('pane')).toHaveCount(2);
  await setNumber(page, 'Robots', 9);
  await expect(page.getByText('it changes robots from 2 to 9')).toBeVisible();
});

test('on a phone, Write an entry brings the editor into view', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await openUnderTest(page, 'robots', ROOM);
  await button(page, 'Write an entry').click();
  await expect(editor(page)).toBeFocused();
  await expect(editor(page).getByText('My entry')).toBeInViewport();
});

test('a challenge is handed out without the entry or the seed on show', async ({ page }) => {
  await openUnderTest(page, 'robots', ROOM);
  await button(page, 'Write an entry').click();
  await expect(editor(page)).toContainText('My entry');
  await button(page, 'New seed').click();

  const saved = JSON.parse((await fileFrom(page, 'Save', 'Save the challenge')).bytes.toString());
  const html = (await fileFrom(page, 'Share', 'Export as one HTML file')).bytes.toString();
  const exported = JSON.parse(/id="work">(.*?)<\/script>/s.exec(html)?.[1] ?? '');
  for (const file of [saved, exported]) {
    expect(file).toMatchObject({ seed: 7, params: { strategy: 'standard', robots: 2 } });
    expect(file.challenge).toEqual(TERMS);
    expect(file.programs).toBeUndefined();
  }
});

test("a model's challenge is set in the page, and entered from the exported file with no network", async ({
  page,
  context,
}) => {
  const counter = `const rate = slider(1, 0, 9, 1);
const start = slider(0, 0, 9, 1);
const world = grid({ width: 2, height: 2 });
let total = 0;
export function setup() { total = start; }
export function step() { total += rate; }
export const metrics = { total: () => total };`;
  await openUnderTest(page, 'models', { programs: { counter } });
  await button(page, 'Save').click();
  await button(page, 'Make a challenge').click();
  await dialog(page).getByRole('checkbox', { name: 'Rate' }).check();
  await dialog(page).getByLabel('Step limit').fill('10');
  await button(page, 'Set the challenge').click();
  await expect(button(page, 'Practise')).toBeVisible();
  const path = test.info().outputPath('challenge.html');
  writeFileSync(path, (await fileFrom(page, 'Share', 'Export as one HTML file')).bytes);

  await context.setOffline(true);
  const student = await context.newPage();
  await student.goto(pathToFileURL(path).href);
  await student.getByRole('textbox', { name: 'Rate', exact: true }).fill('3');
  await student.keyboard.press('Enter');
  await button(student, 'Practise').click();
  await expect(row(student, 'As given').getByRole('cell').nth(2)).toHaveText('10');
  await expect(row(student, 'Your entry').getByRole('cell').nth(2)).toHaveText('30');
});
