import { findProgram } from '../../support/programs.ts';

export const FIREFOX = findProgram('firefox-esr', 'firefox');

/**
 * Playwright drives a stock Firefox over WebDriver BiDi. From 1.65 on it sends a command that
 * Firefox ESR 153 lacks (`emulation.setMediaFeaturesOverride`), which is why its version is pinned.
 */
export const firefoxOptions = {
  channel: 'moz-firefox',
  executablePath: FIREFOX,
  timeout: 90_000,
  // Without these two it keeps calling home.
  env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  firefoxUserPrefs: { 'services.settings.server': 'data:,#remote-settings-dummy/v1' },
};
