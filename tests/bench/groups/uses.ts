import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rounded } from '../../../src/core/text/numbers.ts';
import { buildCommand, execute, SCRATCH } from '../programs.ts';
import { duration, type Group, verdict } from '../report.ts';
import { SCENES } from '../timed/wideCases.ts';
import { SLACK } from './wide.ts';

const STEPS = '20';
const [SCENE, RUN] = ['scene.json', 'run.json'].map((name) => join(SCRATCH, name));

/** What follows `emlab run`. */
const USES: Record<string, string[]> = {
  summary: [SCENE, '--steps', STEPS],
  csv: [SCENE, '--steps', STEPS, '--format', 'csv'],
  json: [SCENE, '--steps', STEPS, '--format', 'json'],
  text: [SCENE, '--steps', STEPS, '--format', 'text'],
  watch: [SCENE, '--steps', STEPS, '--watch', '--speed', '30'],
  save: [SCENE, '--steps', STEPS, '--save', RUN],
  open: [RUN, '--steps', '0'],
};

async function timeUse(script: string, use: string, lab: string, scale: number) {
  const { size, params } = SCENES[lab](scale);
  const emlab = (words: string[]) => execute([process.execPath, script, 'run', ...words]);
  writeFileSync(SCENE, JSON.stringify({ lab, seed: 1, params }));
  if (use === 'open') await emlab(USES.save);
  const { milliseconds, stdout } = await emlab(USES[use]);
  return {
    size,
    milliseconds,
    bytes: USES[use].includes(RUN) ? statSync(RUN).size : stdout.length,
  };
}

export const uses: Group = {
  about: `Ordinary uses of the built emlab run, as whole processes of ${STEPS} steps, at two sizes.`,
  async run(report) {
    const script = await buildCommand();
    const names = Object.keys(USES).flatMap((use) =>
      Object.keys(SCENES).map((lab) => `${use}-${lab}`),
    );
    await report.each(names, async (name) => {
      const [use, lab] = name.split('-');
      const scale = report.quick ? 0.1 : 1;
      const usual = await timeUse(script, use, lab, scale);
      const large = await timeUse(script, use, lab, scale * 10);
      report.row({
        Case: name,
        Size: usual.size,
        Time: duration(usual.milliseconds),
        'Large size': large.size,
        'Large time': duration(large.milliseconds),
        'Large text': `${rounded(large.bytes / 1000)} kB`,
        Result: verdict(large.milliseconds <= SLACK * 10 * usual.milliseconds),
      });
    });
  },
};
