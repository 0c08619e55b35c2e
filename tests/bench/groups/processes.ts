import { strict as assert } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { rounded } from '../../../src/core/text/numbers.ts';
import { findProgram } from '../../support/programs.ts';
import { peerCommand, perSecond, rate, type Result } from '../peers.ts';
import { elevation, fieldStats, GRID } from '../peers/common/harness.mjs';
import { buildCommand, execute, jsonFrom, onOneCore, SCRATCH } from '../programs.ts';
import { duration, type Group, median, type Report, verdict } from '../report.ts';
import { land } from '../timed/wideCases.ts';

/** A use of `emlab` whose length is a count of steps or trials. */
interface Job {
  /** The count that is timed, and the one whose time is start-up. */
  readonly counts: readonly [number, number];
  readonly words: (count: number) => string[];
}

interface Workload extends Job {
  /** Java's workload, and the ratio to it that is wanted. */
  readonly peer: string;
  readonly target: number;
  /** What the latest process did, in the unit of Java's workload. */
  work(count: number): number;
  check?(emlab: string[], java: Result): Promise<void>;
}

function written(name: string, text: string): string {
  const path = join(SCRATCH, name);
  writeFileSync(path, text);
  return path;
}

function running(lab: string, params: object): Job['words'] {
  const scene = written('scene.json', JSON.stringify({ lab, seed: 1, params }));
  return (steps) => ['run', scene, '--steps', String(steps)];
}

function swarm(drones: number, steps: number, peer: string): Workload {
  const queen = { speed: 2, angleStd: 0.2 };
  const elements = [{ kind: 'swarm', drones, queen, drone: { ...queen, maxTurnRate: 0.07 } }];
  return {
    peer,
    target: 5,
    counts: [steps, 0],
    words: running('swarm', { width: 800, height: 800, elements }),
    work: (count) => count * (drones + 1),
  };
}

function robotSweep(): Workload {
  const out = join(SCRATCH, 'trials.csv');
  const sweep = 'sweep --lab robots --vary strategy=standard,faulty --vary robots=1..10 --jobs 1';
  return {
    peer: 'robots',
    target: 3.5,
    counts: [2000, 1],
    words: (trials) => [...sweep.split(' '), '--trials', String(trials), '--force', '--out', out],
    work: () =>
      csvParse(readFileSync(out, 'utf8')).reduce(
        (sum, { ticks, robots }) => sum + Number(ticks) * Number(robots),
        0,
      ),
  };
}

/** As in `FourWaters` of `Bench.java`. */
const SOURCES = [
  [150, 300],
  [100, 100],
  [400, 150],
  [380, 420],
];

function fourWaters(): Workload {
  const indices = [...Array(GRID).keys()];
  const rows = indices.map((row) => indices.map((column) => elevation(row, column)).join());
  const file = written('land.csv', rows.join('\n'));
  const flows = JSON.stringify(SOURCES.map(([row, column]) => ({ kind: 'water', row, column })));
  const words: Job['words'] = (steps) => ['run', file, `--set=flows=${flows}`, `--steps=${steps}`];
  return {
    peer: 'water-four',
    target: 2.5,
    counts: [500, 0],
    words,
    work: (steps) => steps,
    async check(emlab, { steps, sanity }) {
      const { state } = await jsonFrom([...emlab, ...words(steps), '--format', 'json']);
      const sum = state.flows.reduce(
        (total, { amount }) => total + fieldStats(amount.flat()).checksum,
        0,
      );
      assert(sum === sanity.checksum, `the checksum is ${sum}, and Java's ${sanity.checksum}`);
    },
  };
}

const WORKLOADS: Record<string, () => Workload> = {
  'swarm-10k': () => swarm(10_000, 10_000, 'swarm-10k'),
  'swarm-100k': () => swarm(100_000, 1000, 'swarm-100k'),
  'robots-sweep': robotSweep,
  'water-four': fourWaters,
};

/** Milliseconds, less start-up. The process of the timed count is the last to run. */
async function timeOf(emlab: string[], { counts, words }: Job, report: Report): Promise<number> {
  const time = async (count: number): Promise<number> =>
    (await execute(onOneCore([...emlab, ...words(count)]))).milliseconds;
  const [starts, wholes]: number[][] = [[], []];
  for (let round = 0; round < (report.quick ? 1 : 3); round++) {
    starts.push(await time(counts[1]));
    wholes.push(await time(counts[0]));
  }
  return median(wholes) - median(starts);
}

async function againstJava(emlab: string[], workload: Workload, report: Report) {
  const { peer, target, counts } = workload;
  const milliseconds = await timeOf(emlab, workload, report);
  const value = (workload.work(counts[0]) / milliseconds) * 1000;
  const row = { Time: duration(milliseconds), 'A second': perSecond(value) };
  if (!findProgram('javac') || !findProgram('bash')) {
    report.note('javac or bash is missing, so Java did not run. Install JDK 17 for the ratios.');
    return row;
  }
  const env = report.quick ? { PEER_SECONDS: '0.2' } : {};
  const java = await jsonFrom<Result>([...peerCommand('java'), peer], env);
  await workload.check?.(emlab, java);
  return {
    ...row,
    Against: `Java: ${rate(java)} ${java.unit}`,
    Ratio: rounded(value / java.value),
    Target: `${target}×, ${verdict(value >= target * java.value)}`,
  };
}

/** Rain must be this many times as fast as in version 1.0. */
const RAIN_TARGET = 2;

async function rain(emlab: string[], report: Report) {
  const { lab, params, steps } = land(1, ['rain']);
  const job: Job = { counts: [steps, 0], words: running(lab, params) };
  const milliseconds = await timeOf(emlab, job, report);
  const row = { Time: duration(milliseconds), 'A second': rounded((steps / milliseconds) * 1000) };
  const older = process.env.EMLAB_VERSION_1;
  if (!older) {
    report.note('EMLAB_VERSION_1 is not set, so rain has nothing to be compared with.');
    return row;
  }
  const before = await timeOf([process.execPath, older], job, report);
  return {
    ...row,
    Against: `version 1.0: ${duration(before)}`,
    Ratio: rounded(before / milliseconds),
    Target: `${RAIN_TARGET}×, ${verdict(before >= RAIN_TARGET * milliseconds)}`,
  };
}

export const processes: Group = {
  about: 'Whole emlab processes on one core, less start-up, beside Java: the median of three runs.',
  async run(report) {
    const emlab = [process.execPath, await buildCommand()];
    await report.each([...Object.keys(WORKLOADS), 'rain'], async (name) => {
      const workload = WORKLOADS[name]?.();
      const row = await (workload ? againstJava(emlab, workload, report) : rain(emlab, report));
      report.row({ Workload: name, ...row });
    });
  },
};
