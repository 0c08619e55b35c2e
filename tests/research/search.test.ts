import { describe, expect, test } from 'vitest';
import { randomGaussian } from '../../src/core/maths/gaussian.ts';
import { createStream } from '../../src/core/maths/random.ts';
import { Method } from '../../src/experiments/search/method.ts';
import { openProgram, openScenario, optimize } from '../../src/index.ts';
import { EPIDEMIC, formula } from './support.ts';

const AB = 'const a = slider(0, -5, 5); const b = slider(0, -5, 5);';
const SQUARE = { ranges: { a: '-5..5', b: '-5..5' }, steps: 0 };

/** The true cost of the winner, for a cost on the unit cube with normal noise added. */
function regret(
  cost: (x: readonly number[]) => number,
  dimensions: number,
  noise: number,
  budget: number,
  seed: number,
) {
  const axes = Array.from({ length: dimensions }, () => ({
    levels: Infinity,
    valueAt: (place: number) => place,
  }));
  const stream = createStream(seed, 0);
  let [spent, last] = [0, NaN];
  for (const { candidates, repeats } of new Method(axes, budget, seed).rounds()) {
    for (const { values, costs } of candidates) {
      last = cost(values);
      for (let repeat = 0; repeat < repeats; repeat++, spent++)
        costs.push(last + noise * randomGaussian(stream));
    }
  }
  expect(spent).toBe(budget);
  return last;
}

const bowl = (x: readonly number[]) => x.reduce((sum, each) => sum + (each - 0.3) ** 2, 0);
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const SEEDS = [1, 2, 3, 4, 5, 6, 7];

describe('the method', () => {
  test('spends exactly its budget, whatever the budget and the dimensions', () => {
    for (const budget of [50, 51, 77, 130, 999]) {
      for (const dimensions of [1, 3, 30]) {
        for (const noise of [0, 1])
          expect(regret(bowl, dimensions, noise, budget, 1)).not.toBeNaN();
      }
    }
  });

  test("follows Rosenbrock's curved valley", () => {
    const valley = ([a, b]: readonly number[]) =>
      100 * (4 * b - 2 - (4 * a - 2) ** 2) ** 2 + (3 - 4 * a) ** 2;
    expect(median(SEEDS.map((seed) => regret(valley, 2, 0, 1000, seed)))).toBeLessThan(1e-6);
  });

  test('comes far closer to the best than one trial can tell, in eight dimensions', () => {
    expect(median(SEEDS.map((seed) => regret(bowl, 8, 0.05, 1000, seed)))).toBeLessThan(0.02);
  });

  test('prefers a narrow, deep pit to a wide, shallow one, through noise', () => {
    const pit = ([a, b]: readonly number[], x: number, width: number) =>
      Math.exp(-((a - x) ** 2 + (b - x) ** 2) / width);
    const pits = (x: readonly number[]) =>
      1 - Math.max(0.7 * pit(x, 0.3, 0.08), pit(x, 0.82, 0.01));
    expect(median(SEEDS.map((seed) => regret(pits, 2, 0.1, 1000, seed)))).toBeLessThan(0.05);
  });
});

test('the epidemic model gives back the parameters of one noisy run', { tags: 'long' }, () => {
  const town = { population: 400, mixing: 1, firstCases: 20 };
  const run = openProgram(EPIDEMIC, {
    set: { ...town, transmission: 0.4, recovery: 0.1 },
    seed: 99,
  });
  let fit = 'tick,infected,recovered\n';
  for (let tick = 0; tick <= 48; tick += 4) {
    run.seek(tick);
    const { infected, recovered } = run.runs[0].measure();
    fit += `${tick},${infected},${recovered}\n`;
  }
  const ranges = { transmission: '0.02..1', recovery: '0.01..0.5' };
  const { best } = optimize(openProgram(EPIDEMIC, { set: town }), { ranges, fit, budget: 500 });
  expect(Math.abs(best.transmission / 0.4 - 1)).toBeLessThan(0.15);
  expect(Math.abs(best.recovery / 0.1 - 1)).toBeLessThan(0.15);
});

test("in pure noise, the winner's interval holds the true mean about 95% of the time", () => {
  const model = formula(AB, 'normal(0, 1)');
  const results = Array.from({ length: 100 }, (_, seed) =>
    optimize(model, { ...SQUARE, maximize: 'y', budget: 50, seed }),
  );
  const held = results.filter(({ interval }) => interval[0] < 0 && interval[1] > 0).length;
  expect(held).toBeGreaterThanOrEqual(89);
  expect(Math.abs(results.reduce((sum, { mean }) => sum + mean, 0) / 100)).toBeLessThan(0.1);
});

test('whole numbers, steps and ends are found exactly', () => {
  const model = formula(
    'const n = slider(0, 0, 100, 1); const s = slider(0, 0, 1); const e = slider(0, 0, 9);',
    '(n - 37) ** 2 / 100 + (s - 0.3) ** 2 - e',
  );
  const ranges = { n: '0..100', s: '0..1:0.1', e: '1..2' };
  const result = optimize(model, { ranges, minimize: 'y', steps: 0 });
  expect(result).toMatchObject({ best: { n: 37, s: 0.3, e: 2 }, mean: -2, interval: [-2, -2] });
  expect(result.notes).toEqual([expect.stringMatching(/at an end of the range of “E”/)]);
});

test('of a few settings, the best mean wins, though its usual trial is the worst', () => {
  const model = formula(
    'const n = slider(0, 0, 3, 1);',
    'n === 2 ? (chance(0.3) ? 20 : 0) : 1 + n / 2',
  );
  expect(optimize(model, { ranges: { n: '0..3' }, maximize: 'y', steps: 0 }).best).toEqual({
    n: 2,
  });
});

test('a trial whose program goes wrong cannot win by ending early', () => {
  const source = `const a = slider(0, 0, 10, 1);
    const world = grid({ width: 1, height: 1 }, {});
    let y = 0;
    export function step() { y += [20 - a][a > 7 && tick > 0 ? 1 : 0]; }
    export const metrics = { y: () => y };`;
  const result = optimize(openProgram(source), {
    ranges: { a: '0..10' },
    minimize: 'y',
    steps: 5,
    budget: 200,
  });
  expect(result).toMatchObject({ best: { a: 7 }, mean: 65 });
  expect(result.notes.join()).toMatch(/of 200 trials gave no value/);
});

test('a fit is the root of the mean squared gap, over the cells that have data', () => {
  const source = `const a = slider(0, 0, 10);
    const world = grid({ width: 1, height: 1 }, {});
    export function step() { if (tick === 5) stop('Done'); }
    export const metrics = { y: () => a };`;
  const fit = 'tick,y\n9,5\n0,1\n3,\n';
  const { best, mean } = optimize(openProgram(source), {
    ranges: { a: '0..10' },
    fit,
    budget: 300,
  });
  expect(best.a).toBeCloseTo(3, 2);
  expect(mean).toBeCloseTo(2, 4);
  expect(() => optimize(openProgram(source), { ranges: { a: '0..10' }, fit, steps: 8 })).toThrow(
    /go on to step 9, past the step limit of 8/,
  );
});

test('a trial that lasts as long as the data is finished, though its room is not clean', () => {
  const room = openScenario(JSON.stringify({ lab: 'robots' }));
  const fit = 'tick,percentClean\n10,0.5\n';
  const { fresh, notes } = optimize(room, { ranges: { robots: '1..4' }, fit, budget: 100 });
  expect(fresh.unfinished).toBe(0);
  expect(notes.join()).not.toMatch(/stopped short/);
});

test('a fit finds the true setting, though a wrong one is much steadier', () => {
  // Single runs lie nearest the data at about a = 2, where they have half the noise.
  const model = openProgram(`const a = slider(4, 0, 8, 0.01);
    const world = grid({ width: 1, height: 1 }, {});
    let y = 0;
    export function step() { y = normal(a, a); }
    export const metrics = { y: () => y };`);
  const stream = createStream(5, 0);
  const rows = Array.from(
    { length: 200 },
    (_, at) => `${at + 1},${4 + 4 * randomGaussian(stream)}`,
  );
  const fit = ['tick,y', ...rows].join('\n');
  const { best } = optimize(model, { ranges: { a: '0..8' }, fit, budget: 300 });
  expect(Math.abs(best.a - 4)).toBeLessThan(0.6);
});

test('a target finds the setting that is won half the time, though no one trial is near a half', () => {
  const model = formula(AB, 'chance(1 / (1 + Math.exp(2 * (a - 2)))) ? 1 : 0');
  const options = { ranges: { a: '-5..5' }, steps: 0, target: { metric: 'y', value: 0.5 } };
  const misses = SEEDS.map((seed) => Math.abs(optimize(model, { ...options, seed }).best.a - 2));
  // 0.3 from the truth is a chance of 0.35 or 0.65.
  expect(Math.max(...misses)).toBeLessThan(0.3);
  const { notes } = optimize(model, {
    ...options,
    target: { metric: 'y', value: 0.9 },
    ranges: { a: '2..5' },
  });
  expect(notes.join()).toMatch(/does not hold the target of 0.9/);
});
