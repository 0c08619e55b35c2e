import type { Page } from '@playwright/test';
import { COLONY, fileFrom, setNumber, standing, startOn } from './filesSupport.ts';
import { expectNoViolation } from './support/axe.ts';
import { button, expect, openUnderTest, readout, test, tickOf } from './support/index.ts';

const chart = (page: Page) => page.locator('.chart');
const chooseChart = (page: Page, label: string) =>
  page.getByRole('combobox', { name: 'Chart', exact: true }).selectOption({ label });

async function typeStep(page: Page, text: string, how: string) {
  await button(page, 'Go to').click();
  await expect(page.getByRole('textbox', { name: 'Step number' })).toBeFocused();
  await page.keyboard.type(text);
  await button(page, how).click();
}

test('going to a step, and playing until it at any speed, come to the same world', async ({
  page,
}) => {
  await startOn(page, COLONY);
  await typeStep(page, '333', 'Go there');
  await expect(page.getByTestId('tick')).toHaveText('333');
  const there = await standing(page);
  for (const speed of ['ArrowRight', 'End']) {
    await page.getByRole('slider', { name: 'Steps a second' }).press(speed);
    await typeStep(page, '100', 'Go there');
    await typeStep(page, '333', 'Play until it');
    await expect.poll(() => standing(page)).toEqual(there);
    await expect(button(page, 'Play')).toBeVisible();
  }
  await button(page, 'Play').click();
  await expect.poll(() => tickOf(page)).toBeGreaterThan(333);
});

test('a step that is no step is refused, and the run stays', async ({ page }) => {
  await startOn(page, COLONY);
  const before = await standing(page);
  for (const text of ['soon', '-4', '2.5']) {
    await typeStep(page, text, 'Go there');
    await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
    await expectNoViolation(page);
    await page.keyboard.press('Escape');
  }
  expect(await standing(page)).toEqual(before);
});

test('the chart is resized by pointer and keys, and keeps its height', async ({ page }) => {
  await startOn(page, COLONY);
  const height = async () => Math.round((await chart(page).boundingBox())!.height);
  const before = await height();
  const edge = page.getByRole('separator', { name: 'Height of the chart' });
  const { x, y, width } = (await edge.boundingBox())!;
  await page.mouse.move(x + width / 2, y + 4);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 4 - 150);
  await page.mouse.up();
  await expect.poll(height).toBe(before + 150);
  await edge.press('ArrowDown');
  await expect.poll(height).toBe(before + 150 - 18);
  await page.reload();
  await expect.poll(height).toBe(before + 150 - 18);
});

test('each kind of chart is drawn and exported, on either scale and with a fork', async ({
  page,
}) => {
  await startOn(page, COLONY);
  await button(page, 'Fork').click();
  const pictures = new Set<string>();
  const drawn = () =>
    chart(page)
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const kinds = {
    Piles: 'Step',
    'Histogram: Pile sizes (chips)': 'How many',
    'One metric against another': 'Termites alive',
  };
  for (const [label, axis] of Object.entries(kinds)) {
    await chooseChart(page, label);
    for (const log of [false, true]) {
      await page.getByRole('checkbox', { name: 'Log scale' }).setChecked(log);
      await expect.poll(async () => pictures.has(await drawn())).toBe(false);
      const figure = (await fileFrom(page, 'Export', 'Figure as SVG')).bytes.toString();
      expect(figure).toContain(axis);
      expect(figure).not.toContain('NaN');
      pictures.add(await drawn());
    }
  }
  await expectNoViolation(page);
});

test('How it works stays beside the world while it is played, and follows the lab', async ({
  page,
}) => {
  await startOn(page, COLONY);
  const text = page.getByRole('complementary', { name: 'How it works' });
  await button(page, 'How it works').click();
  await expect(text).toContainText('wood chips');
  await setNumber(page, 'Predators', 3);
  await button(page, 'Step').click();
  await expect.poll(() => readout(page, 'hunting')).toBe(3);
  await page.getByRole('link', { name: 'Robots' }).click();
  await expect(text.getByRole('heading').first()).toHaveText(/Robot/);
  await button(page, 'Close How it works').click();
  await expect(text).toBeHidden();
});

test('a presentation shows what was chosen, edits the run, and ends with Esc', async ({ page }) => {
  await startOn(page, COLONY);
  await button(page, 'Present').click();
  await expect(page.getByRole('link', { name: 'Robots' })).toBeHidden();
  await button(page, 'Choose what to show').click();
  const controls = page.getByRole('group', { name: 'Controls to show' });
  await controls.getByRole('checkbox', { name: 'Termites' }).uncheck();
  await controls.getByRole('checkbox', { name: 'Rule' }).check();
  await page.getByRole('checkbox', { name: 'Predators hunting' }).check();
  await page.getByRole('checkbox', { name: 'The chart' }).uncheck();
  await expectNoViolation(page);
  await button(page, 'Close').click();
  await expect(page.getByRole('slider', { name: 'Termites' })).toBeHidden();
  await expect(page.getByRole('radiogroup', { name: 'Rule' })).toBeVisible();
  await expect(chart(page)).toBeHidden();
  await setNumber(page, 'Predators', 2);
  await expect.poll(() => readout(page, 'hunting')).toBe(2);
  await expectNoViolation(page);

  await button(page, 'Step').focus();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('link', { name: 'Robots' })).toBeVisible();
  await page.reload();
  await button(page, 'Present').click();
  await expect(page.getByRole('radiogroup', { name: 'Rule' })).toBeVisible();
  await expect(chart(page)).toBeHidden();
});

test("a presentation has a model's action buttons, and keeps the world large beside the editor", async ({
  page,
}) => {
  const counter = `const world = grid({ width: 2, height: 2 });
let total = 0;
export function step() {}
export const actions = { addTen() { total += 10; } };
export const metrics = { total: () => total };`;
  await openUnderTest(page, 'models', { programs: { counter } });
  await button(page, 'Code').click();
  await button(page, 'Present').click();
  await page.locator('.shown').getByRole('button', { name: 'Add ten' }).click();
  await expect.poll(() => readout(page, 'total')).toBe(10);
  const [code, stage] = await Promise.all(
    ['.code-area', '.stage-area'].map((part) => page.locator(part).boundingBox()),
  );
  expect(stage?.height).toBeGreaterThan(0.6 * (code?.height ?? Infinity));
  await expectNoViolation(page);
});
