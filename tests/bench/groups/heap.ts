import { strict as assert } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { MEGABYTE } from '../../../src/core/limits.ts';
import { withCommas } from '../../../src/core/text/numbers.ts';
import { button, tickOf } from '../../browser/support/index.ts';
import { atFullSpeed, endlessScenes, type Scene, show } from '../page/scenes.ts';
import { withSite } from '../page/site.ts';
import { type Group, type Report, verdict } from '../report.ts';

const MINUTE = 60_000;
/** Percent. */
const TARGET = 5;

/** Megabytes of objects, array buffers and DOM: the least of a few looks, each after a collection. */
async function heapOf(page: Page): Promise<number> {
  const devTools = await page.context().newCDPSession(page);
  let least = Infinity;
  for (let look = 0; look < 3; look++) {
    await devTools.send('HeapProfiler.collectGarbage');
    const usage = await devTools.send('Runtime.getHeapUsage');
    least = Math.min(least, usage.usedSize + usage.backingStorageSize + usage.embedderHeapUsedSize);
  }
  await devTools.detach();
  return least / MEGABYTE;
}

async function watch(page: Page, scene: Scene, report: Report): Promise<void> {
  const [early, late] = report.quick ? [1, 2] : [5, 15];
  await show(page, scene);
  await atFullSpeed(page);
  await sleep(early * MINUTE);
  const before = await heapOf(page);
  await sleep((late - early) * MINUTE);
  const after = await heapOf(page);
  assert(await button(page, 'Pause').isVisible(), 'the run stopped before the time was up');
  const growth = (after / before - 1) * 100;
  report.row({
    Lab: scene.lab,
    Steps: withCommas(await tickOf(page)),
    [`Minute ${early}`]: `${before.toFixed(1)} MB`,
    [`Minute ${late}`]: `${after.toFixed(1)} MB`,
    Growth: `${growth.toFixed(1)}%`,
    Target: `under ${TARGET}%, ${verdict(growth < TARGET)}`,
  });
}

export const heap: Group = {
  about: 'The built page at full speed: what its memory grows by between minutes 5 and 15.',
  run: (report) =>
    withSite(async (visit) => {
      report.note('The labs run at the same time, each in a tab of its own.');
      report.note('Checkpoints fill their budget first, which takes terrain some minutes.');
      const scenes = Object.fromEntries(endlessScenes().map((scene) => [scene.lab, scene]));
      const watches: Promise<void>[] = [];
      await report.each(Object.keys(scenes), async (lab) => {
        watches.push(report.attempt(lab, () => visit((page) => watch(page, scenes[lab], report))));
      });
      await Promise.all(watches);
    }),
};
