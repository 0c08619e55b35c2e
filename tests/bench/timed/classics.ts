// Times one case of the `classics` group through the library, as the Java peer times its own:
// the median of many runs' steps, each from a new seed, after a warm-up.
import { readFileSync } from 'node:fs';
import { createWorld, modelLab } from '../../../src/index.ts';
import { median } from '../report.ts';

export interface Job {
  readonly source: string;
  readonly parameters: object;
  readonly steps: number;
  /** The metric to agree with the peer on. */
  readonly metric?: string;
  /** The runs stop early after this, and the warm-up after half of it. */
  readonly seconds: number;
}

export interface Timing {
  readonly ms: number;
  /** Of the metric at the end of a run: its mean, and the standard error of that. */
  readonly mean: number;
  readonly se: number;
}

const job: Job = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const lab = modelLab(job.source);
let seed = 0;

function runs(most: number, seconds: number): { ms: number; figure: number }[] {
  const results = [];
  const deadline = performance.now() + 1000 * seconds;
  while (results.length < most && (results.length < 3 || performance.now() < deadline)) {
    const world = createWorld(lab, job.parameters, ++seed);
    const started = performance.now();
    lab.step(world, job.steps);
    const ms = performance.now() - started;
    results.push({ ms, figure: job.metric ? lab.measure(world)[job.metric] : 0 });
  }
  return results;
}

runs(100, job.seconds / 2);
const results = runs(200, job.seconds);
const { length } = results;
const mean = results.reduce((sum, { figure }) => sum + figure, 0) / length;
const variance = results.reduce((sum, { figure }) => sum + (figure - mean) ** 2, 0) / (length - 1);
const ms = median(results.map((result) => result.ms));
console.log(JSON.stringify({ ms, mean, se: Math.sqrt(variance / length) } satisfies Timing));
