// @module-tag long
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { runFragment } from '../../src/files/link.ts';
import { createWorld, hashWorld, openScenario, termites } from '../../src/index.ts';
import { read } from '../elevation/support/read.ts';
import { buildCommand } from '../support/command.ts';
import { RUNNING_LABS } from '../support/labs.ts';

const { emlab, folder } = await buildCommand();
const run = (words: string) => emlab('run', ...words.split(' '));
const json = async (words: string) => JSON.parse((await run(`${words} --format json`)).stdout);

function file(name: string, scenario: object) {
  writeFileSync(join(folder, name), JSON.stringify(scenario));
  return name;
}

const RACE = file('race.json', {
  lab: 'robots',
  seed: 3,
  params: { width: 6, height: 6 },
  panes: [{ params: { robots: 1 } }, { params: { robots: 4 } }],
});

describe('what it prints', () => {
  test.each(RUNNING_LABS)('JSON holds the world that the $name model gives', async (lab) => {
    const small = lab.name === 'terrain' ? { elevation: [[3, 2, null]], flows: [] } : {};
    const world = createWorld(lab, small, 5);
    lab.step(world, 12);
    const result = await json(
      `${file('lab.json', { lab: lab.name, params: small })} --seed 5 --steps 12`,
    );
    const { params } = world;
    const [hash, metrics, state] = [hashWorld(lab, world), lab.measure(world), lab.toJson(world)];
    const expected = { lab: lab.name, seed: 5, tick: 12, hash, params, metrics, state };
    expect(result).toEqual(JSON.parse(JSON.stringify(expected)));
  });

  test('text is the grid and nothing else', async () => {
    const grid = termites.toText(createWorld(termites, {}, 1));
    expect(await run('--lab termites --seed 1 --steps 0 --format text')).toEqual({
      status: 0,
      stdout: grid.replace(/\n?$/, '\n'),
      stderr: '',
    });
  });

  test('CSV has a row for where it starts and one for each step', async () => {
    const rows = csvParse((await run('--lab termites --seed 1 --steps 40 --format csv')).stdout);
    const world = createWorld(termites, {}, 1);
    expect(rows).toHaveLength(41);
    for (const row of rows) {
      const values = Object.entries(row).map(([name, cell]) => [name, Number(cell)]);
      expect(Object.fromEntries(values)).toEqual({ tick: world.tick, ...termites.measure(world) });
      termites.step(world, 1);
    }
  });

  test('a comparison gives a result for each pane, as if it had run alone', async () => {
    const alone = await json('--lab robots --seed 3 --set width=6 --set height=6 --set robots=4');
    const panes = await json(RACE);
    expect(panes[1]).toEqual(alone);
    expect(panes[0].tick).toBeGreaterThan(alone.tick);

    const rows = csvParse((await run(`${RACE} --format csv`)).stdout);
    const counts = ['1', '2'].map((pane) => rows.filter((row) => row.pane === pane).length);
    expect(counts).toEqual(panes.map(({ tick }) => tick + 1));
    expect((await run(RACE)).stdout).toMatch(
      new RegExp(`Robots 1\n.*Robots 4\n.*${alone.hash}`, 's'),
    );
  });

  test('a fresh seed is reported, and repeats the run', async () => {
    const first = await run('--lab swarm --steps 3');
    const [option] = /--seed \d+/.exec(first.stderr)!;
    expect(await run(`--lab swarm --steps 3 ${option}`)).toEqual({ ...first, stderr: '' });
    expect((await run('--lab swarm --steps 3')).stdout).not.toBe(first.stdout);
  });

  test('text from a file cannot steer the terminal', async () => {
    const text = 'a\x1b[2J\x9b1m\u202eb\rc';
    const panes = [{ name: text }, {}];
    const params = { elevation: [[1]], flows: [{ kind: 'water', row: 0, column: 0, name: text }] };
    const name = file('steer.json', { lab: 'terrain', title: text, params, panes });
    const ways = ['--format summary', '--format text', '--watch', `--set ${text}=1`, `--${text}`];
    for (const way of ways) {
      const { stdout, stderr } = await run(`${name} --steps 0 ${way}`);
      expect(stdout + stderr).toContain('a\\u001b[2J\\u009b1m\\u202eb');
      expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    }
    expect((await json(`${name} --steps 0`))[0].params.flows[0].name).toBe(text);
  });
});

describe('how far it runs', () => {
  test('1,000 steps, in a lab without a goal', async () => {
    expect((await json('--lab termites')).tick).toBe(1000);
  });

  test('to the goal in a lab with one, whatever --steps allows', async () => {
    const toGoal = await json('--lab robots --seed 1');
    expect(toGoal.tick).toBeGreaterThan(1000);
    expect(await json('--lab robots --seed 1 --steps 1e6')).toEqual(toGoal);
  });

  test('not for ever toward a goal that cannot be reached', async () => {
    const { status, stderr } = await run('--lab robots --seed 1 --set speed=0');
    expect([status, stderr]).toEqual([0, expect.stringContaining('unreachable')]);
  });
});

describe('saved runs', () => {
  const SETUP = '--lab termites --seed 9 --set predators=1';
  const edits = [{ tick: 30, set: { termites: 5 } }];
  const EDITED = { format: 2, lab: 'termites', seed: 9, params: { predators: 1 }, edits };
  const saved = run(`${SETUP} --steps 30 --save at30.json`);

  test('--steps counts from where the file stands', async () => {
    await saved;
    expect(await json('at30.json --steps 0')).toEqual(await json(`${SETUP} --steps 30`));
    expect(await json('at30.json --steps 20')).toEqual(await json(`${SETUP} --steps 50`));
  });

  test('--set is an edit at that step', async () => {
    await saved;
    const scripted = await json(`${file('edited.json', EDITED)} --steps 50`);
    expect(await json('at30.json --set termites=5 --steps 20')).toEqual(scripted);
  });

  test('--set on a run saved at step 0 comes after its edits of that step', async () => {
    const early = { ...EDITED, edits: [{ tick: 0, set: { termites: 5 } }] };
    await run(`${file('early.json', early)} --steps 0 --save at0.json`);
    expect((await json('at0.json --set termites=8 --steps 0')).params.termites).toBe(8);
  });

  test('--set on a setup keeps the edits that it has for later', async () => {
    const { params } = await json(`${file('edited.json', EDITED)} --set predators=2 --steps 50`);
    expect(params).toMatchObject({ predators: 2, termites: 5 });
  });

  test("--set drops a pane's name that it makes untrue", async () => {
    const { stdout } = await run('robots-room-shapes --set width=30 --steps 0');
    expect(stdout).toMatch(/^Height 30\n/);
  });

  test.each(['--set width=12', '--seed 10'])('%s starts again, and says so', async (option) => {
    await saved;
    const { stdout, stderr } = await run(`at30.json ${option} --steps 4`);
    expect(stderr).toContain('starts again from step 0');
    expect(stdout).toBe((await run(`${SETUP} ${option} --steps 4`)).stdout);
  });

  test('a link is replayed to its step, and a wrong hash is reported', async () => {
    const session = openScenario(JSON.stringify(EDITED));
    session.seek(45);
    const link = (hashes) => `https://example.org/${runFragment({ ...session.capture(), hashes })}`;
    const { stdout, stderr } = await run(`${link(session.hashes())} --steps 0`);
    expect([stdout, stderr]).toEqual([expect.stringContaining(session.hashes()[0]), '']);
    expect((await run(`${link(['0123456789abcdef'])} --steps 0`)).stderr).toContain('differs');
  });
});

describe('what a file does not say', () => {
  const grey = encode({ width: 2, height: 1, channels: 1, data: Uint8Array.of(0, 255) });
  writeFileSync(join(folder, 'grey.png'), grey);

  test('comes from an option', async () => {
    const { state } = await json('grey.png --black 1500 --white 2400 --steps 0');
    expect(state.elevation).toEqual([[1500, 2400]]);
  });

  test('flows that --set replaces are not reported as left out', async () => {
    const open = 'grey.png --black 0 --white 9 --cell-size 1 --seed 1 --steps 0';
    expect((await run(open)).stderr).toContain('left out');
    expect(await run(`${open} --set flows=[{"kind":"fire","row":0,"column":0}]`)).toMatchObject({
      status: 0,
      stderr: expect.not.stringContaining('left out'),
    });
  });

  test('or takes a default, which is reported', async () => {
    const { stderr } = await run('grey.png --black 1 --steps 0');
    expect(stderr).toContain('default, --white 255');
    expect(stderr).not.toContain('--black');
  });

  test('or, where none is safe, is refused with the option to give', async () => {
    const header = 'ncols 3000\nnrows 3000\nxllcorner 0\nyllcorner 0\ncellsize 1\n';
    writeFileSync(join(folder, 'large.asc'), header + `${'1 '.repeat(3000)}\n`.repeat(3000));
    const { status, stderr } = await run('large.asc');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^emlab: .*--reduce 2.*\n$/)]);
  });
});

describe('the gallery and the help', () => {
  test('what "emlab list" names runs by that name', async () => {
    const { stdout } = await emlab('list', '--lab', 'termites');
    const [, name, title] = /^(termites-\S+) +(.+)$/m.exec(stdout)!;
    expect(stdout).not.toMatch(/^swarm/m);
    expect((await run(`${name} --steps 0`)).stdout).toContain(`${title}\n`);
  });

  test("help gives a lab's parameters, those of every kind of entry, and its metrics", async () => {
    const { status, stdout } = await run('--lab swarm --help');
    expect(status).toBe(0);
    expect(stdout).toContain('width  1 to 1,000,000 px; default 800; restarts the run');
    expect(stdout).toMatch(/kind=beetle:.*elements\.N\.turnProbability {2}0 to 1/s);
    expect(stdout).toMatch(/Metrics of swarm:\n +spread/);
  });
});

test.each([
  ['--steps 1', 'give a FILE'],
  ['absent.json', 'absent.json: there is no such file'],
  ['robots', 'did you mean --lab robots?'],
  ['.', 'it is a folder'],
  ['--lab ants', 'the labs are swarm, termites, robots, terrain'],
  [`${RACE} --lab swarm`, 'the file is for robots'],
  [`${RACE} ${RACE}`, 'too many arguments'],
  [
    file('bad.json', { lab: 'robots', params: { sped: 1 } }),
    'bad.json: params: unknown name "sped"',
  ],
  ['--lab robots --set robots', 'expected PATH=VALUE'],
  ['--lab robots --set robots=many', '--set: robots: expected a whole number'],
  ['--lab robots --set robots=1,000', 'could mean 1000 or 1'],
  ['--lab robots --set furniture=[{x:1}]', 'not valid JSON'],
  ['--lab swarm --set elements.-={"kind":"bee"} --set elements.-={"kind":"beetle"}', 'only once'],
  ['--lab terrain --set flows.0=null --set flows.0=null', 'only once'],
  ['--lab terrain --reduce 2', '--reduce would have no effect'],
  [`${RACE} --reduce 2`, '--reduce would have no effect'],
  ['grey.png --black 0 --white 9 --cell-size 1 --tile N40W106', '--tile would have no effect'],
  ['--lab robots --seed 4294967296', '--seed: expected a whole number'],
  ['--lab robots --steps -1', '--steps: expected a whole number'],
  ['--lab robots --format xml', 'summary, text, json, csv'],
  ['--lab robots --watch --format json', '--watch cannot go with'],
  ['--lab robots --watch --format csv', '--watch cannot go with'],
  ['--lab robots --stesp 1', 'Did you mean --steps?'],
  ['--lab robots --save absent/run.json', 'cannot write absent/run.json'],
])('run %s is refused in one line', async (words, cause) => {
  const { status, stdout, stderr } = await run(words);
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^emlab: .*\n$/);
  expect([status, stdout]).toEqual([2, '']);
});

describe('a flood', () => {
  const STORM = file('storm.json', {
    lab: 'terrain',
    seed: 1,
    params: {
      elevation: [
        [3, 2, 1],
        [3, 1, 0],
        [3, 2, 1],
      ],
      flows: [{ kind: 'flood', rain: 90 }],
      gauges: [{ row: 1, column: 1 }],
    },
  });

  test('exports the map that a name ends in, and replaces no file unasked', async () => {
    const { state } = await json(`${STORM} --steps 9 --export storm-peak-depth.tif`);
    const { heights } = await read(readFileSync(join(folder, 'storm-peak-depth.tif')));
    expect([...heights]).toEqual(state.flood.peakDepth.flat());
    expect((await run(`${STORM} --export storm-peak-depth.tif`)).stderr).toContain(
      'already exists',
    );
    expect((await run(`${STORM} --export storm.tif`)).stderr).toMatch(
      /must end in one of .*arrival-time.tif/,
    );
  });

  test('has its time in the summary', async () => {
    expect((await run(`${STORM} --steps 125`)).stdout).toMatch(/time +2 h 05 min/);
  });

  test('has columns for its own gauges, on which a sweep can stop', async () => {
    const words = `${STORM} --trials 1 --vary flows.0.rain=30,90 --until gauge1Flow>=0.012 --out storm.csv`;
    await emlab('sweep', ...words.split(' '));
    const rows = csvParse(readFileSync(join(folder, 'storm.csv'), 'utf8'));
    expect(rows.map(({ finished }) => finished)).toEqual(['true', 'true']);
    expect(Number(rows[0].ticks)).toBeGreaterThan(Number(rows[1].ticks));
    expect(rows.columns.filter((name) => name.startsWith('gauge'))).toEqual([
      'gauge1Flow',
      'gauge1Depth',
    ]);
  });
});
