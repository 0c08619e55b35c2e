import { findProgram } from '../../support/programs.ts';

const executablePath =
  process.env.CHROME ??
  findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome');

/** For `chromium.launch`. With none on PATH, Playwright looks where Chrome installs itself. */
export const launchOptions = {
  ...(executablePath ? { executablePath } : { channel: 'chrome' }),
  args: [
    // WebGL 2 without a GPU.
    '--enable-unsafe-swiftshader',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
};
