import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { buildCommand } from '../support/command.ts';

const { emlab, folder } = await buildCommand();

const frozen = (name: string) => resolve('tests/fixtures/lessons', name);
const LESSON = frozen('lesson.json');
const PAGES_TABLE = readFileSync(frozen('marks.csv'), 'utf8');

mkdirSync(join(folder, 'class'));
copyFileSync(frozen('hand-in.json'), join(folder, 'class/hand-in.json'));
writeFileSync(join(folder, 'class/report.pdf'), '%PDF');

test('a folder of hand-ins gives the table that the page gave', async () => {
  const printed = await emlab('grade', LESSON, 'class');
  expect(printed).toMatchObject({ status: 0, stdout: PAGES_TABLE });
  expect(printed.stderr).toContain('report.pdf');
  const { stdout } = await emlab('grade', LESSON, 'class', '--out', 'marks.csv');
  expect(readFileSync(join(folder, 'marks.csv'), 'utf8')).toBe(PAGES_TABLE);
  expect(stdout).toMatch(/hand-in\.json +Student Å +ok +2 +1/);
});

test('any number of threads gives the same table', { tags: 'long' }, async () => {
  mkdirSync(join(folder, 'many'));
  for (const name of 'abcde')
    copyFileSync(frozen('hand-in.json'), join(folder, `many/${name}.json`));
  const [header, row] = PAGES_TABLE.split(/(?<=\n)/);
  const stdout =
    header + ['a', 'b', 'c', 'd', 'e'].map((name) => row.replace('hand-in', name)).join('');
  for (const jobs of ['1', '3'])
    expect(await emlab('grade', LESSON, 'many', '--jobs', jobs)).toMatchObject({
      status: 0,
      stdout,
    });
});

test("a gallery lesson goes by its name, and refuses another lesson's hand-in", async () => {
  const { status, stdout } = await emlab('grade', 'lesson-robots', 'class');
  expect(status).toBe(0);
  expect(stdout).toMatch(/refused.*for another lesson/);
});
