import type { Page } from '@playwright/test';
import { button, expect, openLab, pause, test } from './support/index.ts';

async function openSettings(page: Page) {
  await page.bringToFront();
  await button(page, 'Settings and shortcuts').click();
}

async function expectDarkAndLarge(page: Page) {
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('data-large-type', 'true');
}

test('settings changed in different tabs all hold, in both', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.bringToFront();
    await openLab(tab, 'termites');
    await pause(tab);
  }
  await openSettings(page);
  await page.getByRole('radio', { name: 'Dark' }).check();
  await openSettings(other);
  await other.getByLabel('Large type').check();
  for (const tab of [page, other]) {
    await expectDarkAndLarge(tab);
    await tab.reload();
    await expectDarkAndLarge(tab);
  }
});

test('the settings that version 1.0 stored still hold', async ({ page }) => {
  await page.addInitScript(() => {
    if (location.protocol === 'about:') return;
    const state = { theme: 'dark', largeType: true, shortcuts: false };
    localStorage.setItem('emlab-preferences', JSON.stringify({ state, version: 0 }));
  });
  await openLab(page, 'termites');
  await expectDarkAndLarge(page);
  await openSettings(page);
  await expect(page.getByLabel('Single-key shortcuts')).not.toBeChecked();
});
