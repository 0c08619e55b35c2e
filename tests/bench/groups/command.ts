import { strict as assert } from 'node:assert';
import { readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { rounded, withCommas } from '../../../src/core/text/numbers.ts';
import { LABS } from '../../../src/labs/all.ts';
import { buildCommand, execute, SCRATCH } from '../programs.ts';
import { duration, type Group, median, type Report, verdict } from '../report.ts';

/** Milliseconds that `emlab` may add to Node's own start. */
const START_TARGET = 150;
const TWO_CORE_TARGET = 1.8;
const SWEEP_MILLISECONDS = 10_000;

/** Has the process say how much memory it took at most, in kB. */
const PRINT_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

type Case = (script: string, report: Report) => Promise<Record<string, string>>;

function startUp(lab: string): Case {
  return async (script, { quick }) => {
    const bare: number[] = [];
    const whole: number[] = [];
    for (let round = 0; round < (quick ? 3 : 15); round++) {
      bare.push((await execute([process.execPath, '-e', '0'])).milliseconds);
      whole.push(
        (await execute([process.execPath, script, 'run', '--lab', lab, '--steps', '0']))
          .milliseconds,
      );
    }
    const added = median(whole) - median(bare);
    return {
      Time: duration(median(whole)),
      Against: `node -e 0: ${duration(median(bare))}`,
      Figure: `+${duration(added)}`,
      Target: `+${START_TARGET} ms, ${verdict(added <= START_TARGET)}`,
    };
  };
}

async function sweep(script: string, options: string) {
  const out = join(SCRATCH, 'sweep.csv');
  const words = [
    '--import',
    PRINT_PEAK,
    script,
    'sweep',
    ...options.split(' '),
    '--force',
    '--out',
    out,
  ];
  const { milliseconds, stderr } = await execute([process.execPath, ...words]);
  const csv = readFileSync(out, 'utf8');
  rmSync(out);
  const peaks = [...stderr.matchAll(/peak (\d+)/g)].map(([, kilobytes]) => Number(kilobytes));
  return { milliseconds, csv, megabytes: Math.max(...peaks) / 1024 };
}

const twoCores: Case = async (script, report) => {
  if (availableParallelism() < 2) report.note('This machine has one core, so two jobs share it.');
  const run = (trials: number, jobs: number) =>
    sweep(
      script,
      `--lab robots --set width=100 --set height=100 --vary robots=1..10 --trials ${trials} --jobs ${jobs}`,
    );
  // Two short sweeps give the cost of a trial apart from that of starting.
  const [short, longer] = [await run(10, 1), await run(110, 1)];
  const perTrial = Math.max(1, longer.milliseconds - short.milliseconds) / 100;
  const trials = Math.ceil(SWEEP_MILLISECONDS / (report.quick ? 10 : 1) / perTrial);
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < (report.quick ? 1 : 5); round++) {
    const [one, two] = [await run(trials, 1), await run(trials, 2)];
    assert(one.csv === two.csv, 'one job and two wrote different files');
    times[0].push(one.milliseconds);
    times[1].push(two.milliseconds);
  }
  const [one, two] = times.map(median);
  return {
    Time: duration(two),
    Against: `--jobs 1: ${duration(one)}`,
    Figure: `${rounded(one / two)}×`,
    Target: `${TWO_CORE_TARGET}×, ${verdict(one / two >= TWO_CORE_TARGET)}`,
  };
};

const tinyTrials: Case = async (script, { quick }) => {
  const trials = quick ? 50_000 : 1_000_000;
  const options = '--lab robots --set width=2 --set height=2 --set dirt=1 --trials';
  const tenth = await sweep(script, `${options} ${trials / 10}`);
  const all = await sweep(script, `${options} ${trials}`);
  assert.equal(all.csv.trimEnd().split('\n').length, trials + 1, 'rows are missing');
  return {
    Time: `${duration(all.milliseconds)}, ${rounded(all.megabytes)} MB`,
    Against: `a tenth: ${duration(tenth.milliseconds)}, ${rounded(tenth.megabytes)} MB`,
    Figure: `${withCommas(trials)} at ${rounded((trials / all.milliseconds) * 1000)}/s`,
  };
};

const CASES: Record<string, Case> = {
  ...Object.fromEntries(LABS.map(({ name }) => [`start-${name}`, startUp(name)])),
  'sweep-two-cores': twoCores,
  'sweep-tiny-trials': tinyTrials,
};

export const command: Group = {
  about: 'The built emlab, as a whole process: start-up, two cores against one, a million trials.',
  async run(report) {
    const script = await buildCommand();
    await report.each(Object.keys(CASES), async (name) => {
      report.row({ Case: name, ...(await CASES[name](script, report)) });
    });
  },
};
