import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { rounded } from '../../../src/core/text/numbers.ts';
import { sliderDelays, watchFrames } from '../page/frames.ts';
import { atFullSpeed, openBees, show, slider as sliderNamed } from '../page/scenes.ts';
import { type Visit, withSite } from '../page/site.ts';
import { duration, type Group, median, verdict } from '../report.ts';
import { colony } from '../timed/wideCases.ts';

const TARGETS = { fps: 30, termites: 13, bees: 12, sliderMs: 50 };
/** Milliseconds of playing before a scene is timed, and while it is. */
const [WARM_UP, PLAY] = [1000, 3000];
const [FIRST_STEP, LAST_STEP] = [100, 900];

type Case = (visit: Visit) => Promise<Record<string, string>>;

const drones: Case = (visit) =>
  visit(async (page) => {
    const elements = [{ kind: 'swarm', drones: 999_999 }];
    await show(page, { lab: 'swarm', speed: 60, params: { elements } });
    await sleep(WARM_UP);
    const { fps, stepsPerSecond, longestFrame } = await watchFrames(page, () => sleep(PLAY));
    return {
      Figure: `${fps.toFixed(1)} fps`,
      Detail: `${(stepsPerSecond / fps).toFixed(2)} steps a frame, longest frame ${duration(longestFrame)}`,
      Target: `${TARGETS.fps} fps, ${verdict(fps >= TARGETS.fps)}`,
    };
  });

async function playUntil(page: Page, step: number): Promise<void> {
  await page.keyboard.press('g');
  await page.locator('dialog input').fill(String(step));
  await page.locator('dialog button:has-text("Play until it")').click();
  await page.locator(`[data-testid=tick]:text-is("${step}")`).waitFor({ timeout: 120_000 });
}

/**
 * A step at full speed, drawing included, at ten times a size against that size. Both take the same
 * steps, since a colony's first steps cost more than its later ones.
 */
function growth(target: number, open: (page: Page, scale: number) => Promise<void>): Case {
  return async (visit) => {
    const stepAt = (scale: number) =>
      visit(async (page) => {
        // A scene then opens paused.
        await page.emulateMedia({ reducedMotion: 'reduce' });
        await open(page, scale);
        await sliderNamed(page, 'Steps a second').press('End');
        await playUntil(page, FIRST_STEP);
        const { stepsPerSecond, fps } = await watchFrames(page, () => playUntil(page, LAST_STEP));
        const step = 1000 / stepsPerSecond;
        return { step, text: `${duration(step)} at ${Math.round(fps)} fps` };
      });
    const [usual, large] = [await stepAt(1), await stepAt(10)];
    const ratio = large.step / usual.step;
    return {
      Figure: `${rounded(ratio)}×`,
      Detail: `${large.text}, against ${usual.text}`,
      Target: `${target}×, ${verdict(ratio <= target)}`,
    };
  };
}

const slider: Case = (visit) =>
  visit(async (page) => {
    await openBees(page, 100_000);
    await atFullSpeed(page);
    const delays = await sliderDelays(page.getByRole('slider', { name: /speed$/i }).first(), 9);
    const usual = median(delays);
    return {
      Figure: duration(usual),
      Detail: `the median of ${delays.length}; slowest ${duration(Math.max(...delays))}`,
      Target: `${TARGETS.sliderMs} ms, ${verdict(usual <= TARGETS.sliderMs)}`,
    };
  });

function termites(rule: string) {
  return (page: Page, scale: number) =>
    show(page, { lab: 'termites', params: colony(scale, { rule }).params });
}

const CASES: Record<string, Case> = {
  drones,
  'termites-stack': growth(TARGETS.termites, termites('stack')),
  'termites-spread': growth(TARGETS.termites, termites('spread')),
  bees: growth(TARGETS.bees, (page, scale) => openBees(page, 10_000 * scale)),
  slider,
};

export const pageLarge: Group = {
  about: 'The largest worlds in the built page.',
  run: (report) =>
    withSite(async (visit) => {
      report.note(
        `A queen and 999,999 drones; a step of a million termites against 100,000; a step of 100,000 separate bees against 10,000; and a slider among those 100,000 at full speed. Steps are timed from ${FIRST_STEP} to ${LAST_STEP}.`,
      );
      await report.each(Object.keys(CASES), async (name) => {
        report.row({ Case: name, ...(await CASES[name](visit)) });
      });
    }),
};
