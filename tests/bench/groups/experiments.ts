import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { arrive, withSite } from '../page/site.ts';
import { duration, type Group, median, verdict } from '../report.ts';

interface Case {
  readonly preset: string;
  /** Milliseconds. */
  readonly target: number;
  time(page: Page, card: Locator): Promise<number>;
}

/** Milliseconds from a click to the frame after the one in which the status starts with `words`. */
async function clickUntil(page: Page, button: Locator, words: string): Promise<number> {
  const watch = await page.evaluateHandle(
    (start) => ({
      elapsed: new Promise<Event>((pressed) => addEventListener('pointerdown', pressed)).then(
        async ({ timeStamp }) => {
          while (performance.now() - timeStamp < 10_000) {
            const status = document.querySelector('[aria-label=Results] [role=status]');
            const shown =
              status?.textContent.startsWith(start) && document.querySelector('[data-case]');
            await new Promise(requestAnimationFrame);
            if (shown) return performance.now() - timeStamp;
          }
          throw new Error(`the page never said "${start}"`);
        },
      ),
    }),
    words,
  );
  await button.click();
  return watch.evaluate(({ elapsed }) => elapsed);
}

const drawn = (page: Page, card: Locator) => clickUntil(page, card, 'All');

async function cancelled(page: Page, card: Locator): Promise<number> {
  await drawn(page, card);
  await page.getByLabel('Trials for each case').fill('100000');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Run / }).click();
  await page.getByText(/ left$/).waitFor();
  return clickUntil(page, page.getByRole('button', { name: 'Cancel' }), 'Stopped');
}

const CASES: Record<string, Case> = {
  'robot-count': { preset: 'robot-count', target: 1000, time: drawn },
  'room-shapes': { preset: 'room-shapes', target: 1000, time: drawn },
  cancel: { preset: 'room-shapes', target: 200, time: cancelled },
};

export const experiments: Group = {
  about: 'The built page, on a first visit: a click on a preset to its whole figure, and Cancel.',
  run: (report) =>
    withSite(async (visit) => {
      await report.each(Object.keys(CASES), async (name) => {
        const chosen = CASES[name];
        const { title } = JSON.parse(
          readFileSync(`scenarios/experiment-${chosen.preset}.json`, 'utf8'),
        );
        const times: number[] = [];
        for (let round = 0; round < (report.quick ? 1 : 3); round++) {
          await visit(async (page) => {
            await arrive(page, 'robots');
            await page.getByRole('button', { name: 'Experiments' }).click();
            times.push(await chosen.time(page, page.getByRole('button', { name: title })));
          });
        }
        report.row({
          Case: name,
          Median: duration(median(times)),
          Slowest: duration(Math.max(...times)),
          Target: `${duration(chosen.target)}, ${verdict(median(times) <= chosen.target)}`,
        });
      });
    }),
};
