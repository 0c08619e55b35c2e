import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createStream } from '../../src/core/maths/random.ts';
import { loadBundled } from '../support/bundled.ts';

const { compile } = await loadBundled('src/programs/index.ts');

const FOLDER = new URL('../../scenarios/models/', import.meta.url);

export const NAMES = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.js'))
  .map((file) => file.slice(0, -3));

const programs = new Map();

export function programOf(name) {
  if (!programs.has(name))
    programs.set(name, compile(readFileSync(new URL(`${name}.js`, FOLDER), 'utf8')));
  return programs.get(name);
}

/** Takes more steps, unless the model stops first. */
export function advance(model, steps) {
  for (let step = 0; step < steps && !model.stopped; step++) model.step();
  return model;
}

/** A model of the library after some steps. */
export function run(name, parameters = {}, steps = 0, seed = 1) {
  const model = programOf(name).instantiate({ stream: createStream(seed, 7), parameters });
  model.setup();
  return advance(model, steps);
}

/** A field's values, by handle. */
export function valuesOf(model, owner, name) {
  const column = model.field(owner, name);
  return Array.from({ length: column.rows }, (_, handle) => column.get(handle));
}

/** Moves sliders in mid-run, and goes on. */
export function change(model, parameters, steps) {
  model.setParameters(parameters);
  return advance(model, steps);
}

/** `take(seed)` for seeds 1 to `count`. */
export const overSeeds = (count, take) =>
  Array.from({ length: count }, (_, index) => take(index + 1));

/** What `take` gives after each of `count` further stretches of steps. */
export const series = (model, count, take, steps = 1) =>
  Array.from({ length: count }, () => take(advance(model, steps)));

export const metric = (name) => (model) => model.measure()[name];

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

export function variance(values) {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}

/** Cuts a series into stretches. If they are long, they are as good as independent. */
export function batches(values, count) {
  const length = Math.floor(values.length / count);
  return Array.from({ length: count }, (_, index) =>
    values.slice(index * length, (index + 1) * length),
  );
}

/**
 * The mean of independent samples is within four standard errors of `expected`, and there are enough
 * of them that this means no more than `resolution`. `error` is the standard error of `expected`.
 */
export function expectMean(samples, expected, resolution, error = 0) {
  const tolerance = 4 * Math.sqrt(variance(samples) / samples.length + error ** 2);
  expect(tolerance, 'four standard errors').toBeLessThan(resolution);
  expect(
    Math.abs(mean(samples) - expected),
    `${mean(samples)} against ${expected}`,
  ).toBeLessThanOrEqual(tolerance);
}

export function expectBetween(value, low, high) {
  expect(value).toBeGreaterThan(low);
  expect(value).toBeLessThan(high);
}
