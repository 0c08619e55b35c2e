import { expect, test } from 'vitest';
import { expectMean, overSeeds, run, variance } from './support.ts';
import { WORKLOADS } from './workloads.ts';

/** Each figure is the mean of this many runs of a plain Java version. */
const JAVA_RUNS = 200;

const FIGURES = {
  flocking: (model) => model.measure().order,
  schelling: (model) => model.measure().happy * model.crowd('people').handles.length,
  wolves: (model) => model.measure().sheep,
};

test.each([
  ['flocking-small', 0.208, 80, 0.07],
  ['flocking-large', 0.144, 20, 0.09],
  ['schelling-small', 998.1, 60, 1.5],
  ['schelling-large', 7995.5, 8, 8],
  ['wolves-small', 88.3, 200, 20],
  ['wolves-large', 1333, 20, 300],
])(
  '%s agrees with the benchmark’s figure, %d',
  { tags: 'long' },
  (name, figure, runs, resolution) => {
    const { model, parameters, steps } = WORKLOADS[name];
    const samples = overSeeds(runs, (seed) => FIGURES[model](run(model, parameters, steps, seed)));
    expectMean(samples, figure, resolution, Math.sqrt(variance(samples) / JAVA_RUNS));
  },
);

test.each([
  ['schelling-small', 1000],
  ['schelling-large', 8000],
])('%s has %d people, each in a home of their own', (name, population) => {
  const { handles, x, y } = run('schelling', WORKLOADS[name].parameters, 3).crowd('people');
  expect(handles).toHaveLength(population);
  expect(new Set(Array.from(handles, (person) => `${x[person]} ${y[person]}`)).size).toBe(
    population,
  );
});
