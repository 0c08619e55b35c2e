import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { fileFrom, setNumber } from './filesSupport.ts';
import { expectNoViolation } from './support/axe.ts';
import {
  button,
  downloaded,
  expect,
  openFile,
  openLab,
  openScenario,
  openUnderTest,
  test,
} from './support/index.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const PHONE = { width: 375, height: 667 };

const panel = (page: Page) => page.getByRole('complementary', { name: 'Lesson' });
const box = (page: Page, name: string) => panel(page).getByRole('textbox', { name, exact: true });
const heading = (page: Page) => panel(page).getByRole('heading', { level: 3 });
const tick = (page: Page) => page.getByTestId('tick');
const verdict = (page: Page) => page.getByTestId('verdict');
const radio = (page: Page, name: string) => panel(page).getByRole('radio', { name, exact: true });

/** Presses Tab until the focus is there, which fails if the keyboard cannot reach it. */
async function tabTo(page: Page, target: Locator, key = 'Tab') {
  await expect(target).toBeAttached();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

async function pressOn(page: Page, name: string, key?: string) {
  await tabTo(page, button(page, name), key);
  await page.keyboard.press('Enter');
}

async function typeIn(page: Page, target: Locator, text: string) {
  await tabTo(page, target);
  await page.keyboard.press('Control+A');
  await page.keyboard.type(text);
}

async function writeLesson(page: Page) {
  await openUnderTest(page, 'robots', { speed: 400, params: { width: 10, height: 10 } });
  await button(page, 'Save').click();
  await button(page, 'Write a lesson').click();
  await box(page, 'Title of the lesson').fill('Teams of robots');
  await box(page, 'Title of the step').fill('Guess');
  await box(page, 'Text, in Markdown').fill('One robot is **slow**.');
  await radio(page, 'Prediction').check();
  await box(page, 'What to ask').fill('Will four be faster?');
  await radio(page, 'Choice').check();
  await box(page, 'Choices, one a line').fill('No\nYes\n');

  await button(page, 'Add a step').click();
  await box(page, 'Title of the step').fill('Explain');
  await radio(page, 'Answer').check();
  await expectNoViolation(page);
  await box(page, 'What to ask').fill('Why?');

  await button(page, 'Add a step').click();
  await box(page, 'Title of the step').fill('Hurry');
  await button(page, 'Move the step up').click();
  await setNumber(page, 'Width', 12);
  await button(page, 'Take the present world').click();
  await panel(page).getByRole('combobox', { name: 'Control to show' }).selectOption('Robots');
  await button(page, 'Show it').click();
  await button(page, 'Set a goal').click();
  await setNumber(page, 'Target', 80);
  await setNumber(page, 'Step of the goal', 200);

  await button(page, 'Add a step').click();
  await button(page, 'Remove the step').click();
  await button(page, 'Dismiss').click();
}

test('a lesson is written in the page, done by keyboard on a phone from the HTML file, and marked @chromium', async ({
  page,
  browser,
}) => {
  await writeLesson(page);
  await page.reload();
  const steps = panel(page).getByRole('list', { name: 'Steps' }).getByRole('button');
  await expect(steps).toHaveText([/^1\. Guess/, /^2\. Hurry/, /^3\. Explain/]);
  await steps.nth(1).click();
  await button(page, 'Preview').click();
  await expect(heading(page)).toHaveText('Hurry');
  await box(page, 'Robots').fill('9');
  await box(page, 'Robots').press('Enter');
  await button(page, 'Back to writing').click();
  await button(page, 'Try the goal').click();
  await expect(panel(page)).toContainText(/Left alone, it is not met.*The present run is met/);
  await expectNoViolation(page);
  const path = test.info().outputPath('lesson.html');
  const exported = (await fileFrom(page, 'Share', 'Export as one HTML file')).bytes;
  writeFileSync(path, exported);
  expect(exported.toString(), "the teacher's solution").not.toMatch(/robots\\?": ?9\b/);

  const phone = await browser.newContext({ viewport: PHONE, hasTouch: true, isMobile: true });
  const student = await phone.newPage();
  await student.goto(pathToFileURL(path).href);
  await expect(heading(student)).toHaveText('Guess');
  await tabTo(student, radio(student, 'No'));
  await student.keyboard.press('ArrowDown');
  await pressOn(student, 'Fix it and go on');
  await expect(heading(student)).toHaveText('Hurry');
  await expect(heading(student)).toBeFocused();
  await pressOn(student, 'Check this run');
  await expect(verdict(student)).toHaveText(/^Not met at step 200/);
  await tabTo(student, box(student, 'Robots'), 'Shift+Tab');
  await typeIn(student, box(student, 'Robots'), '6\n');
  await pressOn(student, 'Play');
  await expect(verdict(student)).toHaveText(/^Met at step/);
  for (const part of [student.locator('.worlds'), button(student, 'Play')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await student.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect((await student.locator('.worlds').boundingBox()).height).toBeGreaterThan(PHONE.height / 4);
  await expectNoViolation(student);

  await pressOn(student, 'Go on', 'Shift+Tab');
  await typeIn(student, box(student, 'Why?'), '=They share the floor');
  await student.reload();
  await expect(box(student, 'Why?')).toHaveValue('=They share the floor');
  await pressOn(student, 'Hand in');
  await typeIn(student, student.getByRole('textbox', { name: 'Your name' }), 'Student Å');
  await expect(student.getByRole('dialog')).toContainText('every goal is met');
  await expectNoViolation(student);
  const handIn = await downloaded(student, () => pressOn(student, 'Save my answers'));
  await phone.close();

  await button(page, 'Mark hand-ins').click();
  await page.getByTestId('class-files').setInputFiles([
    { name: handIn.name, mimeType: 'application/json', buffer: handIn.bytes },
    { name: 'wrong.json', mimeType: 'application/json', buffer: Buffer.from('{') },
  ]);
  await expect(page.getByRole('dialog')).toContainText('1 hand-in marked, 1 refused');
  await expectNoViolation(page);
  const marks = await downloaded(page, () => button(page, 'Save CSV').click());
  expect([...csvParse(new TextDecoder().decode(marks.bytes))]).toMatchObject([
    {
      name: 'Student Å',
      status: 'ok',
      goalsMet: '1',
      '1. Guess (prediction)': 'Yes',
      '2. Hurry (goal)': expect.stringMatching(/^met at step/),
      '3. Explain (answer)': '"=They share the floor"',
    },
    { file: 'wrong.json', status: 'refused' },
  ]);
});

test('a set-up leaves out a program that it does not run, unless asked', async ({ page }) => {
  const answer =
    "export const lab = 'robots'; export function step(robot) { robot.direction = 4321; }";
  await openUnderTest(page, 'robots', { programs: { answer } });
  await button(page, 'Save').click();
  await button(page, 'Write a lesson').click();
  const everything = panel(page).getByRole('checkbox', { name: /programs that it does not run/ });
  await expect(everything).not.toBeChecked();
  const saved = async () =>
    (await downloaded(page, () => button(page, 'Save the lesson').click())).bytes.toString();
  expect(await saved()).not.toContain('direction = 4321');
  await everything.check();
  await button(page, 'Take the present world').click();
  expect(await saved()).toContain('direction = 4321');
});

const LESSON = {
  lab: 'robots',
  title: 'Rooms',
  seed: 3,
  lesson: {
    steps: [
      { title: 'Guess', question: { prompt: 'How long?', type: 'number', prediction: true } },
      { title: 'Look', controls: ['robots'], lock: true, question: { prompt: 'What happens?' } },
      { title: 'Elsewhere', setup: { params: { robots: 7 } } },
    ],
  },
};

async function openLesson(page: Page, lesson: object = LESSON) {
  await openLab(page, 'robots');
  await openScenario(page, lesson);
  await expect(heading(page)).toBeVisible();
}

async function predict(page: Page) {
  await box(page, 'How long?').fill('900');
  await button(page, 'Fix it and go on').click();
  await expect(heading(page)).toHaveText('Look');
}

async function pressKeys(page: Page, ...keys: string[]) {
  await heading(page).focus();
  for (const key of keys) await page.keyboard.press(key);
}

test('the world waits for a prediction, which then stays fixed', async ({ page }) => {
  await openLesson(page);
  await pressKeys(page, 'Space', '.', 'r');
  await expect(page.getByRole('alert')).toContainText('Make your prediction first');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(tick(page)).toHaveText('0');
  await button(page, 'Export').click();
  await button(page, 'Save MP4').click();
  await expect(page.getByRole('dialog')).toContainText('Make your prediction first');
  await page.keyboard.press('Escape');
  await box(page, 'How long?').fill('1,250');
  await button(page, 'Fix it and go on').click();
  await expect(page.getByRole('alert')).toContainText('could mean 1250 or 1.25');
  await expectNoViolation(page);
  await predict(page);
  await page.reload();
  await button(page, 'Previous step').click();
  await expect(box(page, 'How long?')).toHaveValue('900');
  await expect(box(page, 'How long?')).not.toBeEditable();
});

test('on a phone, Code opens clear of the lesson’s sheet', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openLesson(page, { ...LESSON, lesson: { steps: [{ title: 'Read' }] } });
  await button(page, 'Code').click();
  await expect(page.getByRole('region', { name: 'Code' })).toBeInViewport({ ratio: 0.95 });
});

test('a lock holds for keys, buttons, tools and code, and ends with its step', async ({ page }) => {
  await openLesson(page);
  await predict(page);
  const seed = page.getByRole('textbox', { name: 'Seed' });
  const capacity = page.getByRole('textbox', { name: 'Capacity' });
  for (const locked of [seed, capacity, button(page, 'Fork'), button(page, 'New seed')])
    await expect(locked).toBeDisabled();
  await pressKeys(page, 'n', '2', '.');
  await expect(tick(page)).toHaveText('1');
  await expect(seed).toHaveValue('3');
  await expect(button(page, 'Pan and inspect')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Present').click();
  await expect(page.locator('.shown').getByRole('textbox', { name: 'Capacity' })).toBeDisabled();
  await button(page, 'Present').click();
  await button(page, 'Code').click();
  await button(page, 'Make my own').click();
  await expect(page.getByRole('alert')).toContainText('locks the code');

  await button(page, 'Go on').click();
  await expect(capacity).toBeEnabled();
  await pressKeys(page, 'n');
  await expect(seed).not.toHaveValue('3');
});

test('answers and their runs outlast a reload, another lab and opening the lesson again', async ({
  page,
}) => {
  await openLesson(page);
  await predict(page);
  await box(page, 'Robots').fill('4');
  await box(page, 'Robots').press('Enter');
  await pressKeys(page, '.', '.', '.');
  await box(page, 'What happens?').fill('They bounce');
  await button(page, 'Reset the world').click();
  await expect(box(page, 'Robots')).toHaveValue('1');

  async function expectKept() {
    await expect(box(page, 'What happens?')).toHaveValue('They bounce');
    await button(page, 'Show its run, at step 3').click();
    await expect(tick(page)).toHaveText('3');
    await expect(box(page, 'Robots')).toHaveValue('4');
  }
  await page.reload();
  await expectKept();
  await page.getByRole('link', { name: 'Termites' }).click();
  await expect(panel(page)).toBeHidden();
  await page.getByRole('link', { name: 'Robots' }).click();
  await expectKept();
  await openScenario(page, { lab: 'robots' });
  await expect(panel(page)).toBeHidden();
  await openScenario(page, LESSON);
  await expectKept();
});

test('without storage the page says so, and a hand-in brings the answers back', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await openLesson(page);
  await predict(page);
  await box(page, 'What happens?').fill('They bounce');
  await expect(panel(page)).toContainText('not keeping your answers');
  await button(page, 'Hand in').click();
  await button(page, 'Save my answers').click();
  await expect(page.getByRole('dialog')).toContainText('Type your name first');
  await page.getByRole('textbox', { name: 'Your name' }).fill('A');
  const { name, bytes } = await downloaded(page, () => button(page, 'Save my answers').click());

  await page.reload();
  await expect(box(page, 'How long?')).toHaveValue('');
  await openFile(page, name, bytes);
  await expect(panel(page)).toContainText('Handed in by A');
  await expectNoViolation(page);
  await button(page, 'Go on with these answers').click();
  await button(page, 'Go on').click();
  await expect(box(page, 'What happens?')).toHaveValue('They bounce');
});

test('the printed report has the answers and their figures, and nothing of the page @chromium', async ({
  page,
}) => {
  await page.addInitScript(
    () => (window.print = () => void (document.body.dataset.printed = 'yes')),
  );
  await openLesson(page);
  await predict(page);
  await pressKeys(page, '.', '.');
  await box(page, 'What happens?').fill('They <b>bounce</b>');
  await button(page, 'Hand in').click();
  await button(page, 'Print a report').click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', 'yes');
  await page.emulateMedia({ media: 'print' });
  const report = page.locator('.lesson-report');
  await expect(report.getByText('They <b>bounce</b>')).toBeVisible();
  await expect(report).toContainText('Seed 3, step 2');
  const widths = await report
    .locator('img')
    .evaluateAll((images) => images.map((image) => image.naturalWidth > 100));
  expect(widths).toEqual([true, true]);
  await expect(tick(page)).toBeHidden();
  await expectNoViolation(page);
});

test("a lesson's text runs no HTML and fetches nothing", async ({ page, baseURL }) => {
  const text = `<img src="${baseURL}html.png" onerror="alert(1)">\n\n![A picture](${baseURL}markdown.png) [script](javascript:alert(1)) [notes](${baseURL}notes) **bold**`;
  await openLesson(page, { lab: 'robots', lesson: { steps: [{ text }] } });
  await expect(panel(page)).toContainText('<img src=');
  await expect(panel(page).locator('strong')).toHaveText('bold');
  await expect(panel(page).locator('img')).toHaveCount(0);
  await expect(panel(page).getByRole('link')).toHaveText(['notes']);
});

test('in a lesson, How it works gives the rules but not the findings', async ({ page }) => {
  const section = (name: string) => page.getByRole('heading', { name, exact: true });
  await openLab(page, 'robots');
  await button(page, 'How it works').click();
  await expect(section('What to notice')).toBeAttached();
  await openScenario(page, LESSON);
  await expect(section('What to notice')).not.toBeAttached();
  await expect(section('The rules')).toBeAttached();
  await expect(section('Things to try')).toBeAttached();
});

test('a step that asks for the rule hides it, until the next step', async ({ page }) => {
  const rule = page.getByText('Goes straight, and turns at random when it bumps.');
  await openLab(page, 'robots');
  await button(page, 'How it works').click();
  await expect(rule).toBeAttached();
  await openFile(page, 'scenarios/lessons/lesson-robots.json');
  await expect(heading(page)).toHaveText('One robot, one rule');
  await pressKeys(page, 'c');
  await expect(rule).toHaveCount(0);
  for (const name of ['How it works', 'Code']) await expect(button(page, name)).toBeDisabled();
  await button(page, 'Go on').click();
  await button(page, 'How it works').click();
  await expect(rule).toHaveCount(2);
});

test('the gallery has the five lessons', async ({ page }) => {
  await openLab(page, 'swarm');
  await button(page, 'Gallery').click();
  await page.getByRole('radio', { name: 'Lessons' }).check();
  await expect(page.locator('.gallery-card')).toHaveCount(5);
  await button(page, 'Write a model of an epidemic').click();
  await expect(heading(page)).toHaveText('Read a model');
  await expectNoViolation(page);
});
