import { describe, expect, test } from 'vitest';
import { openProgram, openScenario, sensitivity } from '../../src/index.ts';
import { coverage } from './coverage.ts';
import { ishigamiShares } from './ishigami.ts';
import { formula, ISHIGAMI_SOURCE } from './support.ts';

const AB = 'const a = slider(0, 0, 1); const b = slider(0, 0, 1);';
const UNIT = { ranges: { a: '0..1', b: '0..1' }, metric: 'y', steps: 0, samples: 1024 };

function expectNear(found: number, exact: number, tolerance = 0.02) {
  expect(Math.abs(found - exact)).toBeLessThan(tolerance);
}

test('the Ishigami model has its exact indices to within 0.02, at the default samples', () => {
  const turn = [-Math.PI, Math.PI] as const;
  const ranges = { x1: turn, x2: turn, x3: turn };
  const result = sensitivity(openProgram(ISHIGAMI_SOURCE), { ranges, metric: 'y', steps: 0 });
  const exact = ishigamiShares();
  for (const [at, { first, total }] of Object.values(result.indices).entries()) {
    expectNear(first, exact.first[at]);
    expectNear(total, exact.total[at]);
  }
  expect(result).toMatchObject({ samples: 4096, trials: 24_576, chance: 0, notes: [] });
});

test.each([0, 3])('with noise %d, 95% intervals cover about 95% of the time', (noise) => {
  const { overall, each } = coverage(128, noise, 120);
  expect(overall).toBeGreaterThan(0.92);
  expect(overall).toBeLessThan(0.98);
  expect(Math.min(...each)).toBeGreaterThan(0.87);
});

test('a parameter that only reshuffles the random numbers gets no share, and chance gets its own', () => {
  // a has a variance of 1, as has the noise. b decides which draw is used.
  const model = formula(AB, 'Math.sqrt(12) * a + [normal(0, 1), normal(0, 1)][b < 0.5 ? 0 : 1]');
  const { indices, chance } = sensitivity(model, { ...UNIT, samples: 2048 });
  for (const share of [indices.a.first, indices.a.total, chance]) expectNear(share, 0.5, 0.05);
  for (const share of [indices.b.first, indices.b.total]) expectNear(share, 0, 0.05);
});

test('whole numbers are equally likely, ends included, and a huge mean changes nothing', () => {
  // 0, 1, 2 have a variance of 2/3, and 0..2 without steps has 1/3.
  const model = formula(
    'const a = slider(0, 0, 20, 1); const b = slider(0, 0, 20);',
    '1e9 + a + b',
  );
  const { indices } = sensitivity(model, { ...UNIT, ranges: { a: '0..2', b: '0..2' } });
  expectNear(indices.a.first, 2 / 3);
  expectNear(indices.b.total, 1 / 3);
});

test('forty parameters are told apart', { tags: 'long' }, () => {
  const names = Array.from({ length: 40 }, (_, at) => `p${at}`);
  const sliders = names.map((name) => `const ${name} = slider(0, 0, 1);`).join('\n');
  const ranges = Object.fromEntries(names.map((name) => [name, '0..1']));
  const { indices } = sensitivity(formula(sliders, 'p3 + 2 * p39'), {
    ...UNIT,
    ranges,
    samples: 128,
  });
  expectNear(indices.p3.total, 0.2, 0.06);
  expectNear(indices.p39.total, 0.8, 0.06);
  expect(indices.p20).toMatchObject({ first: 0, total: 0 });
});

test('too few samples are called rough', () => {
  const { notes } = sensitivity(formula(AB, 'a + normal(0, 0.3)'), { ...UNIT, samples: 32 });
  expect(notes.join()).toMatch(/may be out by \d+ percentage points/);
});

describe('trials without a result are counted, and their cause is named', () => {
  test.each([
    ['no number', 'b > 0.75 ? mean([1].slice(1)) : a'],
    ['a fault', '[a][b > 0.75 ? 1 : 0]'],
  ])('%s', (_, text) => {
    const source = `${AB}
      const world = grid({ width: 1, height: 1 }, {});
      export function step() {}
      export const metrics = { y: () => ${text} };`;
    const result = sensitivity(openProgram(source), { ...UNIT, samples: 256 });
    expectNear(result.withoutValue / result.trials, 0.25);
    expectNear(result.withoutValueIndices?.b.total ?? NaN, 1, 0.05);
    expect(result.withoutValueIndices?.a.total).toBe(0);
    expect(result.notes[0]).toMatch(/of 1,280 trials gave no value.*depends most on “B”/);
  });

  test('a trial that never meets its condition counts as the step limit', () => {
    const source = `${AB}
      const world = grid({ width: 1, height: 1 }, {});
      export function step() {}
      export const metrics = { y: () => (b > 0.5 ? 0 : tick) };`;
    const options = { ranges: UNIT.ranges, until: 'y>=2', steps: 5, samples: 256 };
    const result = sensitivity(openProgram(source), options);
    expect(result).toMatchObject({ metric: 'ticks', withoutValue: 0 });
    expectNear(result.unfinished / result.trials, 0.5);
    expectNear(result.indices.b.total, 1, 0.05);
    expect(result.notes[0]).toMatch(/count as the step limit of 5/);
  });
});

test('a metric that never varies is said to, with no NaN', () => {
  const result = sensitivity(formula(AB, '0.1'), { ...UNIT, samples: 16 });
  expect(result).toMatchObject({ varies: false, indices: { a: { first: 0, total: 0 } } });
  expect(result.notes[0]).toMatch(/^Y was 0.1 /);
});

test.each([
  [{ robts: '1..3' }, /"robts": there is no such parameter/],
  [{ robots: '3..1' }, /"robots": its low end must be below/],
  [{ robots: '1.5..3' }, /"robots": expected whole numbers/],
  [{ robots: '1..4:2' }, /"robots": steps of 2 do not come to its end/],
  [{ robots: '1,2' }, /"robots": expected a range such as/],
  [{ coverage: '0..2' }, /"coverage": the parameter goes from 0 to 1/],
  [{ strategy: '0..1' }, /"strategy": a range needs a parameter that is a number/],
  [{ width: '5..2000', height: '5..2000' }, /with "width" = 2000, "height" = 2000: /],
  [{}, /expected at least one/],
])('the ranges %j are refused by name', (ranges, message) => {
  expect(() => sensitivity(openScenario('{"lab":"robots"}'), { ranges })).toThrow(message);
});
