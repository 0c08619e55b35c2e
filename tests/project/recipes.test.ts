// @module-tag long
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from 'd3-array';
import { csvParse } from 'd3-dsv';
import { beforeAll, expect, test } from 'vitest';
import { buildCommand } from '../support/command.ts';
import { codeBlocks } from '../support/markdown.ts';

const { emlab, execute, folder } = await buildCommand();
const block = (name: string) =>
  codeBlocks('docs/data.md').find(({ language }) => language === name).text;
const rowsOf = (name: string) => csvParse(readFileSync(join(folder, name), 'utf8'));
const works = (program: string, ...words: string[]) => spawnSync(program, words).status === 0;

// The system's packages are not seen by another Python that comes first on PATH.
const python = ['/usr/bin/python3', 'python3'].find((each) => works(each, '-c', 'import pandas'));
const hasR = works('Rscript', '-e', 'stopifnot(nzchar(system.file(package = "survival")))');

let summary = '';

beforeAll(async () => {
  const commands = block('sh').trim().replaceAll("'", '').split('\n');
  [{ stdout: summary }] = await Promise.all(
    commands.map((line) => emlab(...line.split(' ').slice(1))),
  );
});

/** The number in `column` of the last printed line that starts with `label`. */
function printed(output: string, label: string, column: number) {
  const lines = output.split('\n').map((line) => line.trim().split(/\s+/));
  return Number(lines.findLast(([first]) => first === label)[column]);
}

function expectMeanCourse(output: string) {
  const last = rowsOf('series.csv').filter(
    ({ tick, termites }) => tick === '1000' && termites === '100',
  );
  expect(printed(output, '1000', 2)).toBeCloseTo(
    mean(last, ({ piles }) => Number(piles)),
    2,
  );
}

const firstCarries = () =>
  mean(
    rowsOf('agents.csv').filter(({ id }) => id === '1'),
    ({ carrying }) => Number(carrying === 'true'),
  );

test.skipIf(!python && !process.env.CI)(
  'the recipe for pandas gives the means of the files',
  async () => {
    const { stdout, stderr } = await execute(python ?? 'python3', '-c', block('python'));
    expect(stdout, stderr).not.toBe('');
    const many = rowsOf('trials.csv').filter(({ termites }) => termites === '100');
    const share = mean(many, ({ finished }) => Number(finished === 'true'));
    expect(printed(stdout.split('Name: finished')[0], '100', 1)).toBeCloseTo(share, 2);
    expectMeanCourse(stdout);
    expect(printed(stdout, '1', 1)).toBeCloseTo(firstCarries(), 5);
  },
);

test.skipIf(!hasR && !process.env.CI)(
  'the recipe for R gives the median that emlab prints',
  async () => {
    const { stdout, stderr } = await execute(
      'Rscript',
      '-e',
      'options(digits = 9)',
      '-e',
      block('r').replaceAll('\n\n', '\n'),
    );
    expect(stdout, stderr).not.toBe('');
    const [, ...ours] = /^Termites 100 .* ([\d.]+) +([\d.]+) to ([\d.]+) +sooner/m.exec(summary);
    expect([3, 4, 5].map((column) => printed(stdout, 'termites=100', column))).toEqual(
      ours.map(Number),
    );
    expectMeanCourse(stdout);
    expect(Number(stdout.trim().split('\n').at(-1).trim().split(' ')[0])).toBeCloseTo(
      firstCarries(),
      5,
    );
  },
);
