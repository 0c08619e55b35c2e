import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { sampledRows } from '../../src/core/run/sampling.ts';
import { Session } from '../../src/core/run/session.ts';
import { agentTable } from '../../src/files/agents/table.ts';
import { readScenario } from '../../src/files/scenario.ts';
import { labOf } from '../../src/labs/models.ts';
import '../support/compiler.ts';

function sessionOf(scenario: object) {
  const saved = readScenario({ seed: 5, ...scenario });
  return new Session(labOf(saved.document), saved);
}

async function rowsOf(session: Session, to: number, every = 1) {
  const { header, rowsOf: rows } = await agentTable(session);
  return csvParse(
    header.replace('\ufeff', '') +
      [...sampledRows(session, rows, { to, every, slice: 5 })].join(''),
  );
}

const idsAt = (rows, tick: number) =>
  rows.filter((row) => row.tick === `${tick}`).map(({ id }) => Number(id));

const COLONY = {
  lab: 'termites',
  params: { width: 8, height: 8, chips: 20, termites: 12, predators: 3, hatchProbability: 0.3 },
};

test.each([
  [{ lab: 'swarm' }, (state) => state.agents],
  [{ lab: 'robots', params: { robots: 3, strategy: 'spiral' } }, (state) => state.robots],
  [COLONY, (state) => [...state.termites, ...state.predators]],
])('the rows of %j are its state, and taking them changes no hash', async (scenario, agentsIn) => {
  const [session, plain] = [sessionOf(scenario), sessionOf(scenario)];
  const rows = await rowsOf(session, 25, 10);
  expect([...new Set(rows.map(({ tick }) => tick))]).toEqual(['0', '10', '20']);
  plain.seek(20);
  const agents = agentsIn(plain.lab.toJson(plain.runs[0].world));
  expect(rows.filter(({ tick }) => tick === '20')).toMatchObject(
    agents.map((agent) =>
      Object.fromEntries(
        Object.entries<string | number | boolean>(agent).map(([name, value]) => [name, `${value}`]),
      ),
    ),
  );
  plain.seek(25);
  expect(session.hashes()).toEqual(plain.hashes());
});

test('through births and deaths, an id stays with one termite or predator, and never comes back', async () => {
  const rows = await rowsOf(sessionOf(COLONY), 150);
  const lives = new Map();
  for (const row of rows) {
    const before = lives.get(row.id);
    lives.set(row.id, row);
    if (!before) continue;
    expect([row.kind, Number(row.tick)]).toEqual([before.kind, Number(before.tick) + 1]);
    expect(Math.abs(row.x - before.x) + Math.abs(row.y - before.y)).toSatisfy((way) =>
      [0, 1, 7].includes(way),
    );
  }
  expect(lives.size).toBeGreaterThan(15);
  expect(idsAt(rows, 150).length).toBeLessThan(lives.size);
});

test("a game's player is an agent too", async () => {
  const session = sessionOf({
    lab: 'swarm',
    params: { elements: [{ kind: 'player' }, { kind: 'bee' }] },
  });
  const rows = await rowsOf(session, 0);
  const { x, y } = session.lab.toJson(session.runs[0].world).player;
  expect(rows.at(-1)).toMatchObject({ id: '2', kind: 'player', x: `${x}`, y: `${y}` });
});

const ROBOTS = {
  lab: 'robots',
  params: { robots: 2, furniture: [{ x: 0, y: 0, width: 2, height: 2 }] },
  placements: [{ type: 'place', x: 5, y: 5 }],
  edits: [
    { tick: 3, set: { robots: 1 } },
    { tick: 3, set: { robots: 2 } },
    { tick: 4, act: { type: 'place', x: 1, y: 1 } },
    { tick: 5, act: { type: 'place', x: 6, y: 6 } },
  ],
};
const bees = (id: number, count: number) => ({ kind: 'bee', id, count });
const BEES = {
  lab: 'swarm',
  params: { elements: [bees(1, 2), bees(2, 2)] },
  edits: [
    { tick: 3, set: { 'elements.0.count': 1 } },
    { tick: 4, set: { 'elements.0.count': 2 } },
    { tick: 6, set: { 'elements.1': null } },
    { tick: 7, set: { 'elements.-': bees(2, 1) } },
  ],
};

test.each([
  ['robot', ROBOTS, [1, 2, 3], [1, 2, 4, 5]],
  ['bee', BEES, [1, 2, 3, 4], [1, 5, 6]],
])(
  'a %s that an edit adds never takes the id of one that an edit removed',
  async (_, scenario, first, last) => {
    const rows = await rowsOf(sessionOf(scenario), 10, 10);
    expect([idsAt(rows, 0), idsAt(rows, 10)]).toEqual([first, last]);

    const played = sessionOf(scenario);
    played.seek(10);
    const reopened = new Session(played.lab, played.capture());
    expect([...(await rowsOf(reopened, 10))]).toEqual(rows.filter(({ tick }) => tick === '10'));
  },
);

test("a model's agents have their ids and fields, and text stays text", async () => {
  const source = `
    const field = grid({ width: 5, height: 5 });
    const cats = agents({ debt: -1.5, kind: '=1,"2"', asleep: false, prey: null, seen: [1, 2] });
    const mice = agents({ age: 0 });
    export function setup() { cats.create(1); mice.create(2); }
    export function step() {
      for (const cat of cats) { cat.prey = pick(mice); cat.asleep = true; }
      for (const mouse of mice) { mouse.age += 1; if (mouse.id === 1) { mouse.hatch(); mouse.die(); } }
    }`;
  const rows = await rowsOf(sessionOf({ lab: 'models', programs: { source } }), 1);
  expect(rows.columns.join()).toBe(
    'tick,id,kind,x,y,heading,debt,fields.kind,asleep,prey,seen,age',
  );
  expect(rows[0]).toMatchObject({
    kind: 'cats',
    debt: '-1.5',
    'fields.kind': '"=1,\\"2\\""',
    asleep: 'false',
    prey: '',
    seen: '[1, 2]',
    age: '',
  });
  expect(rows[3]).toMatchObject({ asleep: 'true', prey: expect.stringMatching(/mice/) });
  expect([idsAt(rows, 0), idsAt(rows, 1)]).toEqual([
    [0, 1, 2],
    [0, 2, 3],
  ]);
});

test('a model that has only a grid lists its cells, and terrain is refused', async () => {
  const source =
    'const field = grid({ width: 2, height: 2 }, { n: 0 }); export function step() { for (const cell of field.cells) cell.n = cell.x + 10 * cell.y; }';
  const rows = await rowsOf(sessionOf({ lab: 'models', programs: { source } }), 1);
  expect(rows.slice(4).map(({ x, y, n }) => [x, y, n].join())).toEqual([
    '0,0,0',
    '1,0,1',
    '0,1,10',
    '1,1,11',
  ]);
  await expect(rowsOf(sessionOf({ lab: 'terrain' }), 1)).rejects.toThrow(/has no agents/);
});

test("each pane has its own rule's fields, and no rows after it ends", async () => {
  const counter = `
    export const lab = 'robots';
    export const fields = { moves: 0 };
    export function step(robot) { robot.moves += 1; if (robot.moves === 2) stop('enough'); }`;
  const panes = ['counter', 'spiral'].map((strategy) => ({ params: { strategy } }));
  const rows = await rowsOf(sessionOf({ lab: 'robots', programs: { counter }, panes }), 3);
  expect(rows.columns.join()).toBe('pane,tick,id,kind,x,y,direction,growth,driving,moves');
  expect(rows.map(({ pane, moves, growth }) => `${pane}:${moves}:${growth !== ''}`)).toEqual([
    '1:0:false',
    '2::true',
    '1:1:false',
    '2::true',
    '1:2:false',
    '2::true',
    '2::true',
  ]);
});
