import { mkdirSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { findProgram } from '../../support/programs.ts';

export const FIREFOX = findProgram('firefox-esr', 'firefox');

/** Each of Playwright's worker processes has a browser, and a folder, of its own. */
const DOWNLOADS = join(import.meta.dirname, `../../../test-results/downloads-${process.pid}`);

/**
 * Playwright drives a stock Firefox over WebDriver BiDi. From 1.65 on it sends a command that
 * Firefox ESR 153 lacks (`emulation.setMediaFeaturesOverride`), which is why its version is pinned.
 */
export const firefoxOptions = {
  channel: 'moz-firefox',
  executablePath: FIREFOX,
  timeout: 90_000,
  downloadsPath: DOWNLOADS,
  // Without these two it keeps calling home.
  env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  firefoxUserPrefs: { 'services.settings.server': 'data:,#remote-settings-dummy/v1' },
};

/** Firefox ESR gives a download no id, so Playwright has no event for it. This watches the folder. */
export async function firefoxDownload(start: () => Promise<unknown>) {
  mkdirSync(DOWNLOADS, { recursive: true });
  const earlier = readdirSync(DOWNLOADS);
  const added = () => readdirSync(DOWNLOADS).filter((name) => !earlier.includes(name));
  // Until it is complete, there is an empty file and a `.part` beside it.
  const isComplete = (name: string) =>
    !name.endsWith('.part') && statSync(join(DOWNLOADS, name), { throwIfNoEntry: false })?.size;
  await start();
  await expect.poll(() => added().some(isComplete), { timeout: 60_000 }).toBe(true);
  const [name] = added().filter(isComplete);
  const path = test.info().outputPath(crypto.randomUUID());
  renameSync(join(DOWNLOADS, name), path);
  return { name, path };
}
