import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withCommas } from '../../../src/core/text/numbers.ts';
import { buildTimed, jsonFrom, SCRATCH } from '../programs.ts';
import { duration, type Group, median, type Report, verdict } from '../report.ts';
import type { SeekTimes } from '../timed/seek.ts';

/** Targets, in milliseconds. */
const AGENT_LAB = { steps: 100_000, target: 100 };
const TERRAIN = { steps: 20_000, target: 1000 };
const STEP_BACK_TARGET = 50;

/** A lab's view names its opening scene. It is read as text, since a view loads only in a browser. */
export function openingScene(lab: string): string {
  const entry = ['ts', 'tsx']
    .map((ending) => `src/labs/${lab}/view/index.${ending}`)
    .find(existsSync);
  const name = entry && /opening: .*scenarios\/(.+?)\.json/.exec(readFileSync(entry, 'utf8'))?.[1];
  if (!name) throw new Error(`the view of ${lab} names no opening scene`);
  return `scenarios/${name}.json`;
}

/** Disaster's two flows are the lab's defaults, so any land that is opened gets them. */
export function disaster(report: Report): string {
  const samples = process.env.EMLAB_SAMPLES;
  const fortCollins = samples && join(samples, 'elevation', 'fortcollins.elevation');
  if (fortCollins && existsSync(fortCollins)) {
    report.note('terrain is Disaster on Fort Collins.');
    return fortCollins;
  }
  report.note(
    'terrain is Disaster on the default land: EMLAB_SAMPLES has no elevation/fortcollins.elevation.',
  );
  const path = join(SCRATCH, 'disaster.json');
  writeFileSync(path, JSON.stringify({ lab: 'terrain' }));
  return path;
}

export const seek: Group = {
  about: "Rewinding each lab's opening scene, within the page's memory budget for one open lab.",
  async run(report) {
    const script = await buildTimed('seek');
    await report.each(['swarm', 'termites', 'robots', 'terrain'], async (lab) => {
      const { steps, target } = lab === 'terrain' ? TERRAIN : AGENT_LAB;
      const path = lab === 'terrain' ? disaster(report) : openingScene(lab);
      const wanted = report.quick ? steps / 20 : steps;
      const times = await jsonFrom<SeekTimes>([process.execPath, script, path, String(wanted)]);
      if (times.steps < wanted) report.note(`${lab} stops at its goal, so it has fewer steps.`);
      const [slowest, slowestBack] = [Math.max(...times.seeks), Math.max(...times.stepsBack)];
      report.row({
        Lab: lab,
        Steps: withCommas(times.steps),
        'Median seek': duration(median(times.seeks)),
        'Slowest seek': duration(slowest),
        Target: `${duration(target)}, ${verdict(slowest <= target)}`,
        'Slowest step back': duration(slowestBack),
        'Its target': `${duration(STEP_BACK_TARGET)}, ${verdict(slowestBack <= STEP_BACK_TARGET)}`,
      });
    });
  },
};
