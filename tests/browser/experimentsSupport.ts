import type { Page } from '@playwright/test';
import { button, downloaded, expect, openLab, openScenario } from './support/index.ts';

export const results = (page: Page) => page.getByRole('region', { name: 'Results' });
export const figure = (page: Page) => page.getByTestId('figure').getByRole('img');
export const save = (page: Page, name: string) =>
  downloaded(page, () => button(page, name).click());
export const saveText = async (page: Page, name: string) =>
  (await save(page, name)).bytes.toString();

export async function openPresets(page: Page) {
  await openLab(page, 'robots');
  await button(page, 'Experiments').click();
}

export async function untilDone(page: Page) {
  await expect(results(page).getByRole('status')).toHaveText(/All .* are done/, {
    timeout: 60_000,
  });
}

export async function type(page: Page, name: string, text: string) {
  await page.getByRole('textbox', { name, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

export async function runFile(page: Page, scenario: object) {
  await openLab(page, 'robots');
  await openScenario(page, scenario);
  await results(page).waitFor();
  const done = page.getByText(/All .* are done|^Running$/);
  if (!(await done.isVisible())) await page.getByRole('button', { name: /^Run \d/ }).click();
  await untilDone(page);
}
