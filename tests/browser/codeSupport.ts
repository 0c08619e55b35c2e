import type { Page } from '@playwright/test';
import { button, expect, openUnderTest } from './support/index.ts';

/** It is too dirty to be finished within a test. */
export const ROOM = {
  speed: 200,
  params: { width: 12, height: 12, robots: 2, dirt: 200, coverage: 1 },
};

/** A robot strategy with these lines before its `step`, and this body. */
export function strategy(body: string, head = '', title = 'Turner') {
  return `export const lab = 'robots';\nexport const title = '${title}';\n${head}\nexport function step(robot) {\n${body}\n}\n`;
}

export const TURN = 'if (robot.bumped) robot.direction += 100;';

export const editor = (page: Page) => page.getByRole('textbox', { name: 'Code' });
export const panel = (page: Page) => page.getByRole('region', { name: 'Code' });
export const status = (page: Page) => panel(page).getByRole('status');
export const list = (page: Page) => page.getByRole('combobox', { name: 'Rule to show' });
export const chosen = (page: Page) => list(page).locator('option:checked');
export const racers = (page: Page) => page.locator('.racer > :nth-child(1 of .truncate)');

export async function codeOf(page: Page) {
  return (await editor(page).locator('.cm-line').allTextContents()).join('\n');
}

export async function openCode(page: Page) {
  await button(page, 'Code').click();
  await expect(editor(page)).toBeVisible();
}

export async function write(page: Page, source: string) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

export async function run(page: Page, source: string) {
  await write(page, source);
  await page.keyboard.press('ControlOrMeta+Enter');
}

/** Opens a small room, with a copy of Standard in the editor. */
export async function startOwn(page: Page, scenario: object = ROOM) {
  await openUnderTest(page, 'robots', scenario);
  await openCode(page);
  await button(page, 'Make my own').click();
  await expect(chosen(page)).toHaveText('My Standard');
}
