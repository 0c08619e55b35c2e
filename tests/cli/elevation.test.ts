import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildCommand } from '../support/command.ts';

const { emlab, folder } = await buildCommand();
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
const run = (line: string) =>
  emlab('run', ...line.split(' '), ...'--seed 1 --steps 0 --format json'.split(' '));
const stateOf = async (line: string) => JSON.parse((await run(line)).stdout).state;
const refusal = (option: string) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringContaining(option),
});

describe.concurrent('emlab run', () => {
  test('reads the .prj beside a grid, and refuses to guess its heights', async () => {
    write('site.asc', 'ncols 2\nnrows 1\nxllcorner 500\nyllcorner 700\ncellsize 10\n100 200\n');
    write('SITE.PRJ', 'LOCAL_CS["Site",UNIT["foot",0.3048]]');
    expect(await run('site.asc')).toEqual(refusal('--height-unit foot|metre'));
    expect(await stateOf('site.asc --height-unit foot')).toMatchObject({
      elevation: [[30.48, 60.96]],
      cellSize: { width: 3.048, height: 3.048 },
    });
  });

  test('crops by rows and columns, or by degrees', async () => {
    write(
      'part.asc',
      'ncols 3\nnrows 2\nxllcorner -105\nyllcorner 40\ncellsize 0.01\n1 2 3\n4 5 6\n',
    );
    expect((await stateOf('part.asc --crop 1:2,1:3')).elevation).toEqual([[5, 6]]);
    expect((await stateOf('part.asc --bounds -105,40,-104.99,40.02')).elevation).toEqual([
      [1],
      [4],
    ]);
    expect(await run('--lab terrain --crop 1:2,1:3')).toEqual(
      refusal('--crop would have no effect'),
    );
  });

  test('refuses a wildfire on land of unknown size, and names the option', async () => {
    write('hill.elevation', '3 3\n1 2 3\n4 5 6\n7 8 9\n');
    const wildfire = 'hill.elevation --set flows=[{"kind":"wildfire","row":1,"column":1}]';
    expect((await stateOf('hill.elevation')).cellSize).toBeNull();
    expect(await run(wildfire)).toEqual(refusal('--cell-size'));
    expect((await stateOf(`${wildfire} --cell-size 30x20`)).cellSize).toEqual({
      width: 30,
      height: 20,
    });
    expect((await stateOf(`${wildfire} --set cellSize=5`)).cellSize).toEqual({
      width: 5,
      height: 5,
    });
  });

  test.for([
    ['state-plane-feet.tif', 0.9144],
    ['tiff-with-tfw.zip', 30],
  ])('as built, finds the cells of %s', async ([name, side]) => {
    copyFileSync(new URL(`../fixtures/land/${name}`, import.meta.url), join(folder, name));
    expect((await stateOf(name)).cellSize.width).toBeCloseTo(side, 4);
  });
});
