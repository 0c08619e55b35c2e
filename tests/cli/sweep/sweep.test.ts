// @module-tag long
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { beforeAll, describe, expect, test } from 'vitest';
import { csvOf, planOf, runAll, SMALL_ROOM } from '../../experiments/support.ts';
import { buildCommand, type Finished } from '../../support/command.ts';

const { emlab: run, node, script, folder } = await buildCommand();
const emlab = (line: string) => run(...line.split(' '));
const read = (name: string) => readFileSync(join(folder, name), 'utf8');
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);

const SCENARIO = { ...SMALL_ROOM, edits: [{ tick: 6, set: { speed: 0.8 } }] };
const DESIGN = {
  cases: [
    {
      name: 'Wide, "furnished"',
      set: { width: 9, furniture: [{ x: 1, y: 1, width: 2, height: 1 }] },
    },
    { name: '=Plain\x1b[2J' },
  ],
  vary: { robots: '1..2' },
  trials: 5,
};
const WHOLE = csvOf(runAll(planOf(DESIGN, SCENARIO)));

function expectRefusal({ status, stdout, stderr }: Finished, message: RegExp) {
  expect(stderr).toMatch(message);
  expect({ status, stdout, lines: stderr.trimEnd().split('\n').length }).toEqual({
    status: 2,
    stdout: '',
    lines: 1,
  });
}

beforeAll(async () => {
  write('design.json', JSON.stringify({ ...SCENARIO, experiment: DESIGN }));
  await Promise.all([
    ...[1, 2, 3].map((part) => emlab(`sweep design.json --shard ${part}/3 --out s${part}.csv`)),
    emlab('sweep design.json --shard 2/2 --out half.csv'),
    emlab('sweep design.json --seed 2 --shard 3/3 --out foreign.csv'),
  ]);
  write('mine.experiment.json', JSON.stringify({ lab: 'termites', experiment: {} }));
  write('short.csv', read('s3.csv').replace(/.*\n$/, ''));
  write('torn.csv', read('s3.csv').slice(0, -30));
  write('bare.csv', read('s3.csv').replace(/\n.*/s, '\n'));
  const rows = read('s3.csv').split('\n');
  write('edited.csv', rows.with(4, rows[4].replace(/,(\d+),true,/, ',1$1,true,')).join('\n'));
  write('longer.csv', read('s3.csv').replace(/.*\n$/, '$&$&'));
});

describe.concurrent('sweep', () => {
  test("one job, two jobs and the saved experiment all give the page's CSV", async () => {
    const { stdout } = await emlab('sweep design.json --jobs 1 --out one.csv');
    await emlab('sweep one.experiment.json --jobs 2 --out two.csv');
    expect([read('one.csv'), read('two.csv')]).toEqual([WHOLE, WHOLE]);
    expect(stdout).toMatch(/^Wide, "furnished", Robots 2 +5 +0 .* to \S+ +\d+ +\d+ or more$/m);
    expect(stdout).toMatch(/^=Plain.*, Robots 2 +5 +0 .* to .*\(.* to .*\)$/m);
    expect(stdout).not.toContain('\x1b');
  });

  test("emlab run repeats a trial from its row's values and seed", async () => {
    const rows = csvParse(WHOLE);
    for (const row of [rows[8], rows[12]]) {
      const sets = ['width', 'furniture', 'robots'].flatMap((path) => [
        '--set',
        `${path}=${row[path]}`,
      ]);
      const { stdout } = await run(
        'run',
        'design.json',
        ...sets,
        '--seed',
        row.seed,
        '--format',
        'json',
      );
      expect(JSON.parse(stdout)).toMatchObject({
        tick: Number(row.ticks),
        metrics: { bumps: Number(row.bumps) },
      });
    }
  });

  test('options change the design, and two cases get their sentence', async () => {
    const options = '--set robots=3 --trials 4 --steps 2 --seed 9 --metric bumps --out options.csv';
    const { stdout } = await emlab(`sweep design.json ${options}`);
    const rows = csvParse(read('options.csv'));
    expect(rows.columns).not.toContain('robots');
    expect(rows[4]).toMatchObject({
      trial: '1',
      seed: '9',
      ticks: '2',
      finished: 'false',
      robotCount: '3',
    });
    expect(stdout).toMatch(/8 of 8 trials stopped short.*Means include them.*4 pairs of trials/s);
  });

  test('the mean of a metric is that of its column, unfinished trials included', async () => {
    const options = '--steps 2000 --metric percentClean --trials 100 --out clean.csv';
    const { stdout } = await emlab(`sweep --lab robots ${options}`);
    const values = csvParse(read('clean.csv')).map((row) => Number(row.percentClean));
    expect(values.reduce((sum, value) => sum + value) / 100).toBeCloseTo(78.03, 2);
    expect(stdout).toMatch(/^All trials +100 +[1-9]\d* +78\.03 /m);
  });

  test('each case is compared with the one that differs in one factor', async () => {
    const vary = '--vary strategy=standard,nearest --vary robots=1..3';
    const { stdout } = await emlab(`sweep --lab robots ${vary} --trials 4 --out like.csv`);
    const ticks = csvParse(read('like.csv')).map((row) => Number(row.ticks));
    const mean = (at: number) => ticks.slice(4 * at, 4 * at + 4).reduce((a, b) => a + b) / 4;
    const printed = /^Nearest, Robots 3 .* (\S+) \(/m.exec(stdout)![1];
    expect(Math.abs(Number(printed) - (mean(5) - mean(2)))).toBeLessThanOrEqual(0.5);
    expect(stdout).not.toMatch(/^Standard.*\(/m);
    expect(stdout).toContain('from the case that has “Standard” and the same robots.');
  });

  test('names beyond ASCII, and half an emoji, come through shards and --resume', async () => {
    const design = { trials: 2, cases: [{ name: '10 × 30' }, { name: 'a\ud83d' }] };
    write('names.json', JSON.stringify({ ...SMALL_ROOM, experiment: design }));
    for (const part of [1, 2]) await emlab(`sweep names.json --shard ${part}/2 --out n${part}.csv`);
    await emlab('merge n1.csv n2.csv --out joined.csv');
    await emlab('sweep names.json --out names.csv');
    expect((await emlab('sweep --resume --out names.csv')).stderr).toMatch(/Keeping the 4 trials/);
    const page = new Blob([csvOf(runAll(planOf(design)))]);
    for (const name of ['names.csv', 'joined.csv']) {
      expect(readFileSync(join(folder, name))).toEqual(Buffer.from(await page.arrayBuffer()));
      expect(read(name)).toMatch(/^\ufefftrial,.*,10 × 30,/s);
    }
  });

  test('an experiment written by hand stays as it is beside its results', async () => {
    const text = JSON.stringify({ ...SMALL_ROOM, experiment: { vary: { robots: '1..2' } } });
    write('own.experiment.json', text);
    expect((await emlab('sweep own.experiment.json --out own.csv')).status).toBe(0);
    expect(read('own.experiment.json')).toBe(text);
  });

  test.for([1, 5, 10, 12])('--resume takes a shard that lacks its last %i bytes', async (cut) => {
    write(`lack${cut}.csv`, read('s2.csv').slice(0, -cut));
    await emlab(`sweep design.json --shard 2/3 --resume --out lack${cut}.csv`);
    expect(read(`lack${cut}.csv`)).toBe(read('s2.csv'));
  });

  test('imported heights travel in the saved experiment', async () => {
    write('hill.elevation', '4 4\n9 9 9 9\n9 5 4 1\n9 3 2 1\n9 1 1 0\n');
    const flows = 'flows=[{"kind":"water","row":1,"column":1,"amount":1}]';
    await emlab(
      `sweep hill.elevation --set ${flows} --vary flows.0.amount=1,2 --trials 1 --steps 3 --out hill.csv`,
    );
    await emlab('sweep hill.experiment.json --out again.csv');
    expect(csvParse(read('hill.csv')).map((row) => Math.round(Number(row.waterHeld)))).toEqual([
      3, 6,
    ]);
    expect(read('again.csv')).toBe(read('hill.csv'));
  });

  test('after a kill, --resume finishes the file', async () => {
    const options = '--lab robots --vary robots=1,2 --trials 5000 --jobs 1 --out killed.csv';
    // From inside, since a kill from here may come after the last trial.
    write(
      'kill.cjs',
      `const size = () => require('node:fs').statSync('killed.csv', { throwIfNoEntry: false })?.size;
      setInterval(() => size() > 1000 && process.kill(process.pid, 'SIGKILL'), 1).unref();`,
    );
    const killed = await node('-r', './kill.cjs', script, 'sweep', ...options.split(' '));
    expect(killed.status).toBe('SIGKILL');
    const whole = csvOf(
      runAll(planOf({ vary: { robots: [1, 2] }, trials: 5000 }, { lab: 'robots' })),
    );
    expect(read('killed.csv').length).toBeLessThan(whole.length);
    const { stdout } = await emlab('sweep --resume --out killed.csv');
    expect(read('killed.csv') === whole).toBe(true);
    expect(stdout).toMatch(/Robots 1 +5,000 /);
  });

  test.for([0, 9, WHOLE.length >> 1, WHOLE.length - 3, WHOLE.length - 1])(
    '--resume takes a file cut at %i',
    async (length) => {
      write(`cut${length}.csv`, WHOLE.slice(0, length));
      await emlab(`sweep design.json --resume --out cut${length}.csv`);
      expect(read(`cut${length}.csv`)).toBe(WHOLE);
    },
  );

  // One at a time, since several take the lock of the same file.
  test.sequential.for([
    ['design.json --out s1.csv', /s1\.csv already exists/],
    ['design.json --seed 2 --shard 1/3 --resume --out s1.csv', /line 2: .*another experiment/],
    ['design.json --shard 2/3 --resume --out s1.csv', /line 2: .*another --shard/],
    ['s1.experiment.json --trials 2 --resume --out s1.csv', /line 2: .*another experiment/],
    ['design.json --shard 3/3 --resume --out edited.csv', /line 5: this row was edited/],
    ['design.json --out mine.csv', /would replace mine\.experiment\.json/],
    ['design.json --set width=3', /"width" is varied, or set by the cases/],
    ['design.json --shard 0/3', /--shard: expected I\/N/],
    ['design.json --resume', /needs --out/],
    ['--lab robots --vary robots=1..10000 --trials 1001', /limit of 10,000,000 trials/],
    ['--lab termites --vary termites=1,1000001', /limit of 1,000,000/],
  ] as const)('%s is refused, and nothing is lost', async ([options, message]) => {
    const before = [read('s1.csv'), read('s1.experiment.json')];
    expectRefusal(await emlab(`sweep ${options}`), message);
    expect([read('s1.csv'), read('s1.experiment.json')]).toEqual(before);
  });
});

describe.concurrent('merge', () => {
  test('joins shards in any order, with CRLF, a byte-order mark and blank lines too', async () => {
    write('windows.csv', `\ufeff${read('s3.csv').replaceAll('\n', '\r\n\r\n').trimEnd()}`);
    await emlab('merge windows.csv s1.csv s2.csv --out merged.csv');
    expect(read('merged.csv')).toBe(WHOLE);
    expect(read('merged.experiment.json')).toBe(read('s1.experiment.json'));
  });

  test('takes a shard that PowerShell has copied as UTF-16', async () => {
    writeFileSync(join(folder, 'wide.csv'), `\ufeff${read('s3.csv')}`, 'utf16le');
    await emlab('merge s1.csv s2.csv wide.csv --out from-wide.csv');
    expect(read('from-wide.csv')).toBe(WHOLE);
  });

  test('the shards of version 1.0 still resume and merge', async () => {
    cpSync('tests/fixtures/shards-1.0', join(folder, 'old'), { recursive: true });
    write('old/shard-2.csv', read('old/shard-2.csv').slice(0, -100));
    await emlab('sweep --shard 2/2 --resume --out old/shard-2.csv');
    const { stderr } = await emlab('merge old/shard-1.csv old/shard-2.csv --out old/merged.csv');
    expect(read('old/merged.csv')).toBe(`\ufeff${read('old/whole.csv')}`);
    expect(stderr).toContain('old/shard-1.csv has no check column');
  });

  test('shards from before a lab gained metrics resume and merge, with those cells empty', async () => {
    cpSync('tests/fixtures/terrain-shards-1.0', join(folder, 'land'), { recursive: true });
    const before = [1, 2].flatMap((part) => csvParse(read(`land/shard-${part}.csv`)));
    write('land/shard-2.csv', read('land/shard-2.csv').slice(0, -20));
    await emlab('sweep --shard 2/2 --resume --out land/shard-2.csv');
    await emlab('merge land/shard-1.csv land/shard-2.csv --out land/merged.csv');
    const merged = csvParse(read('land/merged.csv'));
    expect([...merged]).toMatchObject([before[0], before[2], before[1], before[3]]);
    expect(merged.map(({ lavaReach }) => lavaReach)).toEqual(['', '', '', '0']);
  });

  test('takes rows in which a metric has no value, and says that it has none', async () => {
    write(
      'changed.json',
      JSON.stringify({ ...SMALL_ROOM, events: [{ tick: 2, set: { capacity: 2 } }] }),
    );
    const sweep = 'sweep changed.json --trials 4 --metric boundRatio --shard';
    await Promise.all([1, 2].map((part) => emlab(`${sweep} ${part}/2 --out c${part}.csv`)));
    const { stdout } = await emlab('merge c1.csv c2.csv --out changed.csv');
    expect(csvParse(read('changed.csv')).map((row) => row.boundRatio)).toEqual(['', '', '', '']);
    expect(stdout).toContain('4 of 4 trials gave this metric no value.');
  });

  test('takes more shards than there are trials', async () => {
    const sweep = 'sweep --lab robots --trials 2 --shard';
    await Promise.all([1, 2, 3].map((part) => emlab(`${sweep} ${part}/3 --out few${part}.csv`)));
    await emlab('merge few3.csv few2.csv few1.csv --out few.csv');
    expect(read('few.csv')).toBe(csvOf(runAll(planOf({ trials: 2 }, { lab: 'robots' }))));
  });

  test.for([
    ['s1 s3', /missing shard 2 of 3/],
    ['s1 s2 s3 s2', /shard 2 is repeated/],
    ['s1 s2 short', /short\.csv is unfinished: it has 5 of 6 rows/],
    ['s1 s2 torn', /torn\.csv is unfinished/],
    ['s1 s2 bare', /bare\.csv is unfinished/],
    ['s1 s2 longer', /longer\.csv, line 8: .*repeated/],
    ['s1 s2 edited', /edited\.csv, line 5: this row was edited/],
    ['s1 s2 foreign', /foreign\.csv, line 2: .*another experiment/],
    ['foreign s1 s2', /foreign\.csv, line 2: .*another experiment/],
    ['s1 half s3', /half\.csv does not fit a split into 3/],
    ['s1 s2 absent', /cannot read absent\.csv/],
    ['short', /expected the experiment of plan/],
  ] as const)('refuses %s, and leaves the file that was there', async ([names, message]) => {
    const out = `${names.replaceAll(' ', '-')}-out.csv`;
    write(out, 'earlier');
    expectRefusal(
      await emlab(`merge ${names.replace(/\w+/g, '$&.csv')} --force --out ${out}`),
      message,
    );
    expect(read(out)).toBe('earlier');
  });

  test('does not replace a file unasked', async () => {
    expectRefusal(await emlab('merge s1.csv s2.csv s3.csv --out half.csv'), /already exists/);
  });
});

test('no draft or lock is left behind', () => {
  expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);
});
