import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { galleryPaths } from '../../../src/cli/gallery.ts';
import { button, openScenario } from '../../browser/support/index.ts';
import { watchFrames } from '../page/frames.ts';
import { libraryModel, type Scene } from '../page/scenes.ts';
import { arrive, withSite } from '../page/site.ts';
import { duration, type Group, verdict } from '../report.ts';

const TARGET_MS = 50;
/** Milliseconds for the page to settle after opening, to seek, to play, and to autosave a paused run. */
const WAIT = { settle: 150, seek: 250, play: 400, autosave: 350 };
/** The seek ahead makes for this step, and is cancelled if it does not arrive in time. */
const FAR_STEP = 500;

const SCENES = new Map(
  [...galleryPaths()].filter(([name]) => !/^(experiment|lesson|challenge)-/.test(name)),
);

function sceneNamed(name: string): Scene {
  if (name.startsWith('models-')) return libraryModel(name.slice('models-'.length), {});
  return JSON.parse(readFileSync(SCENES.get(name)!, 'utf8'));
}

/** The longest frame of each activity. It uses keys, since finding a button by its role holds the page up. */
export async function longestFrames(page: Page, name: string): Promise<Record<string, number>> {
  const { keyboard } = page;
  const longest = async (job: () => Promise<unknown>) =>
    (await watchFrames(page, job)).longestFrame;
  const press = (key: string, wait: number) => keyboard.press(key).then(() => sleep(wait));

  await openScenario(page, { ...sceneNamed(name), title: name });
  await page.locator(`[data-testid=title]:has-text("${name}")`).waitFor();
  await sleep(WAIT.settle);
  await keyboard.press('g');
  await page.locator('dialog input').fill(String(FAR_STEP));
  const ahead = await longest(async () => {
    await press('Enter', WAIT.seek);
    await keyboard.press('Escape');
  });
  const play = await longest(() => press('k', WAIT.play));
  const autosave = await longest(() => press('k', WAIT.autosave));
  await button(page, 'Save').click();
  await page.locator('dialog button.primary').focus();
  const save = await longest(() =>
    Promise.all([page.waitForEvent('download'), keyboard.press('Enter')]),
  );
  await page.locator('dialog').waitFor({ state: 'detached' });
  const back = await longest(async () => {
    await keyboard.press(',');
    await page.locator('.seeking').waitFor({ state: 'detached' });
  });
  return { Play: play, 'Seek ahead': ahead, 'Seek back': back, Save: save, Autosave: autosave };
}

export const pageGallery: Group = {
  about: 'The longest frame while each gallery scene plays, seeks, is saved and autosaves.',
  run: (report) =>
    withSite((visit) =>
      visit(async (page) => {
        const worst: number[] = [];
        await arrive(page, 'swarm');
        await report.each([...SCENES.keys()], async (name) => {
          const frames = Object.entries(await longestFrames(page, name));
          const longest = Math.max(...frames.map(([, time]) => time));
          worst.push(longest);
          report.row({
            Scene: name,
            ...Object.fromEntries(frames.map(([what, time]) => [what, duration(Math.round(time))])),
            Target: `${TARGET_MS} ms, ${verdict(longest <= TARGET_MS)}`,
          });
        });
        const met = worst.filter((time) => time <= TARGET_MS).length;
        report.note(
          `${met} of ${worst.length} scenes met the target. The longest frame was ${duration(Math.max(...worst))}.`,
        );
      }),
    ),
};
