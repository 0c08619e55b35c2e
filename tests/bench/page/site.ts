import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { launchOptions } from '../../browser/support/chromium.ts';
import { SCRATCH } from '../programs.ts';

const VIEWPORT = { width: 1440, height: 900 };
const CONFIG = { logLevel: 'error', build: { outDir: join(SCRATCH, 'dist/site') } } as const;

/** Does a job in a blank tab of a new visitor, to whom `./` is the built page. */
export type Visit = <Result>(job: (page: Page) => Promise<Result>) => Promise<Result>;

let built: Promise<unknown> | undefined;

/** Serves the production build to a headless Chromium for as long as `work` takes. */
export async function withSite(work: (visit: Visit) => Promise<void>): Promise<void> {
  await (built ??= build(CONFIG));
  const server = await preview({ ...CONFIG, preview: { host: '127.0.0.1', port: 0 } });
  // If the browser does not start, the server must not keep the benchmark from ending.
  server.httpServer.unref();
  const browser = await chromium.launch(launchOptions);
  try {
    await work(async (job) => {
      const page = await browser.newPage({
        viewport: VIEWPORT,
        // Making the copy for offline use would compete with whatever is timed.
        serviceWorkers: 'block',
        baseURL: server.resolvedUrls?.local[0],
      });
      page.setDefaultTimeout(30_000);
      try {
        return await job(page);
      } finally {
        await page.close();
      }
    });
  } finally {
    await browser.close();
    await server.close();
  }
}

export async function arrive(page: Page, lab: string): Promise<void> {
  await page.goto(`./#/${lab}`);
  await page.getByTestId('tick').waitFor();
}
