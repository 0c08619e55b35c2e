import { describe, expect, test } from 'vitest';
import { compile } from '../../src/programs/index.ts';
import { createRoom, rearrangeRobots, STANDARD } from './hosts/robots.ts';
import { createSwarm, DRONE } from './hosts/swarm.ts';
import { createColony, STACK } from './hosts/termites.ts';
import { createLand, WATER } from './hosts/terrain.ts';
import { errorOf, faultOf, hashOf, HOSTS, logOf, resumed, start } from './support.ts';

const rule = (lab, top, step = '') =>
  `export const lab = '${lab}';\n${top}\nexport function step(me) { ${step} }`;

const total = (values) => values.reduce((sum, value) => sum + Math.max(0, value), 0);

describe('the built-in rules as programs', () => {
  test('Standard cleans a room', () => {
    expect(start(STANDARD, { world: createRoom(10, 10, 2), steps: 2000 }).world.cleaned).toBe(100);
  });

  test('the stack rule gathers chips, and loses none', () => {
    const { chips, loads } = start(STACK, { world: createColony(20, 200, 20), steps: 5000 }).world;
    expect(total(chips) + total(loads)).toBe(200);
    expect(chips.filter((count) => count > 0).length).toBeLessThan(50);
  });

  test('drones gather round their queen', () => {
    const { x } = start(DRONE, {
      world: createSwarm(50),
      parameters: { wobble: 0 },
      steps: 600,
    }).world;
    expect(
      Math.max(...x.map((place) => Math.min(Math.abs(place - x[0]), 800 - Math.abs(place - x[0])))),
    ).toBeLessThan(80);
  });

  test('water gives the checksum of a plain Java version', () => {
    const world = { ...createLand(512, 0), source: 150 * 512 + 300 };
    start(WATER, { world, steps: 5 });
    expect(world.amounts.reduce((sum, amount, cell) => sum + amount * ((cell % 1009) + 1), 0)).toBe(
      33916.85473163129,
    );
  });
});

describe('what a rule knows', () => {
  const known = (top, step) => {
    const { reads, changesShared } = compile(rule('robots', top, step), HOSTS);
    return [[...reads].toSorted().join(' '), changesShared];
  };

  test.each([
    ['', 'if (me.bumped) me.direction = 0;', 'robot.bumped robot.direction', false],
    ['const where = ({ x }) => x;', 'log(where(me));', 'robot.x', false],
    ['const unused = () => room.width;', '', '', false],
    ['const wide = room.width;', '', 'room room.width', false],
    [
      'export const fields = { seen: Array(robots.length).fill(0) };',
      'me.seen[0]++;',
      'robots',
      false,
    ],
    ['export const metrics = { dirt: () => room.dirt(0, 0) };', '', '', false],
    ['const turns = [1, 2]; turns.push(3);', 'log([...turns].pop());', '', false],
    ['let bumps = 0;', 'bumps++;', '', true],
    [
      'const map = { rows: [[0]] }; const mark = (row) => row.fill(1);',
      'mark(map.rows[0]);',
      '',
      true,
    ],
    [
      'const board = []; export const fields = { mine: null }; export function setup(me) { me.mine = board; }',
      'me.mine.push(1);',
      '',
      true,
    ],
  ])('%s %s', (top, step, reads, changesShared) => {
    expect(known(top, step)).toEqual([reads, changesShared]);
  });
});

describe('fields', () => {
  const source = rule(
    'robots',
    `let born = 0; const all = []; const names = new Map(); const START = [0];
    export const fields = { name: -1, elder: null, path: START };
    export function setup(me) { me.name = born++; me.elder = all.at(-1); all.push(me); names.set(me, me.name); me.path.push(me.name); }`,
    'log(me.name, me.elder?.name, me.path); if (me === robots[0]) log(all.map((one) => one?.name), [...names.values()]);',
  );

  test('follow their agents as the lab adds, removes and reorders them', () => {
    const run = start(source, { world: createRoom(9, 9, 3) });
    rearrangeRobots(run.world, [2, -1, 0]);
    run.instance.rearrange('robot', [2, -1, 0]);
    rearrangeRobots(run.world, [0, 1, 2, -1]);
    run.instance.grow('robot');
    const again = resumed(run);
    for (const { instance } of [run, again]) instance.step();
    expect(logOf(run)).toEqual([
      '2 undefined [0, 2]',
      '[0, undefined, 2, 3, 4] [0, 2, 3, 4]',
      '3 2 [0, 3]',
      '0 undefined [0, 0]',
      '4 3 [0, 4]',
    ]);
    expect([logOf(again), hashOf(again)]).toEqual([logOf(run), hashOf(run)]);
  });

  test('can be inspected', () => {
    expect(start(source, { world: createRoom(9, 9, 2) }).instance.inspect('robot', 1)).toEqual([
      { name: 'name', text: '1' },
      { name: 'elder', text: 'robot 0' },
      { name: 'path', text: '[0, 1]' },
    ]);
  });
});

describe('what a host lends', () => {
  test('cells have fields, a set-up and colours, and walls have none', () => {
    const top = `export const cellFields = { scent: 0 };
      export function setupCell(cell) { cell.scent = cell.neighbors().length; }
      export const colors = { cells: (cell) => rgb(0, 0, cell.scent) };`;
    const { instance } = start(rule('termites', top), { world: createColony(3, 0, 1) });
    expect([...instance.colors('cell').subarray(5, 15)]).toEqual([
      -1, 3, 5, 3, -1, -1, 5, 8, 5, -1,
    ]);
  });

  test('a colour that is set can be read and compared', () => {
    const step = "me.color = tick === 0 ? 'red' : rgb(0, 0, 1); log(me.color, me.color === 'red');";
    expect(
      logOf(start(rule('termites', '', step), { world: createColony(3, 0, 1), steps: 2 })),
    ).toEqual(['#ff0000 true', '#000001 false']);
  });

  test('searches come in rising order, also inside one another, and −1 is null', () => {
    const step =
      'for (const a of me.near(999)) for (const b of a.near(999)) { log(a, b, player); break; }';
    const run = start(rule('swarm', '', step), { world: createSwarm(3) });
    run.instance.step(1, 2);
    expect(logOf(run)).toEqual(['insect 0 insect 1 null', 'insect 2 insect 0 null']);
  });

  test("terrain's set-up runs once, and its step for the inner cells in reading order", () => {
    const top =
      "export function setup() { log('setup'); } export function beforeStep() { log('before'); }";
    expect(
      logOf(
        start(rule('terrain', top, 'log(me.row, me.column);'), {
          world: createLand(4, 0),
          steps: 1,
        }),
      ),
    ).toEqual(['setup', 'before', '1 1', '1 2', '2 1', '2 2']);
  });

  test("the lab's refusal gains a line, a step and an agent", () => {
    const source = rule(
      'termites',
      'export const fields = { n: 0 }; let turns = 0;',
      'me.move();\nif (++turns === 5) me.move();',
    );
    expect(faultOf(source, { world: createColony(5, 0, 3), steps: 9 })).toMatchObject({
      message: 'Line 4: A termite can move once a step.',
      source,
      column: 20,
      tick: 1,
      agent: { type: 'termite', id: 1 },
    });
  });

  test("a rule chooses among the lab's options by exporting one", () => {
    const choices = (top) => compile(rule('terrain', top), HOSTS).choices;
    expect([choices(''), choices("export const medium = 'lava';")]).toEqual([
      { medium: 'water' },
      { medium: 'lava' },
    ]);
    expect(() => choices("export const medium = 'mud';")).toThrow(
      'Line 2: `medium` must be one of "water", "lava".',
    );
  });

  test('a number that is not finite never reaches the lab', () => {
    const world = createLand(3, 0);
    expect(faultOf(rule('terrain', '', 'me.amount = 1 / me.amount;'), { world }).problem).toMatch(
      /not Infinity/,
    );
    expect(total(world.amounts)).toBe(0);
  });
});

describe('top-level code that reads a field', () => {
  const reading = 'const charge = sum(robots, (one) => one.charge);';
  const fields = 'const full = 2 * robots.length; export const fields = { charge: full };';

  test('sees its starting value', () => {
    const source = rule('robots', `${fields}\n${reading}`, 'log(charge);');
    expect(logOf(start(source, { world: createRoom(5, 5, 2), steps: 1 }))).toEqual(['8', '8']);
  });

  test('is refused above what that value needs', () => {
    const { line, problem } = errorOf(rule('robots', `${reading}\n${fields}`));
    expect([line, problem]).toEqual([2, expect.stringContaining('need `full`')]);
  });
});
