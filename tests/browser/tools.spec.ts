import type { Page } from '@playwright/test';
import { Session } from '../../src/core/run/session.ts';
import { readScenario } from '../../src/files/scenario.ts';
import { labOf } from '../../src/labs/models.ts';
import '../support/compiler.ts';
import { expectStanding, fileFrom, standing, startOn } from './filesSupport.ts';
import { SMALL_SCENES, worldBox } from './scenes.ts';
import {
  button,
  expect,
  openFile,
  openLab,
  openScenario,
  play,
  test,
  tickOf,
  waitForTick,
} from './support/index.ts';

const TOOLS = {
  swarm: /place insects/i,
  termites: 'Paint chips',
  robots: 'Spill dirt',
  terrain: 'Raise the ground',
  models: 'Paint cells',
};

function firstHash(scenario: { lab: string }) {
  const saved = readScenario(scenario);
  return new Session(labOf(saved.document), saved).hashes()[0];
}

async function drag(page: Page, down: number) {
  const { x, y } = await worldBox(page);
  await page.mouse.move(x - 60, y + down);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + down, { steps: 6 });
  await page.mouse.up();
}

for (const [lab, tool] of Object.entries(TOOLS)) {
  test(`${lab}: a stroke is one undo, and is saved, reloaded and kept through Restart`, async ({
    page,
  }) => {
    await startOn(page, SMALL_SCENES[lab]);
    const before = await standing(page);
    await page.getByRole('button', { name: tool }).click();
    await drag(page, 0);
    await expect.poll(() => standing(page)).not.toEqual(before);
    const after = await standing(page);
    await expect(page.getByText('Edits', { exact: true })).toBeVisible();

    await drag(page, 80);
    await expect.poll(() => standing(page)).not.toEqual(after);
    await button(page, 'Undo').click();
    await expectStanding(page, after);
    await button(page, 'Undo').click();
    await expectStanding(page, before);
    await button(page, 'Redo').click();
    await expectStanding(page, after);

    const run = await fileFrom(page, 'Save', 'Save the run');
    await page.reload();
    await expectStanding(page, after);
    await button(page, 'Restart').click();
    await expect.poll(() => tickOf(page)).toBe(0);
    const { hash } = await standing(page);
    expect(hash).not.toBe(firstHash(SMALL_SCENES[lab]));
    const setup = await fileFrom(page, 'Save', 'Save the setup');
    expect(firstHash(JSON.parse(setup.bytes.toString()))).toBe(hash);
    await openFile(page, run.name, run.bytes);
    await expectStanding(page, after);
  });
}

test(
  'a source can be placed and dragged before the first step, as one undo',
  { tag: '@chromium' },
  async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openLab(page, 'terrain');
    const elevation = { generator: 'volcano', rows: 60, columns: 80 };
    await openScenario(page, { lab: 'terrain', title: 'Cone', params: { elevation, flows: [] } });
    await expect(page.getByTestId('title')).toHaveText('Cone');
    await button(page, 'Place or drag a source').click();
    await drag(page, 0);
    const underPointer = /column (\d+)/.exec(await page.locator('.pointer-text').innerText())![1];
    const column = page.getByRole('textbox', { name: 'Column', exact: true });
    await expect(column).toHaveValue(underPointer);
    expect(await tickOf(page)).toBe(0);
    await button(page, 'Undo').click();
    await expect(column).toBeHidden();
    await expect(page.getByTestId('title')).toHaveText('Cone');
  },
);

test('a click inspects an agent, whose values stay live while the camera follows it', async ({
  page,
}) => {
  await startOn(page, {
    lab: 'swarm',
    title: 'Crowd',
    params: { elements: [{ kind: 'bee', count: 9000 }] },
  });
  const { x, y } = await worldBox(page);
  await page.mouse.click(x, y);
  const inspector = page.getByRole('region', { name: 'Inspector' });
  const facts = await inspector.locator('dl').innerText();
  await button(page, 'Follow').click();
  await play(page);
  await expect(inspector.locator('dl')).not.toHaveText(facts, { useInnerText: true });
  await expect(button(page, 'Follow')).toHaveAttribute('aria-pressed', 'true');
  await drag(page, 0);
  await expect(button(page, 'Follow')).toHaveAttribute('aria-pressed', 'false');
});

test.describe('on a phone', { tag: '@chromium' }, () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('two fingers zoom without using the tool, and one finger paints', async ({
    page,
    context,
  }) => {
    await startOn(page, SMALL_SCENES.termites);
    const before = await standing(page);
    const picture = () =>
      page
        .locator('.pane canvas')
        .first()
        .evaluate((canvas) => canvas.toDataURL());
    const fitted = await picture();
    await button(page, 'Paint chips').tap();
    const { x, y } = await worldBox(page);
    const device = await context.newCDPSession(page);
    const touch = (type, ...offsets: number[]) =>
      device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })),
      });

    await touch('touchStart', -20, 20);
    for (const apart of [40, 70, 100]) await touch('touchMove', -apart, apart);
    await touch('touchEnd');
    await expect.poll(picture).not.toBe(fitted);
    await expectStanding(page, before);

    await touch('touchStart', 0);
    await touch('touchMove', 40);
    await touch('touchEnd');
    await expect.poll(() => standing(page)).not.toEqual(before);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await play(page);
    await waitForTick(page, before.tick + 5);
  });

  test('a queen is let go when the touch that holds her is cancelled', async ({
    page,
    context,
  }) => {
    await startOn(page, { lab: 'swarm', title: 'Hive', params: { elements: [{ kind: 'swarm' }] } });
    const before = await standing(page);
    await button(page, 'Drag a queen').tap();
    const { x, y } = await worldBox(page);
    const device = await context.newCDPSession(page);
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await expect.poll(() => standing(page)).not.toEqual(before);
    await device.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    const run = JSON.parse(String((await fileFrom(page, 'Save', 'Save the run')).bytes));
    const { edits } = readScenario(run).document.panes[0];
    expect(edits.at(-1)).toMatchObject({ act: { type: 'moveQueen', hold: 0 } });
  });
});
