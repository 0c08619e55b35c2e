// @module-tag long
import { expect, test } from 'vitest';
import { randomProgram } from './generator.ts';
import { hashOf, logOf, resumed, start } from './support.ts';
import { casesOf } from '../support/effort.ts';

/** The few helpers that the random programs use, as the manual describes them. */
const HELPERS = `
const count = (list, test) => list.filter((x, i) => test(x, i)).length;
const tally = (list, value) => {
  let [total, n] = [0, 0];
  list.forEach((x, i) => { total += value(x, i); n++; });
  return [total, n];
};
const sum = (list, value) => tally(list, value)[0];
const mean = (list, value) => tally(list, value).reduce((total, n) => total / n);
const minBy = (list, value) => {
  const scored = list.map((x, i) => [x, value(x, i)]).filter(([, score]) => !Number.isNaN(score));
  const least = Math.min(...scored.map(([, score]) => score));
  return scored.find(([, score]) => score === least)?.[0] ?? null;
};
const maxBy = (list, value) => minBy(list, (x, i) => -value(x, i));`;

function plainLog(source, steps) {
  const lines = [];
  const log = (...values) => lines.push(values.map(String).join(' ').slice(0, 1000));
  // oxlint-disable-next-line typescript/no-implied-eval
  const step = new Function('log', `'use strict';${HELPERS}\n${source}\nreturn step;`)(log);
  for (let taken = 0; taken < steps; taken++) step();
  return lines;
}

const asModel = (source) =>
  `const world = grid({ width: 1, height: 1 });\n${source.replace('\nfunction step()', '\nexport function step()')}`;

const BATCH = casesOf(500);

test.each(Array.from({ length: 10 }, (_, batch) => batch * BATCH))(
  'random programs from seed %i give what plain JavaScript gives, also after saving',
  (first) => {
    for (let seed = first; seed < first + BATCH; seed++) {
      const source = randomProgram(seed);
      const place = `seed ${seed}:\n${source}\n`;
      try {
        const run = start(asModel(source), { steps: 1 });
        const before = logOf(run);
        const again = resumed(run);
        run.instance.step();
        again.instance.step();
        const expected = plainLog(source, 2).slice(-1000);
        expect(logOf(run)).toEqual(expected);
        expect([...before, ...logOf(again)].slice(-1000)).toEqual(expected);
        expect(hashOf(again)).toBe(hashOf(run));
      } catch (error) {
        error.message = place + error.message;
        throw error;
      }
    }
  },
);
