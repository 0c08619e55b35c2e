// @module-tag long
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { buildCommand } from '../support/command.ts';
import { BOUNCE, robot } from './classes.ts';
import { ROOM, TERMS } from './support.ts';

const { emlab, folder } = await buildCommand();

function put(name: string, text: string) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}
const read = (name: string) => readFileSync(join(folder, name), 'utf8');
const grade = (words: string) => emlab('grade', ...words.split(' '));

put('class/task.json', JSON.stringify({ ...ROOM, challenge: TERMS }));
put('room.json', JSON.stringify(ROOM));
put('class/ann/robot.js', robot(BOUNCE, "export const author = '=Ann\u202e';"));
put('class/bo/robot.js', robot('while (true) {}'));
put('class/bo/report.pdf', '%PDF');
put('class/cy/robot.js', robot("stop('\\u001b[2J');"));
symlinkSync('nowhere', join(folder, 'class/lost.js'));
symlinkSync('..', join(folder, 'class/cy/up'));

test("a folder gives one table, with a sweep's means, whatever the entries did and however many jobs ran", async () => {
  const { status, stdout, stderr } = await grade(
    'class/task.json class --seed 9 --jobs 2 --out two.csv',
  );
  expect(status).toBe(0);
  expect(stderr).toContain('5 entries: 1 ok, 1 unfinished, 3 errors.');
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  const rows = csvParse(read('two.csv').replace('\ufeff', ''));
  expect(rows.columns).toEqual([
    'rank',
    'file',
    'author',
    'status',
    'mean',
    'low',
    'high',
    'message',
  ]);
  expect(rows.map(({ rank, file, status }) => `${rank} ${file} ${status}`)).toEqual([
    '1 ann/robot.js ok',
    '2 cy/robot.js unfinished',
    ' bo/robot.js error',
    ' cy/up error',
    ' lost.js error',
  ]);

  await emlab(
    ...'sweep room.json --program class/ann/robot.js --seed 9 --trials 4 --out sweep.csv'.split(
      ' ',
    ),
  );
  const ticks = csvParse(read('sweep.csv')).map((row) => Number(row.ticks));
  expect(Number(rows[0].mean)).toBe(ticks.reduce((sum, each) => sum + each) / 4);

  await grade(
    'class/task.json class/cy class/bo class/ann/robot.js class --seed 9 --jobs 1 --out one.csv',
  );
  expect(read('one.csv')).toBe(read('two.csv'));
});

test('with no seed, a class is marked on one that no student knows, and alike each time', async () => {
  const seedIn = ({ stderr }) => Number(/give --seed (\d+)\./.exec(stderr)[1]);
  const first = await grade('class/task.json class/ann class/cy');
  expect(seedIn(first)).not.toBe(ROOM.seed);
  expect(await grade('class/task.json class/cy class/ann')).toEqual(first);
  expect(seedIn(await grade('class/task.json class/ann'))).not.toBe(seedIn(first));
  const again = await grade(`class/task.json class/ann class/cy --seed ${seedIn(first)}`);
  expect(again.stdout).toBe(first.stdout);
});

test('marking again replaces the table, but no other file', async () => {
  const open = await grade(`class/task.json class/ann --seed ${ROOM.seed} --out marks.csv`);
  expect(open.stderr).toContain('the open seeds');
  expect((await grade('class/task.json class/ann --seed 2 --out marks.csv')).status).toBe(0);
  put('marks.csv', 'name,grade\n');
  expect(await grade('class/task.json class/ann --out marks.csv')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(read('marks.csv')).toBe('name,grade\n');
});

test.each([
  ['room.json class', 'room.json: it holds no challenge'],
  ['class/task.json clas', 'clas: cannot read it: no such file'],
  ['class/task.json class/bo/report.pdf', 'found no entries'],
])("the lecturer's own mistake is one message: %s", async (words, message) => {
  expect(await grade(words)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('marking says so where a rule could write its own score', async () => {
  const params = {
    elevation: { generator: 'volcano', rows: 20, columns: 20 },
    flows: [{ kind: 'fire', row: 5, column: 5 }],
  };
  const challenge = { metric: 'burningCells', best: 'high', trials: 1, steps: 2, program: true };
  put('land.json', JSON.stringify({ lab: 'terrain', params, challenge }));
  put('arson.js', "export const lab = 'terrain'; export function step(cell) { cell.amount = 1; }");
  expect((await grade('land.json arson.js')).stderr).toContain('make any score');
  expect((await grade('class/task.json class/ann')).stderr).not.toContain('make any score');
});
