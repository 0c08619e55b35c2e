import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { withDesign } from '../../src/experiments/designFile.ts';
import { Plan } from '../../src/experiments/plan.ts';
import '../support/compiler.ts';
import { csvOf, planOf, runAll } from './support.ts';

const read = (text: string, experiment = {}, scenario?: object) =>
  withDesign(planOf({ trials: 2, ...experiment }, scenario).experiment, text);

test.each([
  ['plainly', 'robots,speed,strategy\n1,0.5,standard\n3,1.25,random-walk\n'],
  [
    'by a German spreadsheet',
    'sep=;\r\nrobots;speed;strategy\r\n1;0,5;standard\r\n3;1,25;random-walk\r\n;;\r\n',
  ],
  ['by R', '"","robots","speed","strategy"\n"1",1,0.5,"standard"\n"2",3,1.25,"random-walk"\n'],
  [
    'by pandas, twice',
    ',Unnamed: 0,robots,speed,strategy\n0,0,1.0,0.5,standard\n1,1,3.0,1.25,random-walk\n',
  ],
  [
    'by NumPy',
    'robots speed strategy\n1.000000e+00 5.000000e-01 standard\n3.000000e+00 1.250000e+00 random-walk',
  ],
  [
    'by hand',
    'Robots, speed and more\n\nRobots, Speed, Strategy, Notes\n1, .5, Standard, slow\n\n3, 1.25, Random walk\n',
  ],
])('a design saved %s gives the same cases', (_, text) => {
  expect(read(text).design).toEqual({
    paths: ['robots', 'speed', 'strategy'],
    rows: [
      [1, 0.5, 'standard'],
      [3, 1.25, 'random-walk'],
    ],
  });
});

test.each([
  ['', /a first line that names parameters; this lab's are .*width, /],
  ['1,0.5\n2,0.5', /a first line that names parameters/],
  ['robots,sped\n1,1', /the column "sped" is not a parameter/],
  ['robots,speed\n', /a row for each case, found none/],
  ['robots,robots\n1,2', /"robots" is given twice/],
  ['robots,Robots\n1,2', /"robots" is already varied/],
  ['robots,speed\n1,1\n2,', /line 3, speed: expected a value/],
  ['robots,speed\n1,0,5', /line 2: .*more cells/],
  ['robots,speed\n2.5,1', /line 2: with "robots" = 2.5/],
  ['strategy\nstandard\nclever', /line 3: with "strategy" = "clever"/],
  ['robots,seed\n1,-4', /line 2, seed: /],
  [`robots\n${'1\n'.repeat(3001)}-1\n${'1\n'.repeat(3000)}`, /line 3003: /],
])('bad design %# is refused by name', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('rows keep their order and their seeds, may repeat, and cross with the varied values', () => {
  const experiment = read('robots,seed\n2,7\n1,8\n2,9', {
    trials: 1,
    vary: { robots: [5], dirt: [1, 2] },
  });
  const rows = csvParse(csvOf(runAll(new Plan(experiment))));
  expect(
    rows.map(({ designRow, robotCount, dirt, seed }) => [designRow, robotCount, dirt, seed].join()),
  ).toEqual(['1,2,1,7', '1,2,2,7', '2,1,1,8', '2,1,2,8', '3,2,1,9', '3,2,2,9']);
});

test("a model's switches and choices are read as spreadsheets and samplers write them", () => {
  const source = `
    const wraps = toggle(false);
    const sides = choice(4, 8);
    const field = grid({ width: 2, height: 2 });
    export function step() {}
    export const metrics = { size: () => (wraps ? sides : 0) };`;
  const experiment = read(
    'wraps,sides\nTRUE,8\n0,4\nTrue,4.0',
    { trials: 1, steps: 0 },
    { lab: 'models', programs: { source } },
  );
  expect(
    runAll(new Plan(experiment))
      .summaries('size')
      .map(({ mean }) => mean),
  ).toEqual([8, 0, 4]);
});
