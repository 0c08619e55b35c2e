// @module-tag long
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { beforeAll, describe, expect, test } from 'vitest';
import { csvOf, planOf, runAll, seriesCsvOf, SMALL_ROOM } from '../../experiments/support.ts';
import { buildCommand } from '../../support/command.ts';

const { emlab: run, node, script, folder } = await buildCommand();
const emlab = (line: string) => run(...line.split(' '));
const read = (name: string) => readFileSync(join(folder, name), 'utf8');
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);

const SCENARIO = { ...SMALL_ROOM, seed: 1 };
const RESULTS = runAll(
  planOf(
    {
      design: {
        paths: ['robots', 'speed'],
        rows: [
          [1, 0.5],
          [2, 1],
          [1, 0.5],
        ],
      },
      trials: 3,
      until: 'percentClean>=60',
      every: 2,
      measures: ['peak:bumps'],
    },
    SCENARIO,
  ),
);
const [TRIALS, SERIES] = [csvOf(RESULTS), seriesCsvOf(RESULTS)];
const SWEEP =
  'sweep room.json --design design.csv --trials 3 --until percentClean>=60 --every 2 --measure peak:bumps';

beforeAll(async () => {
  write('room.json', JSON.stringify(SCENARIO));
  write('design.csv', '\ufeffrobots;speed\r\n1;0,5\r\n2;1\r\n1;0,5\r\n');
  await Promise.all([
    emlab(`${SWEEP} --jobs 2 --out all.csv --series all-series.csv`),
    ...[1, 2].map((part) =>
      emlab(`${SWEEP} --jobs 1 --shard ${part}/2 --out t${part}.csv --series s${part}.csv`),
    ),
    emlab(`${SWEEP} --seed 2 --jobs 1 --shard 2/2 --series foreign.csv`),
  ]);
  write('short.csv', read('s2.csv').replace(/.*\n$/, ''));
  write('edited.csv', read('s2.csv').replace(/,2654435770,2,/, '$&1'));
  write('longer.csv', read('s2.csv').replace(/.*\n$/, '$&$&'));
});

test("a series is the page's, and leaves no hidden file", () => {
  expect([read('all.csv'), read('all-series.csv')]).toEqual([TRIALS, SERIES]);
  expect(csvParse(SERIES).columns.slice(0, 6).join()).toBe(
    'robots,speed,trial,seed,tick,percentClean',
  );
  expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);
});

describe.concurrent('a series', () => {
  test('merges from shards, as do trials whose design repeats a row', async () => {
    await emlab('merge s2.csv s1.csv --out merged-series.csv');
    await emlab('merge t2.csv t1.csv --out merged.csv');
    expect([read('merged.csv'), read('merged-series.csv')]).toEqual([TRIALS, SERIES]);
  });

  test.each([
    ['behind the trials', 0.9, 0.3],
    ['ahead of the trials', 0.3, 0.9],
    ['cut in its header', 1, 0.002],
  ])('resumes when it is %s', async (name, trialsShare, seriesShare) => {
    const [out, series] = ['t', 's'].map((kind) => `${kind}-${name.replaceAll(' ', '-')}`);
    write(`${out}.csv`, TRIALS.slice(0, TRIALS.length * trialsShare));
    write(`${series}.csv`, SERIES.slice(0, SERIES.length * seriesShare));
    for (const each of [out, series]) write(`${each}.experiment.json`, read('all.experiment.json'));
    const { stdout } = await emlab(
      `sweep --resume --jobs 1 --out ${out}.csv --series ${series}.csv`,
    );
    expect([read(`${out}.csv`), read(`${series}.csv`)]).toEqual([TRIALS, SERIES]);
    expect(stdout).toMatch(/^Row 2: Robots 2, Speed 1 +3 +0 /m);
  });

  test('resumes in a shard', async () => {
    copyFileSync(join(folder, 't2.csv'), join(folder, 'again.csv'));
    write('again-series.csv', read('s2.csv').slice(0, -5));
    const { stderr } = await emlab(
      `${SWEEP} --jobs 1 --shard 2/2 --resume --out again.csv --series again-series.csv`,
    );
    expect(stderr).toMatch(/Keeping the 3 trials in again-series/);
    expect([read('again.csv'), read('again-series.csv')]).toEqual([read('t2.csv'), read('s2.csv')]);
  });

  test('streams a trial that is larger than the heap', async () => {
    const words =
      'sweep --lab swarm --set elements=[] --trials 1 --steps 3000000 --every 1 --series long.csv';
    await node('--max-old-space-size=40', script, ...words.split(' '));
    expect(readFileSync(join(folder, 'long.csv')).subarray(-19).toString()).toBe(
      '\n1,1,3000000,0,0,0\n',
    );
  });

  test.each([
    ['merge s1.csv --out a.csv', /missing shard 2 of 2/],
    ['merge s1.csv s1.csv --out b.csv', /shard 1 is repeated/],
    ['merge s1.csv short.csv --out c.csv', /short\.csv is unfinished: it has 3 of 4 trials/],
    ['merge s1.csv edited.csv --out d.csv', /edited\.csv, line \d+: this trial was edited/],
    ['merge s1.csv longer.csv --out e.csv', /longer\.csv, line \d+: expected the end/],
    ['merge s1.csv foreign.csv --out f.csv', /foreign\.csv is from another experiment/],
    ['merge s1.csv t2.csv --out g.csv', /merge each kind on its own/],
    [`${SWEEP} --series all-series.csv`, /already exists/],
    [`${SWEEP} --set dirt=2 --resume --out h.csv --series all-series.csv`, /holds another/],
    [`${SWEEP} --out i.csv --series ./i.csv`, /the same file/],
    [SWEEP, /--every needs --series/],
    ['sweep room.json --series j.csv', /--series needs --every/],
    ['sweep room.json --until dirt<3', /until: expected one of percentClean/],
    [
      'sweep room.json --design design.csv --vary robots=1,2',
      /"robots" is a column of design\.csv/,
    ],
    ['sweep --lab termites --design design.csv', /design\.csv: expected a first line that names/],
    ['run room.json --agents design.csv', /already exists; --force/],
    ['run room.json --every 2', /--every needs --agents/],
  ])('%s is refused, and changes nothing', async (line, message) => {
    const { status, stdout, stderr } = await emlab(line);
    expect({ status, stdout, stderr }).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(read('all-series.csv')).toBe(SERIES);
    expect(readdirSync(folder).filter((name) => /^[a-j]\./.test(name))).toEqual([]);
  });

  test('of agents comes with the metrics of the same steps', async () => {
    const { stdout } = await emlab(
      'run room.json --set robots=2 --steps 7 --every 3 --agents agents.csv --format csv',
    );
    expect(csvParse(stdout).map(({ tick }) => tick)).toEqual(['0', '3', '6']);
    expect(
      csvParse(read('agents.csv'))
        .map(({ tick, id }) => `${tick}:${id}`)
        .join(' '),
    ).toBe('0:1 0:2 3:1 3:2 6:1 6:2');
  });
});
