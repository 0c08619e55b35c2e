import type { Page } from '@playwright/test';
import {
  afterReadouts,
  button,
  downloaded,
  expect,
  openScenario,
  pause,
  tickOf,
  waitForTick,
} from './support/index.ts';

export const COLONY = {
  lab: 'termites',
  title: 'My colony',
  seed: 11,
  speed: 200,
  params: { width: 40, height: 30, chips: 300, termites: 50 },
};

/** Opens the lab on a scenario of its own, and pauses it once it has moved. */
export async function startOn(page: Page, scenario: { lab: string; title: string }) {
  await page.goto(`./#/${scenario.lab}`);
  await openScenario(page, scenario);
  await expect(page.getByTestId('title')).toHaveText(scenario.title);
  await waitForTick(page, 21);
  await pause(page);
}

export async function setNumber(page: Page, label: string, value: number) {
  const box = page.getByRole('textbox', { name: label, exact: true });
  await box.fill(String(value));
  await box.press('Enter');
}

/** Where a paused run stands, once its readouts have caught up. */
export async function standing(page: Page) {
  await expect(page.getByTestId('hash')).toBeVisible();
  await afterReadouts(page);
  const [title, hash] = await Promise.all(
    ['title', 'hash'].map((id) => page.getByTestId(id).innerText()),
  );
  return { title, hash, tick: await tickOf(page) };
}

export async function expectStanding(page: Page, expected: Awaited<ReturnType<typeof standing>>) {
  await expect.poll(() => standing(page)).toEqual(expected);
  await expect(button(page, 'Play')).toBeVisible();
}

/** The file that a button of one of the top bar's dialogs gives. */
export async function fileFrom(page: Page, dialog: string, name: string) {
  await button(page, dialog).click();
  const file = await downloaded(page, () => button(page, name).click());
  await page.keyboard.press('Escape');
  return file;
}

export async function sharedLink(page: Page) {
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'The link' }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

/** A grid of heights that hardly compresses. */
export function roughHeights(side: number) {
  const row = (y: number) =>
    Array.from({ length: side }, (_, x) => 500 + 9 * Math.sin(x * y + x)).join();
  return Array.from({ length: side }, (_, y) => row(y)).join('\n');
}
