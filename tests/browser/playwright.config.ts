import { defineConfig, type Project } from '@playwright/test';
import '../../src/labs/all.ts';
import { launchOptions } from './support/chromium.ts';
import { FIREFOX, firefoxOptions } from './support/firefox.ts';

const PORT = 4517;

/** The address of a lab that is already being served, such as by `npm start`. */
const running = process.env.EMLAB_URL;
const baseURL = running ?? `http://127.0.0.1:${PORT}/`;

const CHROMIUM_TESTS: Project = { name: 'chromium', use: { launchOptions } };

/** The main tests again. One that needs Chromium's own protocol, flags or emulation is tagged `@chromium`. */
const FIREFOX_TESTS: Project = {
  name: 'firefox',
  testMatch:
    /\/(autosave|storeFailures|parts|offline|format1|files|timeline|tools|robots|handOut)\.spec\.ts$/,
  grepInvert: /@chromium/,
  use: {
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: firefoxOptions,
    // Playwright adds a style to take one, which the page's policy refuses.
    screenshot: 'off',
  },
};

export default defineConfig({
  testMatch: '*.spec.ts',
  // Playwright empties this folder, so runs against one shared server each get their own.
  outputDir: `../../test-results/${running ? (process.env.EMLAB_RUN ??= `${process.pid}`) : 'build'}`,
  forbidOnly: Boolean(process.env.CI),
  // A running lab takes a whole core, and its page another.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // Only the offline test wants one, and the others would each wait for it to copy the site.
    serviceWorkers: 'block',
  },
  // CI installs Firefox, so there a missing one fails its tests.
  projects: [CHROMIUM_TESTS, ...(FIREFOX || process.env.CI ? [FIREFOX_TESTS] : [])],
  webServer: running
    ? undefined
    : {
        command: `npm run build && node dist/cli/emlab.js serve --port ${PORT}`,
        cwd: '../..',
        url: baseURL,
        timeout: 300_000,
      },
});
