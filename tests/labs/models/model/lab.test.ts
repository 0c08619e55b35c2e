import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  restarted,
  withChange,
  withoutPanes,
  withPane,
} from '../../../../src/core/document/editing.ts';
import { openFile } from '../../../../src/files/open.ts';
import { withProgramFile } from '../../../../src/files/programs/programFile.ts';
import {
  changeWorld,
  createWorld,
  modelLab,
  openProgram,
  openScenario,
  saveRun,
} from '../../../../src/index.ts';
import { agentName, freshTag } from '../../../../src/labs/models/model/actions.ts';
import { goTo } from '../../support.ts';

const HERD = `export const title = 'Herd';
const births = slider(1, 0, 5, 1);
const size = slider(6, 2, 3000, 1);
const world = grid({ width: size, height: 4 }, { grass: 0, wet: false, soil: 'sand', owner: null });
const sheep = agents({ age: 0 });
const dogs = agents({ friend: null });
export function setup() {
  sheep.create(2, (one, index) => one.moveTo(index, 0));
}
export function step() {
  for (const one of sheep) one.age++;
  sheep.create(births, (one) => one.moveTo(5.5, 3.5));
  for (const dog of dogs) dog.cell.owner = dog.friend = sheep[0];
}
export const actions = {
  // Grows grass on a random cell.
  sow: () => (pick(world.cells).grass += 1),
};
export const metrics = { flock: () => sheep.length, grass: () => sum(world.cells, (cell) => cell.grass) };
`;

const stateOf = (session, pane = 0) => session.lab.toJson(session.runs[pane].world);
const placesOf = (session, kind) => stateOf(session).agents[kind].map(({ x, y }) => [x, y]);
const act = (session, action) => goTo(session, withChange(session, { act: action }));
const set = (session, settings) => goTo(session, withChange(session, { set: settings }));
const scenario = (model, rest = {}) =>
  JSON.stringify({ format: 2, lab: 'models', programs: { model }, ...rest });
const bare = (body, top = '') =>
  `const world = grid({ width: 3, height: 2 }, { n: 0 });\n${top}\nexport function step() {\n${body}\n}`;

describe('edits', () => {
  test('paint sets numbers, booleans and text, and a stroke leaves no gaps', () => {
    const session = openProgram(HERD);
    act(session, { type: 'paint', field: 'grass', value: 2.5, x: -2, y: 1, to: { x: 3, y: 1 } });
    act(session, { type: 'paint', field: 'wet', value: true, x: 0, y: 0, radius: 1 });
    act(session, { type: 'paint', field: 'soil', value: 'clay', x: 5, y: 3 });
    const { grass, wet, soil } = stateOf(session).cells;
    expect(grass[1]).toEqual([2.5, 2.5, 2.5, 2.5, 0, 0]);
    expect(session.runs[0].measure().grass).toBe(10);
    expect(wet.map((row) => row.slice(0, 2))).toEqual([
      [true, true],
      [true, false],
      [false, false],
      [false, false],
    ]);
    expect(soil.flat().indexOf('clay')).toBe(23);
  });

  test.each([
    [{ type: 'paint', field: 'gras', value: 1, x: 0, y: 0 }, 'no field "gras"; it has grass, wet'],
    [{ type: 'paint', field: 'wet', value: 1, x: 0, y: 0 }, 'wet holds true or false, not 1'],
    [{ type: 'paint', field: 'owner', value: 1, x: 0, y: 0 }, 'cannot be set by hand'],
    [{ type: 'add', kind: 'cats', x: 0, y: 0 }, 'no kind "cats"; it has sheep, dogs'],
    [{ type: 'add', kind: 'sheep', x: 0, y: 0, fields: { age: 'old' } }, 'age holds a number'],
    [{ type: 'press', action: 'reap' }, 'no action "reap"; it has sow'],
  ])('%j is refused by name', (action, message) => {
    expect(() => openScenario(scenario(HERD, { placements: [action] }))).toThrow(message);
  });

  test('an agent added by hand stays through Restart where it was last put, though its id changes', () => {
    const session = openProgram(HERD);
    session.seek(5);
    const { world } = session.runs[0];
    act(session, { type: 'add', kind: 'dogs', x: 1, y: 1, heading: 90, tag: freshTag(world) });
    session.seek(8);
    expect(stateOf(session).agents.dogs).toEqual([
      { id: 7, x: 1, y: 1, heading: 90, friend: 'sheep 0' },
    ]);
    act(session, { type: 'move', agent: agentName(session.runs[0].world, 7), x: 2, y: 3 });
    // Sheep 2 was born in the run, and after Restart the dog has that id.
    act(session, { type: 'move', agent: 2, x: 4, y: 1 });
    act(session, { type: 'remove', agents: [0] });
    expect(placesOf(session, 'sheep').slice(0, 2)).toEqual([
      [1, 0],
      [4, 1],
    ]);

    session.seek(7);
    expect(placesOf(session, 'dogs')).toEqual([[1, 1]]);
    session.seek(8);
    goTo(session, restarted(session));
    expect(stateOf(session).agents.dogs).toMatchObject([{ id: 2, x: 2, y: 3 }]);
    expect(placesOf(session, 'sheep')).toEqual([
      [0, 0],
      [1, 0],
    ]);
  });

  test("a later removal stays through Restart for what was added by hand, and not for the model's own", () => {
    const session = openProgram(HERD);
    act(session, { type: 'add', kind: 'dogs', x: 1, y: 1, tag: 0 });
    session.seek(3);
    act(session, { type: 'remove', agents: [0, { tag: 0 }] });
    expect([placesOf(session, 'sheep').length, placesOf(session, 'dogs')]).toEqual([4, []]);
    goTo(session, restarted(session));
    expect([placesOf(session, 'sheep').length, placesOf(session, 'dogs')]).toEqual([2, []]);
  });

  test('all that is done before the first step is part of the start, and a later press is not', () => {
    const session = openProgram(HERD);
    act(session, { type: 'remove', agents: [0] });
    act(session, { type: 'move', agent: 1, x: 3, y: 3 });
    act(session, { type: 'press', action: 'sow' });
    const start = session.hashes();
    session.seek(2);
    act(session, { type: 'press', action: 'sow' });
    expect(session.runs[0].measure().grass).toBe(2);
    goTo(session, restarted(session));
    expect(session.hashes()).toEqual(start);
    expect(placesOf(session, 'sheep')).toEqual([[3, 3]]);
  });

  test('a slider that only set-up and a button read is live', () => {
    const top =
      'const dose = slider(1, 0, 9);\nconst give = () => (world.cells[0].n += dose);\nexport const actions = { give };\nexport function setup() { give(); }';
    const session = openProgram(bare('', top));
    session.seek(4);
    set(session, { dose: 5 });
    act(session, { type: 'press', action: 'give' });
    expect([session.tick, stateOf(session).cells.n[0][0]]).toEqual([4, 6]);
  });

  test('a choice among numbers reaches the model as a number', () => {
    const source = bare('world.cells[0].n = reach + 1;', 'const reach = choice(4, 8);');
    const session = openProgram(source, { set: { reach: 8 } });
    session.seek(1);
    expect(stateOf(session).cells.n[0][0]).toBe(9);
  });
});

describe('the end of a run', () => {
  const UNTIL = bare("if (tick + 1 >= last) stop('enough');", 'const last = slider(3, 1, 99, 1);');

  test('`stop` finishes it, also in a saved run, and a slider sets it going again', () => {
    const session = openProgram(UNTIL);
    session.seek(50);
    for (const { tick, runs } of [session, openScenario(saveRun(session))])
      expect([tick, runs[0].outcome]).toEqual([3, { reached: true, message: 'enough' }]);
    set(session, { last: 7 });
    session.seek(50);
    expect(session.tick).toBe(7);
  });

  test('a pane that has just finished keeps its result while another goes on', () => {
    const session = openProgram(UNTIL);
    goTo(session, withPane(session, session.document.panes[0]));
    goTo(session, withChange(session, { set: { last: 9 } }, [1]));
    session.seek(3);
    set(session, { last: 20 });
    session.seek(50);
    expect(session.runs.map(({ tick }) => tick)).toEqual([3, 20]);
  });

  test('a fault leaves the last whole step, with its line and its log', () => {
    const session = openProgram(bare('world.cells[0].n++;\nlog(tick);\nworld.cells[tick].n += 0;'));
    session.seek(50);
    const { fault, reached } = session.runs[0].outcome;
    expect([reached, fault.place.line, fault.place.tick, fault.log.at(-1).text]).toEqual([
      false,
      6,
      6,
      '6',
    ]);
    expect([session.tick, stateOf(session).cells.n[0][0]]).toEqual([6, 6]);
  });

  test('a button that goes wrong leaves the world as it was', () => {
    const session = openProgram(
      bare(
        '',
        'export const actions = { spoil() { world.cells[0].n = 1; world.at(9, 9).n = 1; } };',
      ),
    );
    session.seek(2);
    const before = session.hashes();
    act(session, { type: 'press', action: 'spoil' });
    expect(session.runs[0].outcome.fault.place).toMatchObject({ line: 2, tick: 2 });
    expect(session.hashes()).toEqual(before);
  });
});

describe('limits', () => {
  test('a grid that is too wide is refused at its line', () => {
    expect(() => openProgram(HERD, { set: { size: 2049 } })).toThrow(
      /^Line 4: .* 1 to 2,048, not 2049/,
    );
  });

  test('cells that would pass 256 MB are refused before they are made, over all panes', () => {
    const source =
      'const world = grid({ width: 2048, height: 2048 }, { a: 0, b: 0, c: 0 });\nexport function step() {}';
    expect(() => openScenario(scenario(source, { panes: [{}, {}, {}] }))).toThrow(
      'limit of 256 MB',
    );
  });

  describe('crowded panes', () => {
    // The cells of four panes take 250 MB, and 100,000 agents take 3 MB more in each.
    const source = `const first = slider(0, 0, 100000), later = slider(0, 0, 100000);
      const world = grid({ width: 2048, height: 2000 }, { a: 0, b: 0 });
      const crowd = agents();
      export function setup() { crowd.create(first); }
      export function step() { if (tick === 2) crowd.create(later); }`;
    const crowded = (panes, params) =>
      openScenario(scenario(source, { params, panes: Array.from({ length: panes }, () => ({})) }));

    test('are refused if set-up takes them past 256 MB together', () => {
      expect(crowded(3, { first: 100_000 }).runs).toHaveLength(3);
      expect(() => crowded(4, { first: 100_000 })).toThrow('limit of 256 MB');
    });

    test('refuse a slider that would, and stay as they were', () => {
      const session = crowded(4, { first: 1 });
      const { document, runs } = session;
      expect(() => set(session, { first: 100_000 })).toThrow('limit of 256 MB');
      expect(session.document).toBe(document);
      expect(session.runs).toBe(runs);
    });

    test('stop when they grow past it, and go on once one is closed', () => {
      const session = crowded(4, { later: 100_000 });
      expect(() => session.advance(Infinity)).toThrow('limit of 256 MB');
      const { tick } = session;
      expect(() => session.advance(tick + 1)).toThrow('limit of 256 MB');
      goTo(session, withoutPanes(session, [3], tick));
      session.advance(tick + 1);
      expect(session.tick).toBe(tick + 1);
    });
  });

  test('a fork whose agents would take the panes past 256 MB is refused', () => {
    const fields = Array.from({ length: 24 }, (_, index) => `f${index}: 0.5`).join();
    const session = openProgram(
      bare(
        '',
        `const germs = agents({ ${fields} });\nexport function setup() { germs.create(600000); }`,
      ),
    );
    expect(() => withPane(session, session.document.panes[0])).toThrow('limit of 256 MB');
  });

  test('growth stops at a million agents, on the last whole step', () => {
    const session = openProgram(
      bare(
        'for (const one of germs) one.hatch();',
        'const germs = agents();\nexport function setup() { germs.create(300000); }',
      ),
    );
    session.seek(9);
    expect(session.runs[0].outcome.message).toMatch(/line 5, after step 1.*1,000,000 agents/);
    expect(session.runs[0].measure()).toEqual({ numberOfGerms: 600_000 });
  });
});

describe('new code', () => {
  const start = openScenario(
    scenario(HERD, {
      title: 'Herd',
      seed: 9,
      params: { births: 3 },
      placements: [
        { type: 'paint', field: 'wet', value: true, x: 0, y: 0 },
        { type: 'press', action: 'sow' },
      ],
      events: [
        { tick: 4, set: { births: 5 } },
        { tick: 6, act: { type: 'press', action: 'sow' } },
      ],
    }),
  ).document;

  test('keeps the seed and what was set, and takes the new defaults and title', () => {
    const next = withProgramFile(
      start,
      'herd.js',
      HERD.replace('slider(6', 'slider(8').replace("'Herd'", "'Flock'"),
    );
    const { setup, events } = start.panes[0];
    expect(next).toMatchObject({
      title: 'Flock',
      seed: 9,
      panes: [{ setup: { ...setup, params: { births: 3, size: 8 } }, events }],
    });
  });

  test('drops what no longer fits', () => {
    const [{ setup, events }] = withProgramFile(
      start,
      'herd.js',
      HERD.replace('0, 5, 1', '0, 2, 1').replace('sow:', 'plant:'),
    ).panes;
    expect([setup.params.births, setup.placements.map(({ type }) => type), events]).toEqual([
      1,
      ['paint'],
      [],
    ]);
  });

  test('keeps a comparison in which one pane has the old default', () => {
    const { document } = openScenario(scenario(HERD, { panes: [{}, { params: { births: 2 } }] }));
    const { panes } = withProgramFile(document, 'herd.js', HERD.replace('slider(1,', 'slider(2,'));
    expect(panes.map(({ setup }) => setup.params.births)).toEqual([1, 2]);
  });

  test('a scenario takes one model, and no rule', () => {
    const rule = "export const lab = 'robots';\nexport function step() {}";
    expect(() => openScenario(scenario(rule))).toThrow('is a rule for robots, not a whole model');
    expect(() => openScenario(scenario('', { programs: { a: HERD, b: HERD } }))).toThrow(
      'expected one model',
    );
    expect(() => withProgramFile(start, 'rule.js', rule)).toThrow(
      'a rule for robots, not a whole model',
    );
  });

  test('a file whose model does not compile gives the code and the rest of the file with its error', async () => {
    const bytes = new TextEncoder().encode(scenario('oops(', { seed: 4 }));
    await expect(
      openFile({ name: 'a.json', bytes }, { answers: {}, freshSeed: 1 }),
    ).rejects.toMatchObject({
      cause: { lab: 'models', name: 'model', source: 'oops(', file: { seed: 4 } },
    });
  });
});

test.each([
  ['export const actions = { go: 3 };', 'An action is a function'],
  ['export const actions = { go: (one) => one };', 'An action is given nothing'],
  ['export const action = { go() {} };', 'Did you mean `actions`?'],
  [
    "export const metrics = { sheep: () => 1 };\nexport const charted = ['shep'];",
    'Did you mean `sheep`?',
  ],
  ['export const charted = [];', 'List one or more'],
  ['export const stepsPerSecond = 0;', '1 or more'],
])('%s is refused', (top, message) => {
  expect(() => modelLab(bare('', top))).toThrow(message);
});

describe('looking', () => {
  const lab = modelLab(HERD);
  const herd = () => {
    const world = createWorld(lab, {}, 1);
    changeWorld(lab, world, {
      act: { type: 'paint', field: 'grass', value: 3, x: 4, y: 2, to: { x: 5, y: 2 } },
    });
    changeWorld(lab, world, { act: { type: 'add', kind: 'dogs', x: 2, y: 3 } });
    return world;
  };

  test('the text has north up and a key, and is scaled to its room', () => {
    expect(lab.toText(herd())).toBe('..d...\n....##\n......\nss....\nd: dogs, s: sheep');
    expect(lab.toText(herd(), { columns: 3, rows: 9 })).toBe('.d#\ns..\nd: ');
  });

  test("an only kind's letters follow its colours, and a fault in a colour is told", () => {
    const top = `const people = agents();
export function setup() { people.create(2, (one, index) => one.moveTo(index, 0)); }
export const colors = { people: ({ id }) => ['tomato', 'navy'][id], world: (cell) => ['red'][cell.x] };`;
    const other = modelLab(bare('', top));
    expect(other.toText(createWorld(other, {}, 1))).toMatch(
      /^\.\.\.\nrb\.\nNo colours for world\. Line 4: .*\nb: blue people, r: red people$/,
    );
  });

  test('every field of numbers or booleans has a histogram, of the living alone', () => {
    const world = herd();
    lab.step(world, 2);
    changeWorld(lab, world, { act: { type: 'remove', agents: [1] } });
    const values = Object.fromEntries(
      lab.distributions(world).map((each) => [each.name, [...each.values()]]),
    );
    expect(Object.keys(values)).toEqual(['sheep.age', 'world.grass', 'world.wet']);
    expect(values['sheep.age']).toEqual([2, 1, 0]);
    expect(values['world.grass'].filter(Boolean)).toEqual([3, 3]);
  });
});

describe('models that are not in the library give their known results', () => {
  function own(name, seed = 1) {
    const lab = modelLab(readFileSync(new URL(`own/${name}.js`, import.meta.url), 'utf8'));
    return { lab, world: createWorld(lab, {}, seed) };
  }

  test('random gifts lead to an exponential spread of wealth, whose Gini index is a half', () => {
    const { lab, world } = own('wealth');
    lab.step(world, 3000);
    expect(lab.measure(world)).toEqual({ total: 10_000, gini: expect.closeTo(0.5, 1) });
    changeWorld(lab, world, { act: { type: 'press', action: 'shareOut' } });
    expect(lab.measure(world).gini).toBeCloseTo(0);
  });

  test('preferential attachment leaves two thirds of the nodes with one link', () => {
    const { lab, world } = own('hubs');
    lab.step(world, 10_000);
    expect(lab.programs.stopped(world).message).toBe('3000 nodes');
    expect(Math.abs(lab.measure(world).leaves - 2 / 3)).toBeLessThan(0.02);
  });

  test("Langton's ant builds its highway, two cells along a diagonal in each 104 steps", () => {
    const { lab, world } = own('turmite');
    const [before, after] = [10_500, 104].map((steps) => {
      lab.step(world, steps);
      return lab.toJson(world).agents.ants[0];
    });
    expect([Math.abs(after.x - before.x), Math.abs(after.y - before.y), after.heading]).toEqual([
      2,
      2,
      before.heading,
    ]);
  });
});
