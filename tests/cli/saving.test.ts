import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openScenario } from '../../src/index.ts';
import { buildCommand } from '../support/command.ts';
import { someOf } from '../support/effort.ts';

const { emlab: run, folder } = await buildCommand();
const emlab = (line: string) => run(...line.split(' '));
const read = (name: string) => readFileSync(join(folder, name), 'utf8');
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
const savedTick = (name: string) => JSON.parse(read(name)).run.tick;

describe.concurrent('--save', () => {
  test.for(
    someOf([
      ['dem.asc', 'ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2\n3 4\n'],
      ['setup.json', '{ "lab": "termites" }'],
      ['design.json', '{ "lab": "robots", "experiment": {} }'],
      ['rows.csv', 'trial,seed\n1,1\n'],
      ['workflow.json', '{ "run": { "command": "make" } }'],
    ]),
  )('refuses %s before it runs, and replaces it with --force', async ([name, text]) => {
    write(name, text);
    expect(await emlab(`run --lab termites --steps 1e12 --save ${name}`)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/is not a saved run.*--force\n$/),
    });
    expect(read(name)).toBe(text);
    await emlab(`run --lab termites --steps 3 --save ${name} --force`);
    expect(savedTick(name)).toBe(3);
  });

  test('keeps the chart of the run', async () => {
    await emlab('run --lab termites --steps 3 --save charted.json');
    const [{ samples }] = openScenario(read('charted.json')).runs;
    expect(samples.map(([tick]) => tick)).toEqual([0, 1, 2, 3]);
  });

  test('replaces an empty file, and then its own saved run', async () => {
    write('again.json', '');
    await emlab('run --lab termites --steps 3 --save again.json');
    await emlab('run again.json --steps 4 --save again.json');
    expect(savedTick('again.json')).toBe(7);
  });

  test('refuses a run that will not fit in a file before it runs', { tags: 'long' }, async () => {
    const params = { elements: [{ kind: 'bee', count: 1_000_000 }] };
    const panes = Array.from({ length: 8 }, () => ({}));
    write('crowd.json', JSON.stringify({ lab: 'swarm', seed: 1, params, panes }));
    expect(await emlab('run crowd.json --steps 1e12 --save large.json')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/cannot be saved: .* over the limit of 256 MB\n$/),
    });
    expect(existsSync(join(folder, 'large.json'))).toBe(false);
  });
});
