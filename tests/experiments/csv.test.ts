import { csvParse } from 'd3-dsv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinCells, textCell } from '../../src/experiments/cells.ts';
import { summaryCsv, TrialLines } from '../../src/experiments/csv.ts';
import { Results } from '../../src/experiments/results.ts';
import { TrialRunner } from '../../src/experiments/trial.ts';
import { csvOf, planOf, runAll } from './support.ts';
import { effort } from '../support/effort.ts';

const FURNITURE = [{ x: 1, y: 1, width: 2, height: 1 }];
const plan = planOf({
  cases: [{ name: '=1+1', set: { furniture: FURNITURE } }, { name: 'Two\nlines, "quoted"' }],
  vary: { robots: [1, 2] },
  trials: 3,
});

test('a row has the values, the trial, the results, the case and the plan', () => {
  const rows = csvParse(csvOf(runAll(plan)));
  const metrics = plan.lab.metrics.map(({ name }) => name);
  expect(rows.columns).toEqual([
    'furniture',
    'robots',
    'trial',
    'seed',
    'ticks',
    'finished',
    ...metrics,
    'case',
    'plan',
  ]);
  expect(rows).toHaveLength(12);
  expect(JSON.parse(rows[0].furniture)).toEqual(FURNITURE);
  expect(rows[0]).toMatchObject({ trial: '1', seed: '1', finished: 'true', case: '"=1+1"' });
  expect(rows[11]).toMatchObject({ furniture: 'none', robots: '2', trial: '3', plan: plan.hash() });
});

test('trials that arrive in parts, a round of all cases at a time, give the same CSV', () => {
  const results = new Results(plan);
  const runner = new TrialRunner(plan);
  expect(Array.from(results.missingRows().subarray(0, 5))).toEqual([0, 3, 6, 9, 1]);
  while (results.count < plan.rowCount) {
    const rows = results.missingRows().toReversed();
    results.add(rows, runner.run(rows, 0));
    expect(csvParse(csvOf(results))).toHaveLength(results.count);
  }
  expect(csvOf(results)).toBe(csvOf(runAll(plan)));
});

test('the summary has a row a case, which follows from the trials', () => {
  const results = runAll(plan);
  const rows = csvParse(summaryCsv(plan, 'bumps', results.summaries('bumps')));
  const bumps = csvParse(csvOf(results))
    .slice(9)
    .map((row) => Number(row.bumps));
  expect(rows[3]).toMatchObject({ robots: '2', metric: 'bumps', n: '3', unfinished: '0' });
  expect(Number(rows[3].mean)).toBeCloseTo((bumps[0] + bumps[1] + bumps[2]) / 3, 9);
});

test('a mean of how clean the rooms got covers the trials that the step limit cut short', () => {
  const limited = planOf({ steps: 2000, trials: 30, vary: { dirt: [3, 4] } }, { lab: 'robots' });
  const results = runAll(limited);
  const rows = csvParse(csvOf(results));
  const [first, second] = [rows.slice(0, 30), rows.slice(30)].map(
    (part) => part.reduce((sum, row) => sum + Number(row.percentClean), 0) / 30,
  );
  const [summary] = results.summaries('percentClean');
  expect(summary.unfinished).toBeGreaterThan(0);
  expect(summary).toMatchObject({ n: 30, mean: expect.closeTo(first, 9) });
  expect(results.difference(1, 0, 'percentClean').mean).toBeCloseTo(second - first, 9);
  expect(results.summaries('ticks')[0].n).toBe(30 - summary.unfinished);
});

const FLOW = { kind: 'water', row: 1, column: 1, amount: 1 };
test.each([
  ['a case', { cases: [{ name: 'Plain' }, { name: '10 × 30' }] }, 'Water'],
  ['a varied value', { vary: { 'flows.0.name': ['Water', 'Río'] } }, 'Water'],
  [
    'a value that a case keeps',
    { cases: [{ name: 'A', set: { 'flows.0.name': 'B' } }, { name: 'C' }] },
    'Río',
  ],
])('text beyond ASCII in %s gives each file the mark that Excel needs', (_, design, name) => {
  const scenario = { lab: 'terrain', params: { flows: [{ ...FLOW, name }] } };
  const results = runAll(planOf({ ...design, trials: 1, steps: 0 }, scenario));
  const summary = summaryCsv(results.plan, 'ticks', results.summaries('ticks'));
  for (const text of [csvOf(results), summary]) expect(text).toMatch(/^\ufeff\w[^\ufeff]*$/);
});

test('a file of plain ASCII has no mark', () => {
  expect(csvOf(runAll(plan))).toMatch(/^furniture,/);
});

test('no text starts a formula, whether a spreadsheet splits at commas, semicolons or tabs', () => {
  const unit = fc.constantFrom(...'=+-@;,"\t\r\n a\x1b'.split(''));
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), (text) => {
      const line = joinCells(['a', textCell(text)]);
      expect(line).not.toMatch(/\p{Cc}|;[\s"]*[=+@-]/u);
      const { b: cell } = csvParse(`a,b\n${line}`)[0];
      expect(cell).not.toMatch(/^\s*[=+@-]/);
      expect(cell === text ? cell : JSON.parse(cell)).toBe(text);
    }),
    effort(3000),
  );
});

test('a line is found as its own row, and no damaged line passes for another', () => {
  const lines = new TrialLines(plan);
  const written = csvOf(runAll(plan)).trimEnd().split('\n').slice(1);
  expect(written.map((line) => lines.find(line))).toEqual([...written.keys()]);
  const typed = fc.string({ unit: fc.constantFrom(...'0,."eN- '.split('')), maxLength: 2 });
  fc.assert(
    fc.property(fc.nat(11), fc.nat(150), fc.nat(3), typed, (row, at, cut, added) => {
      const line = written[row].slice(0, at) + added + written[row].slice(at + cut);
      const found = lines.find(line);
      const record = lines.parse(row, line);
      expect(found).toBe(record && row);
      if (record) expect(line.split(',')).toHaveLength(written[row].split(',').length);
    }),
    effort(3000),
  );
});

test('results that would not fit in a page are refused before they are made', () => {
  expect(() => new Results(planOf({ trials: 10_000_000 }))).toThrow(/256 MB.*emlab sweep/);
  const many = planOf({ trials: 1, vary: { robots: '1..101', dirt: '1..100' } });
  expect(() => new Results(many)).toThrow(/limit of 10,000/);
});

test('the summary gives a mean without rounding noise', () => {
  const plan = planOf({});
  const [summary] = runAll(plan).summaries('ticks');
  const text = summaryCsv(plan, 'ticks', [{ ...summary, mean: 2051.7000000000007 }]);
  expect(csvParse(text)[0].mean).toBe('2051.7');
});
