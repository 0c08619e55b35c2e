import type { Page } from '@playwright/test';
import { button, expect } from './index.ts';

/** The lines of Recent work, newest first. */
export async function recent(page: Page) {
  await button(page, 'Recent work').click();
  await expect(
    page
      .getByRole('dialog')
      .getByText(/ · |no recent work/)
      .first(),
  ).toBeVisible();
  const lines = await page.getByRole('dialog').getByRole('listitem').allInnerTexts();
  await page.keyboard.press('Escape');
  return lines.map((line) => line.replace(/\s+/g, ' '));
}

export async function waitForAutosave(page: Page, title: string, tick: number) {
  const line = expect.stringMatching(`^${title} .* step ${tick.toLocaleString('en')} `);
  await expect.poll(() => recent(page)).toContainEqual(line);
}
