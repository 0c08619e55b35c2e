// @module-tag long
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { runFragment } from '../../src/files/link.ts';
import { openProgram, openScenario, ProgramError, saveRun } from '../../src/index.ts';
import { buildCommand } from '../support/command.ts';
import { codeBlocks } from '../support/markdown.ts';

const { emlab, folder } = await buildCommand();
const call = (words: string) => emlab(...words.split(' '));
const json = async (words: string) => JSON.parse((await call(`run ${words} --format json`)).stdout);
const rowsOf = (name: string) => csvParse(readFileSync(join(folder, name), 'utf8'));

function file(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return name;
}

const rule = (body: string, top = '') =>
  `export const lab = 'robots';\n${top}\nexport function step(robot) {\n${body}\n}\n`;

const COMPASS = rule(
  'robot.direction = heading; turns++;',
  'const heading = slider(0, 0, 360); let turns = 0; export const metrics = { turns: () => turns };',
);
file('compass.js', COMPASS);
file('typo.js', rule('  robot.directoin = 3;'));
file(
  'faulty-late.js',
  rule('if (tick === limit) robot.direction = [0][1];', 'const limit = slider(5, 0, 99, 1);'),
);
file(
  'room.json',
  JSON.stringify({
    lab: 'robots',
    seed: 3,
    params: { robots: 0 },
    placements: [{ type: 'place', x: 5.5, y: 5.5 }],
  }),
);

describe('emlab run', () => {
  test("puts a program into a scenario before --set, and adds its metrics to the lab's", async () => {
    const { state, metrics } = await json(
      'room.json --set heading=90 --program compass.js --steps 4',
    );
    expect(state.robots).toEqual([{ x: 9.5, y: 5.5, direction: 90 }]);
    expect(metrics).toMatchObject({ turns: 4, bumps: 0 });
  });

  test('carries the code in a saved run and in a link, and agrees with the library', async () => {
    await call('run compass.js --seed 5 --steps 10 --save half.json');
    const session = openProgram(COMPASS, { name: 'compass', seed: 5 });
    session.seek(20);
    const link = runFragment({ document: session.document, tick: 20 });
    const hashes = [
      (await json('half.json --steps 10')).hash,
      (await json(`${link} --steps 0`)).hash,
    ];
    expect(hashes).toEqual([...session.hashes(), ...openScenario(saveRun(session)).hashes()]);
  });

  test.each([
    'run typo.js',
    'check compass.js typo.js',
    'run room.json --program typo.js',
    'sweep typo.js',
  ])('%s names the file, line and column of a mistake', async (words) => {
    const { status, stderr } = await call(words);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^typo\.js:4:\d+: .*`direction`/)]);
  });

  test('stands at the last whole step after a fault, and ends with status 3', async () => {
    const { status, stdout, stderr } = await call(
      'run faulty-late.js --seed 1 --set robots=3 --format json',
    );
    expect([status, stderr]).toEqual([3, expect.stringMatching(/line 4, after step 5/)]);
    const whole = await json('faulty-late.js --seed 1 --set robots=3 --steps 5');
    expect(JSON.parse(stdout)).toMatchObject({ tick: 5, hash: whole.hash });
  });

  test.each([
    ['an endless loop', rule('while (true) {}')],
    ['a fault in set-up', rule('', 'export function setup(robot) { robot.direction = [0][1]; }')],
    ['a fault in a metric', rule('', 'export const metrics = { bad: () => [0][1] };')],
  ])('ends with status 3 after %s', async (_, source) => {
    const { status, stderr } = await call(`run ${file('bad.js', source)} --seed 1 --steps 3`);
    expect([status, stderr]).toEqual([3, expect.stringMatching(/bad, line \d/)]);
  });

  test('keeps the other metrics when one goes wrong', async () => {
    const metrics = 'export const metrics = { one: () => 1, bad: () => [0][1], two: () => 2 };';
    const result = await json(`${file('gap.js', rule('', metrics))} --seed 1 --steps 1`);
    expect(result.metrics).toMatchObject({ one: 1, bad: null, two: 2 });
  });

  test.each(['tick', 'pane', "'a,b'", "'=1'"])(
    'refuses the metric %s, which would spoil a table of results',
    async (name) => {
      const source = rule('', `export const metrics = { ${name}: () => 7 };`);
      const { status, stderr } = await call(`check ${file('named.js', source)}`);
      expect([status, stderr]).toEqual([2, expect.stringMatching(/^named\.js:2:26: .*name/)]);
    },
  );

  test('runs a file that is named after a member of every object', async () => {
    const { params } = await json(`${file('constructor.js', COMPASS)} --seed 1 --steps 1`);
    expect(params.strategy).toBe('constructor-2');
  });

  test('refuses a rule for another lab', async () => {
    const { status, stderr } = await call('run --lab termites --program compass.js');
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining('a rule for robots, not for termites'),
    ]);
  });
});

describe('emlab sweep', () => {
  test('says why a trial is unfinished, through shards and a merge too', async () => {
    const sweep = 'sweep faulty-late.js --vary limit=2,50 --steps 10 --trials 2';
    expect((await call(`${sweep} --out whole.csv`)).status).toBe(0);
    expect(
      rowsOf('whole.csv').map(({ limit, ticks, finished, reason }) => [
        limit,
        ticks,
        finished,
        reason,
      ]),
    ).toEqual([
      ...Array(2).fill(['2', '2', 'false', expect.stringMatching(/line 4, after step 2/)]),
      ...Array(2).fill(['50', '10', 'false', 'the step limit']),
    ]);
    await Promise.all(
      [1, 2].map((shard) => call(`${sweep} --shard ${shard}/2 --out part${shard}.csv`)),
    );
    await call('merge part1.csv part2.csv --out merged.csv');
    expect(rowsOf('merged.csv')).toEqual(rowsOf('whole.csv'));
  });

  test("keeps a metric's column apart from another of the same name", async () => {
    file('twin.js', rule('', 'export const metrics = { speed: () => 7, seed: () => 8 };'));
    await call('sweep twin.js --vary speed=2 --seed 5 --steps 1 --trials 1 --out twin.csv');
    expect(rowsOf('twin.csv')[0]).toMatchObject({
      speed: '2',
      seed: '5',
      'metrics.speed': '7',
      'metrics.seed': '8',
    });
  });

  test("finds that the tutorial's robot beats Standard on every seed", async () => {
    file('tidy.js', codeBlocks('docs/tutorial.md').find((block) => block.file === 'tidy.js').text);
    await call('sweep tidy.js --vary strategy=standard,tidy --trials 10 --out race.csv');
    const ticks = rowsOf('race.csv').map((row) => Number(row.ticks));
    expect(Math.max(...ticks.slice(10))).toBeLessThan(Math.min(...ticks.slice(0, 10)));
  });
});

test("emlab types declares a lab's names", async () => {
  expect((await call('types robots')).stdout).toMatch(/bumped: boolean/);
});

test("the tutorial's robot also beats Standard in the race that the page opens on", () => {
  const { text } = codeBlocks('docs/tutorial.md').find((block) => block.file === 'tidy.js');
  const race = JSON.parse(readFileSync('scenarios/robots-race.json', 'utf8'));
  const panes = ['standard', 'tidy'].map((strategy) => ({ params: { strategy } }));
  const session = openScenario(JSON.stringify({ ...race, programs: { tidy: text }, panes }));
  session.seek(Infinity);
  const [standard, tidy] = session.runs;
  expect(tidy.outcome.reached).toBe(true);
  expect(tidy.tick).toBeLessThan(standard.tick * 0.8);
});

test('a fault names the program in use, and not an idle copy of it', () => {
  const source = rule('robot.direction = [0][1];');
  const session = openScenario(
    JSON.stringify({
      lab: 'robots',
      programs: { idle: source, busy: source },
      params: { strategy: 'busy' },
    }),
  );
  session.seek(1);
  expect(session.runs[0].outcome.message).toMatch(/^busy, line 4/);
});

test('the library gives the place of a mistake', () => {
  expect(() => openProgram(rule('robot.fly();'))).toThrow(ProgramError);
});

test("the library's set, like --set, keeps an event with its entry when an earlier one is removed", async () => {
  const scenario = JSON.stringify({
    lab: 'swarm',
    seed: 1,
    params: { elements: [{ kind: 'bee' }, { kind: 'beetle' }] },
    events: [{ tick: 2, set: { 'elements.1.count': 7 } }],
  });
  const still = "export const lab = 'swarm'; export function step() {}";
  const set = { 'elements.0': null };
  const session = openProgram(still, { name: 'still', scenario: openScenario(scenario), set });
  session.seek(3);
  expect(session.runs[0].world.params.elements).toMatchObject([
    { kind: 'beetle', count: 7 },
    { kind: 'still', count: 100 },
  ]);
  const files = `${file('two.json', scenario)} --program ${file('still.js', still)}`;
  const { hash } = await json(`${files} --set elements.0=null --steps 3`);
  expect(session.hashes()).toEqual([hash]);
});

test('a metric cannot pass for the time to finish', async () => {
  file('ticks.js', rule('', 'export const metrics = { ticks: () => 1 };'));
  const { status, stderr, stdout } = await call(
    'sweep ticks.js --trials 2 --steps 50000 --set coverage=0.01',
  );
  expect([status, stdout, stderr]).toEqual([
    2,
    '',
    expect.stringContaining('a column `ticks` already'),
  ]);
});

test("a slider has one range, even under its own name and a second program's path", async () => {
  const wobbly =
    "export const lab = 'swarm'; const sway = slider(1, 0, 9); export function step(bee) { bee.heading += sway; }";
  const { status, stderr } = await call(
    `sensitivity --lab swarm --program ${file('a.js', wobbly)} --program ${file('b.js', wobbly)} --range sway=0..5 --range programs.b.sway=6..9 --samples 16 --steps 1`,
  );
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('"programs.b.sway" has two ranges'),
  ]);
});
