import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { rounded, withCommas } from '../../../src/core/text/numbers.ts';
import { BUILT_IN } from '../../../src/labs/robots/model/rules/index.ts';
import { SPEEDS } from '../../../src/ui/dock/speeds.ts';
import { play, waitForTick } from '../../browser/support/index.ts';
import { sliderDelays, watchFrames } from '../page/frames.ts';
import {
  atFullSpeed,
  endlessScenes,
  libraryModel,
  openLand,
  type Scene,
  show,
  slider,
} from '../page/scenes.ts';
import { withSite } from '../page/site.ts';
import { SCRATCH } from '../programs.ts';
import { duration, type Group, median, type Report, verdict } from '../report.ts';
import { disaster } from './seek.ts';

const TARGETS = { fps: 55, sliderMs: 50, percentOfBare: 70, kilobytes: 300 };
/** Steps a second that make one step a frame. */
const SPEED = 60;
/** The counter is read a few times a second, so one step a frame can be measured as a little less. */
const STEP_A_FRAME = 0.98;
const WARM_UP = 1000;

type Case = (page: Page, report: Report) => Promise<Record<string, string>>;

function playFor(page: Page, { quick }: Report) {
  return sleep(WARM_UP).then(() => watchFrames(page, () => sleep(quick ? 2000 : 6000)));
}

function frameRate(scene: Scene, prepare?: (page: Page, report: Report) => Promise<void>): Case {
  return async (page, report) => {
    await show(page, { speed: SPEED, ...scene });
    await prepare?.(page, report);
    const { fps, stepsPerSecond, longestFrame } = await playFor(page, report);
    const steps = stepsPerSecond / fps;
    return {
      Figure: `${fps.toFixed(1)} fps`,
      Detail: `${steps.toFixed(2)} steps a frame, longest frame ${duration(longestFrame)}`,
      Target: `${TARGETS.fps} fps, ${verdict(fps >= TARGETS.fps && steps >= STEP_A_FRAME)}`,
    };
  };
}

/** It is too large to fit, so the camera follows. Its flower is out of the player's way. */
const CROWDED_LEVEL: Scene = {
  lab: 'swarm',
  params: {
    width: 2400,
    height: 1600,
    elements: [
      { kind: 'player', lives: 1000, start: [100, 100] },
      {
        kind: 'flower',
        points: [
          [1200, 800],
          [1240, 800],
          [1220, 840],
        ],
      },
      { kind: 'bee', count: 10_000 },
      { kind: 'swarm', drones: 9999 },
    ],
  },
};

/** A second attempt, with its ghost, that turns five times a second round the field's corner. */
function playedFrameRate(scene: Scene): Case {
  async function circle(page: Page, goesOn: () => boolean): Promise<void> {
    const keys = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
    for (let turn = 0; goesOn(); turn++) await page.keyboard.press(keys[turn % 4], { delay: 200 });
  }
  return async (page, report) => {
    let playing = true;
    let steering = Promise.resolve();
    const row = await frameRate(scene, async () => {
      await page.keyboard.press('t');
      await page.locator('[data-phase="steering"]').waitFor();
      steering = circle(page, () => playing);
      await playFor(page, report);
      await page.keyboard.press('r');
    })(page, report);
    playing = false;
    await steering;
    return row;
  };
}

async function toFortCollins(page: Page, report: Report): Promise<void> {
  const land = disaster(report);
  if (land.endsWith('.json')) return;
  await openLand(page, land);
  await slider(page, 'Steps a second').fill(String(SPEEDS.indexOf(SPEED)));
  await play(page);
}

const SLIDERS: Record<string, string> = {
  swarm: 'Drone turn rate',
  termites: 'Predators',
  robots: 'Speed',
  terrain: 'Inflow',
};

function sliderMove(scene: Scene): Case {
  return async (page, { quick }) => {
    await show(page, scene);
    await atFullSpeed(page);
    if (scene.lab === 'terrain') await page.getByRole('button', { name: /^Water/ }).click();
    const delays = await sliderDelays(slider(page, SLIDERS[scene.lab]), quick ? 5 : 15);
    const slowest = Math.max(...delays);
    return {
      Figure: duration(slowest),
      Detail: `the slowest of ${delays.length}; median ${duration(median(delays))}`,
      Target: `${TARGETS.sliderMs} ms, ${verdict(slowest <= TARGETS.sliderMs)}`,
    };
  };
}

/** A script that defines `bareRate`, built with the page's own setting for speed. */
async function buildBare(): Promise<string> {
  const outDir = join(SCRATCH, 'dist/bare');
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: {
      outDir,
      lib: { entry: 'tests/bench/timed/bare.ts', formats: ['es'], fileName: 'bare' },
      rolldownOptions: { output: { topLevelVar: false, codeSplitting: false } },
    },
  });
  return join(outDir, 'bare.js');
}

let bareScript: Promise<string> | undefined;

function fullSpeed(scene: Scene): Case {
  return async (page, report) => {
    const path = await (bareScript ??= buildBare());
    await show(page, scene);
    await atFullSpeed(page);
    const { stepsPerSecond, from, to } = await playFor(page, report);
    await page.goto('about:blank');
    await page.addScriptTag({ path, type: 'module' });
    const bare = await page.evaluate<number>(`bareRate(${JSON.stringify(scene)}, ${from}, ${to})`);
    const percent = (stepsPerSecond / bare) * 100;
    const rates = [stepsPerSecond, bare].map((rate) => withCommas(Math.round(rate)));
    return {
      Figure: `${Math.round(percent)}%`,
      Detail: `${rates.join(' of ')} steps a second`,
      Target: `${TARGETS.percentOfBare}%, ${verdict(percent >= TARGETS.percentOfBare)}`,
    };
  };
}

/** What the page itself fetches until the first lab and its chart are running. */
const javaScript: Case = async (page) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await page.goto('./');
  await page.getByRole('img', { name: /^Chart/ }).waitFor();
  await sleep(WARM_UP);
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length / 1000);
  const kilobytes = sizes.reduce((sum, size) => sum + size);
  return {
    Figure: `${rounded(kilobytes)} kB`,
    Detail: `${sizes.length} files, gzipped`,
    Target: `${TARGETS.kilobytes} kB, ${verdict(kilobytes <= TARGETS.kilobytes)}`,
  };
};

/** A gallery scene as it ships, from a step at which its flood is well under way. */
function floodFrameRate(name: string, step: number): Case {
  return async (page, report) => {
    const scene = JSON.parse(readFileSync(`scenarios/terrain-${name}.json`, 'utf8'));
    await show(page, scene);
    await waitForTick(page, step);
    const { fps, stepsPerSecond, longestFrame } = await playFor(page, report);
    const keepsUp = stepsPerSecond >= STEP_A_FRAME * scene.speed;
    return {
      Figure: `${fps.toFixed(1)} fps`,
      Detail: `${stepsPerSecond.toFixed(1)} of ${scene.speed} steps a second, longest frame ${duration(longestFrame)}`,
      Target: `${TARGETS.fps} fps, ${verdict(fps >= TARGETS.fps && keepsUp)}`,
    };
  };
}

function cases(): Record<string, Case> {
  const forEachLab = (prefix: string, make: (scene: Scene) => Case) =>
    Object.fromEntries(endlessScenes().map((scene) => [`${prefix}-${scene.lab}`, make(scene)]));
  const drones = { width: 800, height: 800, elements: [{ kind: 'swarm', drones: 100_000 }] };
  // With no flowers and so many lives, the game cannot end.
  const player = { kind: 'player', bot: 'expert', lives: 1000, safety: 20 };
  const level = { width: 4000, height: 4000, elements: [player, { kind: 'bee', count: 20_000 }] };
  const termites = { width: 1000, height: 1000, chips: 200_000, termites: 100_000 };
  const panes = [...Object.keys(BUILT_IN), 'standard'].map((strategy) => ({
    params: { strategy },
  }));
  return {
    'fps-swarm': frameRate({ lab: 'swarm', params: drones }),
    'fps-game-bot': frameRate({ lab: 'swarm', params: level }),
    'fps-game': playedFrameRate(CROWDED_LEVEL),
    'fps-termites': frameRate({ lab: 'termites', params: termites }),
    'fps-robots': frameRate({ lab: 'robots', params: { robots: 10, dirt: 30 }, panes }),
    'fps-terrain': frameRate({ lab: 'terrain' }, toFortCollins),
    'fps-flash-flood': floodFrameRate('flash-flood', 250),
    'fps-dam-break': floodFrameRate('dam-break', 400),
    'fps-levee': floodFrameRate('levee', 400),
    'fps-flocking': frameRate(libraryModel('flocking', { population: 10_000, size: 550 })),
    'fps-life': frameRate(libraryModel('life', { size: 500 })),
    ...forEachLab('slider', sliderMove),
    ...forEachLab('full-speed', fullSpeed),
    javascript: javaScript,
  };
}

export const pageGroup: Group = {
  about: 'The built page in headless Chromium, with no GPU: frames, sliders, full speed and size.',
  run: (report) =>
    withSite(async (visit) => {
      report.note(
        'fps: 100,000 drones in 800², levels of 20,000 insects played by a bot and by keys with a ghost, 100,000 termites on 1000², eight panes of ten robots with trails, Disaster as a map, the gallery’s three floods at their own speed, and from the library 10,000 birds at the usual density and Life on 500².',
      );
      report.note(
        "slider and full-speed: each lab's opening scene, but ten robots in 400² that never finish. The bare model takes the same steps in the same browser.",
      );
      const all = cases();
      await report.each(Object.keys(all), async (name) => {
        report.row({ Case: name, ...(await visit((page) => all[name](page, report))) });
      });
    }),
};
