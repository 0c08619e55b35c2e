// Prints the CPU milliseconds of the termites' opening scene, stepped and measured, and then recorded.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Spool } from '../../../src/cli/sweep/series/spool.ts';
import { startWorld } from '../../../src/core/state/worlds.ts';
import { Plan } from '../../../src/experiments/plan.ts';
import { SeriesRunner } from '../../../src/experiments/series.ts';
import { TrialRunner } from '../../../src/experiments/trial.ts';
import { readExperiment } from '../../../src/files/experiment.ts';

const [rounds, steps] = process.argv.slice(2).map(Number);
const scene = JSON.parse(readFileSync('scenarios/termites-piles.json', 'utf8'));
const plan = new Plan(readExperiment({ ...scene, experiment: { trials: 1, steps, every: 1 } }));
const { lab } = plan;
const { document } = plan.experiment;
const folder = mkdtempSync(join(tmpdir(), 'emlab-recording-'));
const spool = new Spool(plan, '', { folder, firstRow: 0 });
const [toDisk, toMemory] = [new TrialRunner(plan, spool.sampler), new SeriesRunner(plan)];

/** Each gives the last count of piles. */
const WAYS = {
  bare() {
    const world = startWorld(lab, document.panes[0].setup, document.seed, document.assets);
    let metrics = lab.measure(world);
    for (let step = 0; step < steps; step++) {
      lab.step(world);
      metrics = lab.measure(world);
    }
    return metrics.piles;
  },
  page: () => toMemory.run([0]).series.at(0).at(-lab.metrics.length),
  command() {
    const { records } = toDisk.run([0]);
    spool.endBatch();
    return records[2];
  },
};

const times = { bare: [], page: [], command: [] };
for (let round = 0; round < rounds; round++) {
  const piles = Object.entries(WAYS).map(([name, run]) => {
    const before = process.cpuUsage();
    const result = run();
    const { user, system } = process.cpuUsage(before);
    times[name].push((user + system) / 1000);
    return result;
  });
  if (new Set(piles).size > 1) throw new Error(`the runs end with ${piles.join(', ')} piles`);
}
rmSync(folder, { recursive: true });
console.log(JSON.stringify(times));
