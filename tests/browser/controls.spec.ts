import type { Locator, Page } from '@playwright/test';
import {
  button,
  expect,
  openFile,
  openLab,
  openScenario,
  openUnderTest,
  pause,
  play,
  readout,
  test,
  tickOf,
  waitForTick,
} from './support/index.ts';

const HUNT = { params: { width: 80, height: 60, termites: 160, predators: 5 } };

const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const slider = (page: Page, name: string) => page.getByRole('slider', { name, exact: true });

async function pausedHunt(page: Page) {
  await openUnderTest(page, 'termites', HUNT);
  await waitForTick(page, 60);
  await pause(page);
  await expect(page.getByTestId('hash')).toBeAttached();
  return tickOf(page);
}

async function pointOn(control: Locator, share: number) {
  await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width * share, y: y + height / 2 };
}

async function thumbOf(control: Locator) {
  const share = await control.evaluate(
    ({ value, min, max, clientWidth }: HTMLInputElement) =>
      (7 + ((value - min) / (max - min)) * (clientWidth - 14)) / clientWidth,
  );
  return pointOn(control, share);
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  /** A finger that lands on a point, travels and lifts, as the browser's own input. */
  async function swipe(page: Page, from: { x: number; y: number }, across: number, down: number) {
    const input = await page.context().newCDPSession(page);
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    for (let part = 1; part <= 20; part++) {
      const point = { x: from.x + (across * part) / 20, y: from.y + (down * part) / 20 };
      await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  for (const name of ['Width', 'Termites', 'Timeline', 'Steps a second']) {
    test(`a scroll that starts on ${name} moves the page and nothing else`, async ({ page }) => {
      const tick = await pausedHunt(page);
      const hash = await page.getByTestId('hash').innerText();
      const control = slider(page, name);
      const value = await control.inputValue();
      const from = await pointOn(control, 0.2);
      await swipe(page, from, 12, -120);
      await expect.poll(async () => (await control.boundingBox()).y).toBeLessThan(from.y - 60);
      await expect(control).toHaveValue(value);
      expect(await tickOf(page)).toBe(tick);
      await expect(page.getByTestId('hash')).toHaveText(hash);
      await control.press('ArrowLeft');
      await expect(control).not.toHaveValue(value);
    });
  }

  test('a slide along a slider moves it, as one undo, and so does a tap', async ({ page }) => {
    const tick = await pausedHunt(page);
    const hatch = slider(page, 'Hatch probability');
    await swipe(page, await thumbOf(hatch), 370, 10);
    await expect(box(page, 'Hatch probability')).toHaveValue('1');
    await page.keyboard.press('Control+z');
    await expect(box(page, 'Hatch probability')).toHaveValue('0');
    const middle = await pointOn(hatch, 0.5);
    await page.touchscreen.tap(middle.x, middle.y);
    await expect(box(page, 'Hatch probability')).toHaveValue('0.5');
    expect(await tickOf(page)).toBe(tick);

    await swipe(page, await thumbOf(slider(page, 'Width')), -200, 0);
    await expect(box(page, 'Width')).toHaveValue('5');
    await expect.poll(() => tickOf(page)).toBe(0);
  });
});

test('Width dragged away and back restarts nothing, and its box still follows', async ({
  page,
}) => {
  const tick = await pausedHunt(page);
  const { x, y } = await thumbOf(slider(page, 'Width'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 80, { steps: 4 });
  await expect(box(page, 'Width')).not.toHaveValue('80');
  await page.mouse.move(x, y + 80, { steps: 4 });
  await page.mouse.up();
  expect(await tickOf(page)).toBe(tick);
  await box(page, 'Width').fill('33');
  await page.keyboard.press('Enter');
  await expect.poll(() => tickOf(page)).toBe(0);
  await expect(box(page, 'Width')).toHaveValue('33');
});

test('Ctrl+Z in a box takes back what is being typed, and then what was entered', async ({
  page,
}) => {
  await pausedHunt(page);
  const alive = await readout(page, 'alive');
  const termites = box(page, 'Termites');
  await expect(termites).toHaveValue(String(alive));
  await termites.selectText();
  await page.keyboard.type('300\n');
  await expect.poll(() => readout(page, 'alive')).toBe(300);
  await page.keyboard.type('7');
  await page.keyboard.press('Control+z');
  await expect(termites).toHaveValue('300');
  expect(await readout(page, 'alive')).toBe(300);
  await page.keyboard.press('Control+z');
  await expect(termites).toHaveValue(String(alive));
  await expect.poll(() => readout(page, 'alive')).toBe(alive);
  // Had leaving the box made an edit, there would be nothing to redo.
  await termites.blur();
  await page.keyboard.press('Control+y');
  await expect.poll(() => readout(page, 'alive')).toBe(300);
});

test('the living number follows the run, and waits while it is typed over', async ({ page }) => {
  await openUnderTest(page, 'termites', { params: { termites: 10, hatchProbability: 1 } });
  await play(page);
  const termites = box(page, 'Termites');
  await expect.poll(async () => Number(await termites.inputValue())).toBeGreaterThan(20);
  await termites.click({ clickCount: 3 });
  await waitForTick(page, (await tickOf(page)) + 50);
  await page.keyboard.type('5000');
  await expect(termites).toHaveValue('5000');
  await page.keyboard.press('Enter');
  await expect.poll(async () => Number(await termites.inputValue())).toBeGreaterThan(5000);
  await pause(page);
  await expect
    .poll(async () => (await readout(page, 'alive')) - Number(await termites.inputValue()))
    .toBe(0);
});

test('an error goes when the mended file is taken', async ({ page }) => {
  await openLab(page, 'swarm');
  await openScenario(page, { lab: 'robots', params: { robots: -1 } });
  await expect(page.getByRole('alert')).toContainText('robots: expected a whole number');
  await openFile(page, 'scenario.json', '{ "lab": "robots", ');
  await expect(page.getByRole('alert')).not.toContainText('whole number');
  await openScenario(page, { lab: 'robots', title: 'Mended' });
  await expect(page.getByTestId('title')).toHaveText('Mended');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test("a broken link's error outlasts the opening scene, and goes with the mended link", async ({
  page,
}) => {
  const link = await embedAddress(page, 'termites', HUNT, []);
  const fragment = link.slice(link.indexOf('#'));
  await page.goto('about:blank');
  await page.goto(`./${fragment.slice(0, -3)}`);
  await expect(page.getByTestId('tick')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goto(`./${fragment}`);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

/** The address in the iframe that Share offers, with these sliders ticked. */
async function embedAddress(page: Page, lab: string, scenario: object, sliders: string[]) {
  await openUnderTest(page, lab, scenario);
  await pause(page);
  await button(page, 'Share').click();
  for (const name of sliders) await page.getByRole('checkbox', { name, exact: true }).check();
  const snippet = await page.getByRole('textbox', { name: /snippet/i }).inputValue();
  return /src="([^"]*)"/.exec(snippet)[1];
}

test('embedded sliders say whose they are', async ({ page }) => {
  const names = [
    'Swarm 1, queen speed',
    'Swarm 1, drone speed',
    'Swarm 2, queen speed',
    'Swarm 2, drone speed',
  ];
  const elements = [{ kind: 'swarm' }, { kind: 'swarm', drone: { speed: 4 } }];
  await page.goto(await embedAddress(page, 'swarm', { params: { elements } }, names));
  await expect(page.locator('.shown-sliders .field-label')).toHaveText(names);
  await expect(box(page, 'Swarm 2, drone speed')).toHaveValue('4');
});

test('an embedded Termites slider shows the living number', async ({ page }) => {
  const params = { termites: 10, hatchProbability: 1 };
  await page.goto(await embedAddress(page, 'termites', { params }, ['Termites']));
  await play(page);
  await waitForTick(page, 40);
  await pause(page);
  await expect
    .poll(async () => Number(await box(page, 'Termites').inputValue()) - (await tickOf(page)))
    .toBe(10);
});
