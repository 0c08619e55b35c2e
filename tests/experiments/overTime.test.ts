import { csvParse } from 'd3-dsv';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Session } from '../../src/core/run/session.ts';
import { numberCell } from '../../src/experiments/cells.ts';
import { parseCondition } from '../../src/experiments/condition.ts';
import { Plan } from '../../src/experiments/plan.ts';
import { Results } from '../../src/experiments/results.ts';
import { SeriesLines } from '../../src/experiments/seriesCsv.ts';
import { suggestedCondition } from '../../src/experiments/suggestions.ts';
import { readExperiment } from '../../src/files/experiment.ts';
import { experimentJson } from '../../src/files/write.ts';
import { LABS } from '../../src/labs/all.ts';
import '../support/compiler.ts';
import { csvOf, planOf, presetJson, runAll, seriesCsvOf, SMALL_ROOM } from './support.ts';
import { effort } from '../support/effort.ts';

/** `height` is 0, 9, 16, 21, 24, 25, 24, … and the model stops itself after step `last`. */
const ARC = {
  lab: 'models',
  programs: {
    arc: `
      const last = slider(100, 1, 100, 1);
      const breaks = slider(100, 0, 100, 1);
      const field = grid({ width: 2, height: 2 });
      let time = 0;
      export function setup() { if (breaks === 0) while (true) time = 0; }
      export function step() {
        time += 1;
        if (time === breaks) while (true) time = breaks;
        if (time >= last) stop('done');
      }
      export const metrics = { height: () => time * (10 - time) };`,
  },
};

const rowsOf = (experiment: object, params = {}) =>
  csvParse(
    csvOf(runAll(planOf({ trials: 1, steps: 10, ...experiment }, { ...ARC, params }))),
  ).slice();

describe('until', () => {
  test.each([
    ['height>=21', 3, true],
    ['height > 21', 4, true],
    ['height=25', 5, true],
    ['height≤0', 0, true],
    ['height<0', 10, false],
    ['height=22', 10, false],
    ['height>=20,5', 3, true],
    ['height<=16 from 2', 2, true],
    ['height<=16 from step 3', 8, true],
  ])('%s ends a trial at step %i, finished: %s', (until, ticks, finished) => {
    expect(rowsOf({ until })).toMatchObject([{ ticks: `${ticks}`, finished: `${finished}` }]);
  });

  test('its first step is saved, and must lie within the step limit', () => {
    const { experiment } = planOf({ until: 'bumps>1 from 5', steps: 5 });
    expect(experimentJson(experiment)).toMatchObject({ experiment: { until: 'bumps>1 from 5' } });
    expect(() => planOf({ until: 'bumps>1 from 6', steps: 5 })).toThrow(/step 6 is past the step/);
  });

  test('a trial that meets it at the step limit is finished', () => {
    expect(rowsOf({ until: 'height=25', steps: 5 })).toMatchObject([{ finished: 'true' }]);
  });

  test('a world that ends without meeting it is unfinished, even at its goal', () => {
    expect(rowsOf({ until: 'height=25' }, { last: 2 })).toMatchObject([
      { ticks: '2', finished: 'false' },
    ]);
    const [robots] = runAll(planOf({ until: 'bumps>=100000' })).summaries('ticks');
    expect(robots).toMatchObject({ unfinished: 20, mean: NaN, times: { median: NaN } });
  });

  test("a model's time to finish is the time until it stops itself", () => {
    expect(rowsOf({ metric: 'ticks', vary: { last: [4, 50] } })).toMatchObject([
      { ticks: '4', finished: 'true' },
      { ticks: '10', finished: 'false' },
    ]);
    expect(rowsOf({})).toMatchObject([{ ticks: '10', finished: 'true' }]);
  });

  test.each([
    'piles',
    'piles<',
    '<=3',
    'piles=>3',
    'piles!=3',
    '1<piles<3',
    'piles<few',
    'piles<1,000',
  ])('%s is refused', (text) => expect(() => parseCondition(text)).toThrow(text));

  test('the first guess lies most of the way to the farthest that a pilot run goes', () => {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    const guess = suggestedCondition(planOf({ steps: 10 }, ARC), 'height');
    clock.mockRestore();
    expect(guess).toEqual({ metric: 'height', comparison: '>=', value: 20 });
  });
});

describe('a window', () => {
  test.each([
    ['peak:height', {}, '25'],
    ['peakTime:height', {}, '5'],
    ['mean:height', {}, '15'],
    ['mean:height:1..2', {}, '12.5'],
    ['peak:height:7..', {}, '21'],
    ['peakTime:height:7..9', {}, '7'],
    ['mean:height:0..0', {}, '0'],
    // A trial that has ended keeps its last value, but an open window ends with it.
    ['mean:height:1..4', { last: 2 }, '14.25'],
    ['peakTime:height:0..9', { last: 2 }, '2'],
    ['mean:height:1..', { last: 2 }, '12.5'],
    ['mean:height:5..', { last: 2 }, '16'],
    // What a broken trial would have done is not known.
    ['peak:height', { breaks: 4 }, ''],
    ['peak:height:0..2', { breaks: 4 }, '16'],
  ])('%s with %j is %j, however often the series is sampled', (metric, params, value) => {
    expect(rowsOf({ metric, every: 4 }, params)[0][metric]).toBe(value);
  });
});

test.each([
  [{ until: 'hieght<3' }, /until: expected one of height, found "hieght"/],
  [{ metric: 'top:height' }, /expected mean, peak or peakTime/],
  [{ metric: 'peak:ticks' }, /"peak:ticks": expected one of height/],
  [{ metric: 'peak:height:5..2' }, /ends before it starts/],
  [{ measures: ['mean:height:0..11'], steps: 10 }, /past the step limit of 10/],
  [{ measures: ['height'] }, /such as peak:METRIC/],
  [{ every: 0 }, /every/],
  [{ design: { paths: ['last'], rows: [[1, 2]] } }, /row 1: expected 1 value/],
])('%j is refused by name', (experiment, message) => {
  expect(() => planOf(experiment, ARC)).toThrow(message);
});

test('each new key is saved, and changes the plan', () => {
  const parts = [
    {},
    { until: 'height>=3' },
    { every: 5 },
    { measures: ['peak:height'] },
    { metric: 'ticks' },
    { design: { paths: ['last'], rows: [[2], [3]] } },
    { design: { paths: ['last'], rows: [[2], [3]], seeds: [5, 6] } },
  ];
  const plans = parts.map((part) => planOf(part, { ...ARC, seed: 1 }));
  const hashes = plans.map((plan) => plan.hash());
  expect(new Set(hashes).size).toBe(parts.length);
  const saved = plans.map(({ experiment }) =>
    JSON.parse(JSON.stringify(experimentJson(experiment))),
  );
  expect(saved.map((json) => new Plan(readExperiment(json)).hash())).toEqual(hashes);
});

describe('a series', () => {
  test.each(LABS.map(({ name }) => name))('of %s has what each trial shows in its lab', (lab) => {
    const plan = planOf({ trials: 2, steps: 7, every: 3 }, { lab });
    const expected = [0, 1].flatMap((row) => {
      const session = new Session(plan.lab, { document: plan.documentOf(row), tick: 0 });
      return [0, 3, 6].map((tick) => {
        session.seek(tick);
        const shown = session.runs[0].measure();
        const metrics = plan.lab.metrics.map(({ name }) => [name, numberCell(shown[name])]);
        return {
          trial: `${row + 1}`,
          seed: `${plan.seedOf(row)}`,
          tick: `${tick}`,
          ...Object.fromEntries(metrics),
        };
      });
    });
    expect([...csvParse(seriesCsvOf(runAll(plan)))]).toEqual(expected);
  });

  test('ends with its trial, which then keeps its last value in the mean', () => {
    const cases = [
      { name: 'Short', set: { last: 3 } },
      { name: 'Broken', set: { breaks: 0 } },
    ];
    const results = runAll(planOf({ cases, trials: 1, steps: 6, every: 2 }, { ...ARC, seed: 1 }));
    expect(seriesCsvOf(results)).toBe(
      'last,breaks,trial,seed,tick,height,case\n3,100,1,1,0,0,Short\n3,100,1,1,2,16,Short\n100,0,1,1,0,,Broken\n',
    );
    const [course] = results.courses(0, 'height');
    expect([0, 1, 2, 3].map((sample) => course.at(sample))).toEqual([0, 16, 21, 21]);
  });

  test("changes no trial's result, even where a metric goes wrong on the way", () => {
    const source = ARC.programs.arc.replace(
      'time * (10 - time)',
      '{ while (time === 2) {} return time; }',
    );
    const [plain, recorded] = [{}, { every: 1 }].map((part) =>
      csvParse(
        csvOf(
          runAll(planOf({ trials: 1, steps: 4, ...part }, { ...ARC, programs: { arc: source } })),
        ),
      ),
    );
    expect(recorded[0]).toEqual({ ...plain[0], finished: 'true', plan: expect.anything() });
  });

  test('writes any number so that it reads back', () => {
    const lines = new SeriesLines(planOf({ every: 1 }, { ...ARC, seed: 1 }));
    const numbers = fc.oneof(fc.double(), fc.integer(), fc.maxSafeInteger(), fc.nat(1001));
    fc.assert(
      fc.property(numbers, fc.maxSafeNat(), (value, tick) => {
        let text = '';
        const writer = lines.writer((bytes) => (text += new TextDecoder().decode(bytes)));
        writer.add(0, tick, Float64Array.of(value), 0);
        writer.flush();
        expect(text).toBe(`1,1,${tick},${numberCell(value)}\n`);
      }),
      effort(100),
    );
  });

  test('too large for the page is refused before any trial', () => {
    const plan = planOf({ trials: 1000, steps: 100_000, every: 1 }, SMALL_ROOM);
    expect(() => new Results(plan)).toThrow(/256 MB.*emlab sweep --series/);
  });
});

test("a model's parameter does not take the heading of another column", () => {
  const source = ARC.programs.arc.replaceAll('last', 'seed');
  const results = runAll(
    planOf({ vary: { seed: [2] }, steps: 1, every: 1 }, { ...ARC, programs: { arc: source } }),
  );
  expect(csvOf(results)).toMatch(/^params\.seed,trial,seed,ticks,/);
  expect(seriesCsvOf(results)).toMatch(/^params\.seed,trial,seed,tick,/);
});

test('the preset is right that twice the termites take about half as long', () => {
  const preset = presetJson('termite-piles');
  const summaries = runAll(planOf(preset.experiment, preset)).summaries('ticks');
  const [few, more, most] = summaries.map(({ times }) => times.median);
  for (const ratio of [few / more, more / most]) expect(Math.abs(ratio - 2)).toBeLessThan(0.35);
});
