// @module-tag long
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { buildCommand } from '../support/command.ts';

const { emlab, folder } = await buildCommand();
const call = (words: string) => emlab(...words.split(' '));
const json = async (words: string) => JSON.parse((await call(`run ${words} --format json`)).stdout);
const textOf = (name: string) => readFileSync(join(folder, name), 'utf8');

const COUNTER = `// How much each step adds.
const rate = slider(1, 0, 10, 1);
const goal = slider(5000, 1, 9000, 1);
const sort = choice('up', 'down');
const world = grid({ width: 4, height: 2 });
const dots = agents();
let total = 0;
export function setup() {
  dots.create(3);
}
export function step() {
  total += rate;
  if (rate === 7 && tick === 2) log(world.at(9, 9).x);
  if (total >= goal) stop('there');
}
export const metrics = { total: () => total, east: () => dots[0].x };
`;
writeFileSync(join(folder, 'counter.js'), COUNTER);
writeFileSync(join(folder, 'double.js'), COUNTER.replace('+= rate', '+= 2 * rate'));

test('a model takes 1,000 steps, unless it stops sooner, and its parameters go by their names', async () => {
  expect(await json('counter.js --set rate=2')).toMatchObject({
    lab: 'models',
    tick: 1000,
    params: { rate: 2 },
    metrics: { total: 2000 },
  });
  const { status, stdout } = await call('run counter.js --set goal=12');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/tick +12\n.*outcome +there/s)]);
  expect(await call('run counter.js --set rat=2')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('rate, goal, sort'),
  });
});

test('a fault gives its line and step, the last whole step, and status 3', async () => {
  const { status, stdout, stderr } = await call('run counter.js --set rate=7 --format csv');
  expect([status, stderr]).toEqual([3, expect.stringContaining('counter, line 13, after step 2')]);
  expect(csvParse(stdout).map(({ total }) => total)).toEqual(['0', '7', '14']);
});

test('a grid that is too large is refused at its line, in the file that has that line', async () => {
  const model = COUNTER.replace('width: 4', 'width: 4000');
  writeFileSync(join(folder, 'wide.js'), model);
  writeFileSync(join(folder, 'wide.json'), JSON.stringify({ lab: 'models', programs: { model } }));
  expect(await call('run wide.js')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^wide\.js:5:\d+: .*2,048/),
  });
  expect((await call('run wide.json')).stderr).toContain('wide.json: its model: Line 5: ');
});

test('a saved run goes on as the unbroken one, and takes other code with its parameters', async () => {
  await call('run counter.js --set rate=3 --seed 4 --steps 10 --save run.json');
  expect(await json('run.json --steps 5')).toEqual(
    await json('counter.js --set rate=3 --seed 4 --steps 15'),
  );
  expect(await json('run.json --program double.js --steps 5')).toMatchObject({
    seed: 4,
    metrics: { total: 30 },
  });
});

test('a sweep is finished at a stop and at its last step, and its shards merge into the whole', async () => {
  const sweep = 'sweep counter.js --vary rate=1,5,7 --set goal=20 --steps 10 --trials 2 --seed 1';
  await Promise.all(
    ['--out all.csv --jobs 2', '--shard 1/2 --out a.csv', '--shard 2/2 --out b.csv'].map((rest) =>
      call(`${sweep} ${rest}`),
    ),
  );
  const rows = csvParse(textOf('all.csv')).map(({ rate, ticks, finished, total }) =>
    [rate, ticks, finished, total].join(),
  );
  expect(new Set(rows)).toEqual(new Set(['1,10,true,10', '5,4,true,20', '7,2,false,14']));
  await call('merge a.csv b.csv --out merged.csv');
  expect(textOf('merged.csv')).toBe(textOf('all.csv'));
});

test('the template and the library run by name, and --watch draws them', async () => {
  expect((await call('list --lab models')).stdout).toMatch(/^models-life +Life$/m);
  expect((await json('models-life --steps 1')).state.cells).toHaveProperty('alive');
  expect((await call('run --lab models --watch --steps 1')).stdout).toContain('w: white walkers');
});

test("a model's parameters and names are listed", async () => {
  const { stdout } = await call('parameters counter.js');
  expect(stdout).toContain('rate  0 to 10; default 1\n      How much each step adds.');
  expect(stdout).toContain('sort  up, down; default "up"');
  expect((await call('run --lab models --help')).stdout).toContain('emlab parameters FILE');
  expect((await call('types models')).stdout).toContain('declare function grid(');
});
