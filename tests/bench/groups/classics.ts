import { strict as assert } from 'node:assert';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rounded } from '../../../src/core/text/numbers.ts';
import { WORKLOADS } from '../../classics/workloads.ts';
import { SPELLINGS } from '../../programs/spellings.ts';
import { findProgram } from '../../support/programs.ts';
import { buildTimed, jsonFrom, onOneCore, SCRATCH } from '../programs.ts';
import { duration, type Group, type Report, verdict } from '../report.ts';
import type { Job, Timing } from '../timed/classics.ts';

/** As ratios to Java, and of a step's cost at ten times the agents. */
const TARGET = { mean: 1, worst: 0.7, scaling: 13 };

/** The mean of each workload's figure in plain Java over 200 seeds, and its standard error. */
const FIGURES = {
  'flocking-small': [0.208, 0.007],
  'flocking-large': [0.144, 0.005],
  'schelling-small': [998.07, 0.12],
  'schelling-large': [7995.47, 0.36],
  'wolves-small': [88.3, 1.2],
  'wolves-large': [1333, 8.4],
};

const METRICS = { flocking: 'order', schelling: 'happy', wolves: 'sheep' };

/** The settings with ten times the agents, at the same density. */
function tenfold(given: Record<string, number>): Record<string, number> {
  const counts = ['population', 'startingSheep', 'startingWolves'].filter((name) => name in given);
  return {
    ...given,
    ...Object.fromEntries(counts.map((name) => [name, 10 * given[name]])),
    size: Math.round(Math.sqrt(10) * given.size),
  };
}

const SPARSE_FLOCK = WORKLOADS['flocking-small'];

/** What is timed beside its `tenfold`. Neither flocking workload then outgrows a core's cache, so one is added. */
const SCALING = {
  ...Object.fromEntries(Object.entries(WORKLOADS).map(([name, each]) => [`scaling-${name}`, each])),
  'scaling-flocking-2000': { ...SPARSE_FLOCK, parameters: tenfold(SPARSE_FLOCK.parameters) },
};

const librarySource = (model: string): string =>
  readFileSync(`scenarios/models/${model}.js`, 'utf8');

/** A workload's settings by the names that the other spellings use. */
function respelt(model: string, given: Record<string, number>): object {
  const { size, population, sight, density, radius, wanted } = given;
  if (model === 'flocking') return { size, count: population, sight };
  return model === 'wolves' ? given : { size, population: density * size * size, radius, wanted };
}

function checkFigure(workload: string, { mean, se }: Timing, unit: number): string {
  const [expected, error] = FIGURES[workload];
  const allowed = 4 * Math.hypot(se * unit, error);
  assert(
    Math.abs(mean * unit - expected) < allowed,
    `its figure is ${mean * unit}, not within ${rounded(allowed)} of ${expected}`,
  );
  return `${Number((mean * unit).toPrecision(4))} (${expected})`;
}

/** What times a workload in Java, if this machine has that. */
function javaPeer(report: Report): (workload: string) => Promise<Timing | undefined> {
  const script = join(process.env.EMLAB_PEERS ?? '', 'classics', 'run.sh');
  if (process.env.EMLAB_PEERS && existsSync(script) && findProgram('javac') && findProgram('bash'))
    return (workload) => jsonFrom(['bash', script, workload]);
  report.note('Java did not run. It needs javac, and EMLAB_PEERS with classics/run.sh in it.');
  return async () => undefined;
}

async function timer(report: Report, seconds: number) {
  const script = await buildTimed('classics');
  const file = join(SCRATCH, 'job.json');
  return (job: Omit<Job, 'seconds'>): Promise<Timing> => {
    writeFileSync(file, JSON.stringify({ ...job, seconds: report.quick ? 0.3 : seconds }));
    return jsonFrom(onOneCore([process.execPath, script, file]));
  };
}

function rowOf(name: string, ours: Timing, java: Timing | undefined): Record<string, string> {
  return {
    Workload: name,
    'Emergence Lab': duration(ours.ms),
    Java: java ? duration(java.ms) : '–',
    '× Java': java ? rounded(java.ms / ours.ms) : '–',
  };
}

const judged = (target: string, met: boolean) => ({ Target: target, Result: verdict(met) });

export const classics: Group = {
  about: "The library's flocking, Schelling and wolves on one core, beside plain Java.",
  async run(report) {
    const [time, timeJava] = [await timer(report, 8), javaPeer(report)];
    const ratios: number[] = [];

    async function compare(workload: string): Promise<void> {
      const { model, steps, parameters } = WORKLOADS[workload];
      const java = await timeJava(workload);
      const source = librarySource(model);
      const ours = await time({ source, steps, parameters, metric: METRICS[model] });
      // The library's Schelling gives the share who are happy.
      const unit = model === 'schelling' ? parameters.density * parameters.size ** 2 : 1;
      if (java) ratios.push(java.ms / ours.ms);
      report.row({
        ...rowOf(workload, ours, java),
        'Figure (Java)': checkFigure(workload, ours, unit),
        ...(java && judged(`${TARGET.worst}×`, java.ms >= TARGET.worst * ours.ms)),
      });
      if (ratios.length < Object.keys(WORKLOADS).length) return;
      const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
      report.row({
        Workload: 'geometric mean',
        '× Java': rounded(mean),
        ...judged(`${TARGET.mean}×`, mean >= TARGET.mean),
      });
    }

    async function scale(name: string): Promise<void> {
      const { model, parameters } = SCALING[name];
      const job = { source: librarySource(model), steps: 20 };
      const few = await time({ ...job, parameters });
      const many = await time({ ...job, parameters: tenfold(parameters) });
      report.row({
        Workload: name,
        'Emergence Lab': `${duration(few.ms / job.steps)} to ${duration(many.ms / job.steps)}: ${rounded(many.ms / few.ms)}×`,
        ...judged(`${TARGET.scaling}×`, many.ms <= TARGET.scaling * few.ms),
      });
      report.note('scaling: the time of a step at ten times the agents and the same density.');
    }

    await report.each([...Object.keys(WORKLOADS), ...Object.keys(SCALING)], (name) =>
      name in WORKLOADS ? compare(name) : scale(name),
    );
  },
};

export const spellings: Group = {
  about: 'The same six workloads, with each model written in other natural ways.',
  async run(report) {
    const [time, timeJava] = [await timer(report, 2), javaPeer(report)];
    await report.each(Object.keys(WORKLOADS), async (workload) => {
      const { model, steps, parameters } = WORKLOADS[workload];
      const java = await timeJava(workload);
      for (const [name, source] of Object.entries(SPELLINGS[model])) {
        await report.attempt(`${workload}, ${name}`, async () => {
          const job = { source, steps, parameters: respelt(model, parameters), metric: 'figure' };
          const ours = await time(job);
          report.row({
            ...rowOf(`${workload}, ${name}`, ours, java),
            'Figure (Java)': checkFigure(workload, ours, 1),
          });
        });
      }
    });
  },
};
