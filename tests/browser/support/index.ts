import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { firefoxDownload } from './firefox.ts';

export { expect };

/**
 * Playwright's `test`, failing on any console error or uncaught exception in any tab. A test that
 * provokes one says so: `expectedErrors.push(/context lost/)`.
 */
export const test = base.extend<{ expectedErrors: RegExp[] }>({
  expectedErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const expected: RegExp[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error')
          errors.push(`${message.text()} (${message.location().url})`);
      });
      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      await use(expected);
      const unexpected = errors.filter((text) => !expected.some((pattern) => pattern.test(text)));
      expect(unexpected, 'errors in the console').toEqual([]);
    },
    { auto: true },
  ],
});

export function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

export async function openLab(page: Page, lab: string) {
  await page.goto(`./#/${lab}`);
  await expect(page.getByTestId('tick')).toBeVisible();
}

export async function tickOf(page: Page) {
  return Number((await page.getByTestId('tick').innerText()).replace(/\D/g, ''));
}

/** Waits until the step counter has come to `tick` or passed it. */
export async function waitForTick(page: Page, tick: number) {
  await expect
    .poll(() => tickOf(page), { timeout: 60_000, intervals: [100] })
    .toBeGreaterThanOrEqual(tick);
}

/** The readouts follow the run a frame later. */
export function afterReadouts(page: Page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

async function pressUnlessDone(page: Page, name: string, opposite: string) {
  await expect(button(page, name).or(button(page, opposite))).toBeVisible();
  if (await button(page, name).isVisible()) await button(page, name).click();
}

export async function play(page: Page) {
  await pressUnlessDone(page, 'Play', 'Pause');
}

/** Not for a run that may end by itself at that moment. */
export async function pause(page: Page) {
  await pressUnlessDone(page, 'Pause', 'Play');
  await expect(button(page, 'Play')).toBeVisible();
  await afterReadouts(page);
}

/** Opens a file through the page's picker: one on disk, or one made of `content`. */
export async function openFile(page: Page, name: string, content?: string | Uint8Array) {
  const file =
    content === undefined
      ? name
      : { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  await page.locator('input[type="file"]').first().setInputFiles(file);
}

export async function openScenario(page: Page, scenario: object) {
  await openFile(page, 'scenario.json', JSON.stringify(scenario));
}

async function chromiumDownload(page: Page, start: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

/** The file that the page hands over when `start` runs. */
export async function downloaded(page: Page, start: () => Promise<unknown>) {
  const inFirefox = page.context().browser()?.browserType().name() === 'firefox';
  const { name, path } = await (inFirefox ? firefoxDownload(start) : chromiumDownload(page, start));
  return { name, path, bytes: await readFile(path) };
}

/** The path of a real file in `EMLAB_SAMPLES`. Without that folder, it skips the calling test. */
export function sample(name: string) {
  const folder = process.env.EMLAB_SAMPLES;
  test.skip(!folder, 'EMLAB_SAMPLES names no folder of sample files');
  return join(folder ?? '', name);
}

/** Opens a lab on a scenario made for the test, and waits until it is on show. */
export async function openUnderTest(page: Page, lab: string, scenario: object) {
  await openLab(page, lab);
  await openScenario(page, { lab, title: 'Under test', seed: 7, ...scenario });
  await expect(page.getByTestId('title')).toHaveText('Under test');
}

/** The number in a metric's readout. */
export async function readout(page: Page, name: string) {
  const text = await page.getByTestId(`metric-${name}`).innerText();
  return Number.parseFloat(text.replaceAll(',', ''));
}
