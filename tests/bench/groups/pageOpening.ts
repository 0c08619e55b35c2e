import type { Page } from '@playwright/test';
import { withSite } from '../page/site.ts';
import { duration, type Group, median, verdict } from '../report.ts';

const LABS = ['swarm', 'termites', 'robots', 'terrain', 'models'];
const TARGET_MS = 1500;
const SLOWDOWN = 4;
const VISITS = 3;

/** Milliseconds from a first visit's request to the frame after the one that shows a step taken. */
export async function timeToMove(page: Page, lab: string): Promise<number> {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(`./#/${lab}`, { waitUntil: 'commit' });
  return page.evaluate(async () => {
    do await new Promise(requestAnimationFrame);
    while (
      !Number(document.querySelector('[data-testid=tick]')?.textContent) ||
      !document.querySelector('.pane-canvas canvas')
    );
    return performance.now();
  });
}

export const pageOpening: Group = {
  about: `A first visit to each lab until its world moves, with the CPU slowed ${SLOWDOWN} times.`,
  run: (report) =>
    withSite((visit) =>
      report.each(LABS, async (lab) => {
        const times: number[] = [];
        while (times.length < VISITS) times.push(await visit((page) => timeToMove(page, lab)));
        report.row({
          Lab: lab,
          Median: duration(median(times)),
          Slowest: duration(Math.max(...times)),
          Target: `${duration(TARGET_MS)}, ${verdict(median(times) <= TARGET_MS)}`,
        });
      }),
    ),
};
