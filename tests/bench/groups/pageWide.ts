import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { withCommas } from '../../../src/core/text/numbers.ts';
import { BUILT_IN } from '../../../src/labs/robots/model/rules/index.ts';
import { BUILT_IN as FLOW_RULES } from '../../../src/labs/terrain/model/rules/index.ts';
import { button, downloaded, openFile, openScenario, pause } from '../../browser/support/index.ts';
import { sliderDelays, type Watched, watchFrames } from '../page/frames.ts';
import { atFullSpeed, openLand, show, slider } from '../page/scenes.ts';
import { arrive, withSite } from '../page/site.ts';
import { SCRATCH } from '../programs.ts';
import { duration, type Group, median } from '../report.ts';
import { elevationFile } from '../timed/elevationFiles.ts';
import { beeText, colony, hall, land, type Scene, SCENES } from '../timed/wideCases.ts';

/** Milliseconds for which a scene plays. */
const PLAY = 1000;

interface Figure {
  readonly size: string;
  readonly time: string;
  readonly longestFrame: number;
}

/** Times one or more things in one visit. A scale of 1 is the usual size. */
type Case = (page: Page, scale: number) => Promise<Record<string, Figure>>;

function taken(size: string, { milliseconds, longestFrame }: Watched): Figure {
  return { size, time: duration(milliseconds), longestFrame };
}

/** A scene's other keys are the benchmark's own, and a scenario with them is refused. */
const showWide = (page: Page, { lab, params }: Scene) => show(page, { lab, params });

async function playing(page: Page, size: string): Promise<Figure> {
  await atFullSpeed(page);
  const { stepsPerSecond, longestFrame } = await watchFrames(page, () => sleep(PLAY));
  return { size, time: `${duration(1000 / stepsPerSecond)} a step`, longestFrame };
}

function stepping(sceneAt: (scale: number) => Scene): Case {
  return async (page, scale) => {
    const scene = sceneAt(scale);
    await showWide(page, scene);
    return { play: await playing(page, scene.size) };
  };
}

/** So much dirt that no strategy finishes while it is timed. */
function dirtyHall(scale: number, strategy?: string): Scene {
  const scene = hall(scale, strategy);
  return { ...scene, params: { ...scene.params, dirt: 100_000 } };
}

const bees: Case = async (page, scale) => {
  const size = `${withCommas(10_000 * scale)} bees`;
  const text = beeText(10_000 * scale);
  await arrive(page, 'swarm');
  const opening = await watchFrames(page, async () => {
    await openFile(page, 'bees.txt', text);
    await page.getByTestId('title').getByText('bees').waitFor();
  });
  const play = await playing(page, size);
  let delays: number[] = [];
  const moves = await watchFrames(page, async () => {
    delays = await sliderDelays(page.getByRole('slider', { name: /speed$/i }).first(), 3);
  });
  const moved = { ...taken(size, moves), time: duration(median(delays)) };
  return { open: taken(size, opening), play, slider: moved };
};

const BRUSHES: Record<string, string> = {
  swarm: 'Drag a queen',
  termites: 'Paint chips',
  robots: 'Spill dirt',
  terrain: 'Raise the ground',
};

async function stroke(page: Page): Promise<void> {
  const box = await page.getByRole('application').first().boundingBox();
  if (!box) throw new Error('no world is on show');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 50, { steps: 20 });
  await page.mouse.up();
}

/** What a user does to a run that has played for a while. */
function features(sceneAt: (scale: number) => Scene): Case {
  return async (page, scale) => {
    const scene = sceneAt(scale);
    const time = async (job: () => Promise<unknown>) =>
      taken(scene.size, await watchFrames(page, job));
    await showWide(page, scene);
    const play = await playing(page, scene.size);
    await pause(page);
    await page.getByTestId('hash').waitFor();

    const path = join(SCRATCH, 'saved.json');
    await button(page, 'Save').click();
    await button(page, 'Save the run').waitFor();
    const save = await time(async () => {
      const file = await downloaded(page, () => button(page, 'Save the run').click());
      writeFileSync(path, file.bytes);
    });
    const seek = await time(async () => {
      await slider(page, 'Timeline').click();
      await slider(page, 'Steps a second').waitFor();
    });
    await button(page, BRUSHES[scene.lab]).click();
    const brush = await time(() => stroke(page));
    const fork = await time(async () => {
      await button(page, 'Fork').click();
      await button(page, 'Remove pane 2').waitFor();
    });
    const open = await time(async () => {
      await openFile(page, path);
      await button(page, 'Remove pane 2').waitFor({ state: 'hidden' });
    });
    return { play, save, seek, brush, fork, open };
  };
}

function elevation(format: string): Case {
  return async (page, scale) => {
    const { name, bytes, side } = elevationFile(format, scale);
    const path = join(SCRATCH, name);
    writeFileSync(path, bytes);
    await arrive(page, 'terrain');
    return { open: taken(`${side}²`, await watchFrames(page, () => openLand(page, path))) };
  };
}

const threeD: Case = async (page, scale) => {
  const scene = land(scale);
  await showWide(page, scene);
  const opening = await watchFrames(page, async () => {
    await page.getByLabel('3D view', { exact: true }).click();
    await page.getByRole('application', { name: 'Land in 3D' }).locator('canvas').waitFor();
  });
  return { open: taken(scene.size, opening), play: await playing(page, scene.size) };
};

const trials: Case = async (page, scale) => {
  const count = 100_000 * scale;
  await arrive(page, 'robots');
  const params = { width: 2, height: 2, dirt: 1 };
  await openScenario(page, { lab: 'robots', params, experiment: { trials: count } });
  const run = page.getByRole('button', { name: /^Run / });
  await run.waitFor();
  const sweep = await watchFrames(page, async () => {
    await run.click();
    await page.getByRole('status').filter({ hasText: /^All/ }).waitFor();
  });
  return { run: taken(`${withCommas(count)} trials`, sweep) };
};

function named(prefix: string, names: readonly string[], make: (name: string) => Case) {
  return Object.fromEntries(names.map((name) => [`${prefix}${name}`, make(name)]));
}

const CASES: Record<string, Case> = {
  bees,
  spread: stepping((scale) => colony(scale, { rule: 'spread' })),
  ...named(
    'flow-',
    FLOW_RULES.map(({ kind }) => kind),
    (kind) => stepping((scale) => land(scale, [kind])),
  ),
  ...named('strategy-', Object.keys(BUILT_IN), (name) =>
    stepping((scale) => dirtyHall(scale, name)),
  ),
  ...named('', Object.keys(SCENES), (lab) => features(lab === 'robots' ? dirtyHall : SCENES[lab])),
  ...named('elevation-', ['esri', 'geotiff', 'hgt', 'terrarium'], elevation),
  '3d': threeD,
  trials,
};

export const pageWide: Group = {
  about: 'Features through the built page, at their usual size and at ten times that.',
  run: (report) =>
    withSite(async (visit) => {
      report.note(
        "A time includes the driver's own clicks and waits, some tens of milliseconds. A brush is a stroke of 20 moves; play is at full speed.",
      );
      await report.each(Object.keys(CASES), async (name) => {
        const usual = await visit((page) => CASES[name](page, 1));
        const large = report.quick ? {} : await visit((page) => CASES[name](page, 10));
        for (const [what, figure] of Object.entries(usual)) {
          report.row({
            Case: `${name}: ${what}`,
            Size: figure.size,
            Time: figure.time,
            'Longest frame': duration(figure.longestFrame),
            ...(large[what] && {
              'Large size': large[what].size,
              'Large time': large[what].time,
              'Its longest frame': duration(large[what].longestFrame),
            }),
          });
        }
      });
    }),
};
