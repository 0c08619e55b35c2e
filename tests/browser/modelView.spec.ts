import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { SHAPES } from '../../src/programs/program.ts';
import { expectStanding, fileFrom, standing, startOn } from './filesSupport.ts';
import { SMALL_SCENES, worldBox } from './scenes.ts';
import { expectNoViolation } from './support/axe.ts';
import {
  button,
  expect,
  openLab,
  openUnderTest,
  play,
  test,
  waitForTick,
} from './support/index.ts';

const legend = (page: Page) => page.getByRole('group', { name: 'Legend' });

async function openModel(page: Page, source: string, params = {}) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openUnderTest(page, 'models', { programs: { model: source }, params });
}

/** The exported picture, as the channels at a point of a world of this size, with y up. */
async function picture(page: Page, width: number, height: number) {
  const png = decode((await fileFrom(page, 'Export', 'Save PNG')).bytes);
  return (x: number, y: number) => {
    const [column, row] = [(x / width) * png.width, (1 - y / height) * png.height].map(Math.floor);
    const at = (row * png.width + column) * png.channels;
    return Array.from(png.data.subarray(at, at + 3));
  };
}

const ZOO = `
const crowd = slider(0, 0, 5000, 1);
const striped = toggle(false);
const world = grid({ width: 140, height: 80, wrap: true });
const things = agents();
const NAMES = ${JSON.stringify(SHAPES)};
export function setup() {
  things.create(NAMES.length + crowd, (thing, index) => {
    thing.moveTo(index < NAMES.length ? 10 * index : 100, index < NAMES.length ? 20 : 40);
    thing.heading = 90;
  });
}
export function step() {}
export const colors = { world: (cell) => (striped && cell.y >= 60 ? 'blue' : 'black'), things: () => 'red' };
export const shapes = { things: (thing) => NAMES[thing.id % NAMES.length] };
export const sizes = { things: () => 2.8 };
`;

const [RED, BLACK, BLUE] = [
  [255, 0, 0],
  [0, 0, 0],
  [0, 0, 255],
];

for (const crowd of [0, 3000]) {
  for (const striped of [false, true]) {
    test(`shapes are drawn true beside a crowd of ${crowd}, on ${striped ? 'cells' : 'a plain ground'}`, async ({
      page,
    }) => {
      await openModel(page, ZOO, { crowd, striped });
      const at = await picture(page, 140, 80);
      const covers = (dx: number, dy: number) =>
        SHAPES.filter((_, index) => {
          const [red, green] = at((10 * index + dx + 140) % 140, 20 + dy);
          return red - green > 128;
        });
      expect(covers(0, 0)).toEqual(SHAPES);
      expect(covers(1.2, 1.2)).toEqual(['square']);
      expect(covers(0.8, 0.8)).toEqual(['circle', 'square']);
      // Behind an arrow that points east there is a notch. The circle shows across the edge.
      expect(covers(-1, 0)).toEqual(expect.arrayContaining(['circle', 'triangle', 'cross']));
      expect(covers(-1, 0)).not.toContain('arrow');
      expect([at(20, 20), at(70, 5), at(70, 75)]).toEqual([RED, BLACK, striped ? BLUE : BLACK]);
    });
  }
}

test('the tab opens on a moving model, and another opens from the library with its notes', async ({
  page,
}) => {
  await openLab(page, 'models');
  await expect(page.getByTestId('title')).toHaveText('Flocking');
  await waitForTick(page, 3);
  await expect(legend(page)).toContainText('Birds');
  await button(page, 'How it works').click();
  await button(page, 'Library').click();
  const cards = page.getByRole('dialog').getByRole('listitem');
  await expect(cards).toHaveCount(
    readdirSync(new URL('../../scenarios/models', import.meta.url)).length,
  );
  await expectNoViolation(page);
  await button(page, 'Wolves and sheep').click();
  await expect(legend(page)).toContainText('Wolves');
  const notes = page.getByRole('complementary');
  await expect(notes.getByRole('heading').first()).toHaveText('Wolves and sheep');
  await expect(notes.getByRole('heading', { name: 'Things to try' })).toBeVisible();
});

test('a look that goes wrong is named, and the model runs on', async ({ page }) => {
  await openModel(page, ZOO.replace('() => 2.8', '() => [2.8][tick]'));
  await play(page);
  await expect(legend(page)).toContainText(/sizes\.things went wrong.*Line 16/);
  await waitForTick(page, 10);
  await expectNoViolation(page);
});

test('notes fetch no image and run no script', async ({ page }) => {
  await openModel(
    page,
    `${ZOO}/*\n## Notes\n![a cat](icon.svg) <img src="icon.svg"> [go](javascript:void(0))\n*/`,
  );
  await button(page, 'How it works').click();
  const notes = page.getByRole('complementary');
  await expect(notes).toContainText('a cat <img src="icon.svg"> go');
  await expect(notes.locator('img, [href^="javascript:void"]')).toHaveCount(0);
});

test('by keyboard, a cell is painted and an agent added, inspected and removed', async ({
  page,
}) => {
  const { keyboard } = page;
  await openModel(page, SMALL_SCENES.models.programs.pasture, { flock: 0 });
  const world = page.getByRole('application');
  const inspector = page.getByRole('region', { name: 'Inspector' });
  await world.press('2');
  await page.getByRole('combobox', { name: 'Field' }).selectOption('soil');
  await page.getByRole('combobox', { name: 'Value' }).selectOption('Other…');
  await page.getByRole('textbox', { name: 'Other value' }).fill('clay');
  await keyboard.press('Enter');
  await expectNoViolation(page);
  await world.press('ArrowUp');
  for (const key of ['Enter', '3', 'Enter', '1', 'Enter']) await keyboard.press(key);
  await expect(inspector).toContainText(/Sheep: id 2.*cell\.soil.?clay/);
  await expectNoViolation(page);
  for (const key of ['5', 'Enter']) await keyboard.press(key);
  await expect(inspector).not.toContainText('clay');
  await keyboard.press('Control+z');
  await expect(inspector).toContainText('clay');
});

test('Follow keeps an agent in the middle while others die, and says when it has died', async ({
  page,
}) => {
  await openModel(
    page,
    `const world = grid({ width: 60, height: 60 });
    const ants = agents();
    export function setup() { ants.create(2, (ant, index) => ant.moveTo(index ? 30 : 5, 30)); }
    export function step() {
      if (tick === 0) ants[0].die();
      ants[0].x += 5;
      if (tick === 2) ants[0].die();
    }
    export const sizes = { ants: () => 3 };`,
  );
  const inspector = page.getByRole('region', { name: 'Inspector' });
  const { x, y } = await worldBox(page);
  await page.mouse.click(x, y);
  await button(page, 'Follow').click();
  for (const place of ['35.00', '40.00']) {
    await button(page, 'Step').click();
    await expect(inspector).toContainText(`${place}, 30.00`);
  }
  await page.mouse.click(x, y);
  await expect(inspector).toContainText('Ants: id 1');
  await button(page, 'Step').click();
  await expect(inspector).toContainText('It has died');
});

test('an action is a button, and one undo', async ({ page }) => {
  await startOn(page, SMALL_SCENES.models);
  await expect(page.getByText('How far a sheep walks in a step.')).toBeVisible();
  const before = await standing(page);
  await button(page, 'Shear').click();
  await expect.poll(() => standing(page)).not.toEqual(before);
  await button(page, 'Undo').click();
  await expectStanding(page, before);
});

test(
  'a video of two panes with trails leaves the run as it was',
  { tag: '@chromium' },
  async ({ page }) => {
    await startOn(page, SMALL_SCENES.models);
    await page.getByLabel('Trails', { exact: true }).click();
    await page.getByRole('combobox', { name: 'Colour by' }).selectOption('Sheep: fed');
    await expect(legend(page)).toContainText('fed 0');
    await button(page, 'Fork').click();
    const before = await standing(page);
    const { bytes } = await fileFrom(page, 'Export', 'Save MP4');
    expect(bytes.subarray(4, 8).toString()).toBe('ftyp');
    await expectStanding(page, before);
  },
);

test.describe('on a small phone', { tag: '@chromium' }, () => {
  test.use({ viewport: { width: 320, height: 700 }, hasTouch: true, isMobile: true });

  test('the five tabs fit on one line, and a tap adds an agent', async ({ page }) => {
    await openModel(page, SMALL_SCENES.models.programs.pasture, { flock: 0 });
    const tabs = await page
      .locator('.top-bar nav a')
      .evaluateAll((all) => all.map((tab) => tab.getBoundingClientRect().toJSON()));
    expect(tabs.map(({ top, right }) => [top, right <= 320])).toEqual(
      Array(5).fill([tabs[0].top, true]),
    );
    await button(page, 'Add agents').tap();
    const { x, y } = await worldBox(page);
    await page.touchscreen.tap(x, y);
    await expect(page.getByTestId('metric-numberOfSheep')).toHaveText(/^1\b/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
