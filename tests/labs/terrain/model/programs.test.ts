import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Session } from '../../../../src/core/run/session.ts';
import { copyWorld } from '../../../support/worlds.ts';
import { hashWorld } from '../../../../src/core/state/worlds.ts';
import { withRuleInUse } from '../../../../src/files/programs/putProgram.ts';
import { readScenario, runText } from '../../../../src/files/scenario.ts';
import { changeWorld } from '../../../../src/index.ts';
import { labOf } from '../../../../src/labs/models.ts';
import { adopt } from '../../../../src/labs/terrain/model/files.ts';
import { terrain } from '../../../../src/labs/terrain/model/index.ts';
import { BUILT_IN_PROGRAMS } from '../../../../src/labs/terrain/model/programs/builtIns.ts';
import { culprit, pick } from '../../../../src/labs/terrain/view/inspect.ts';
import { amounts, cellsOf, holds, smallLands, stepped, strokes, worldOf } from '../support.ts';

const HOLED = [
  [1, 2, 3, 4],
  [5, 6, null, 8],
  [9, 10, 11, 12],
  [13, 14, 15, 16],
];
const MINE = { kind: 'mine', row: 1, column: 1 };
const ISLAND = { generator: 'island', rows: 60, columns: 70 };

const stepping = (body, top = '') =>
  `export const lab = 'terrain';\n${top}\nexport function step(cell) { ${body} }`;
const once = (body, top = '') => stepping('', `${top} export function beforeStep() { ${body} }`);
const sourceOf = (name) => BUILT_IN_PROGRAMS.find((each) => each.name === name).source;

function run(source, params = {}, steps = 0) {
  const lab = labOf({ lab: 'terrain', programs: { mine: source } });
  const world = worldOf({ elevation: HOLED, flows: [MINE], ...params }, 1, lab);
  lab.step(world, steps);
  const log = () => world.flows[0].program.instance.log.map(({ text }) => text);
  return { lab, world, log, change: (change) => changeWorld(lab, world, change) };
}

function savedWith(source, scenario = {}) {
  const params = { elevation: HOLED, flows: [MINE] };
  return readScenario({ lab: 'terrain', seed: 1, programs: { mine: source }, params, ...scenario });
}
const sessionOf = (saved) => new Session(labOf(saved.document), saved);

describe('a first line that may return', () => {
  it.each([
    ['if (cell.amount === 0) return;', 2],
    ['if (cell.amount <= 0) { return; }', 2],
    ['if (!cell.amount) return;', 2],
    ['if (cell.amount === 1) return;', 7],
    ['if (cell.amount !== 0) return;', 7],
    ['if (cell.amount >= 0) return;', 0],
    ['if (cell.height === 0) return;', 9],
    ['if (source.amount === 0) return;', 9],
    ['if (cell.amount === 0) { visits++; return; }', 9],
    ['if (cell.amount === 0) return visits++;', 9],
  ])('%s lets %i of nine cells count, two of which have an amount', (guard, visits) => {
    const top = `let visits = 0;
      export const metrics = { counted: () => visits };
      export function setup() { source.amount = land.at(3, 3).amount = 1; }`;
    const elevation = Array.from({ length: 5 }, () => [1, 1, 1, 1, 1]);
    const { lab, world } = run(stepping(`${guard} visits++;`, top), { elevation }, 1);
    expect(lab.measure(world).counted).toBe(visits);
  });
});

describe('the built-in flows as programs', () => {
  const outcome = (lab, world) => [
    [...amounts(world)],
    [...world.land.heights],
    lab.measure(world),
  ];

  it.each(['water', 'fire', 'rain', 'lava'])('%s is the same to the bit', (kind) => {
    const onIsland = fc.constant({ elevation: ISLAND, source: { row: 30, column: 50 } });
    const lands = fc.oneof({ arbitrary: smallLands, weight: 20 }, onIsland);
    holds(
      fc.property(lands, strokes, ({ elevation, source }, stroke) => {
        const mine = run(sourceOf(kind), { elevation, flows: [{ ...MINE, ...source }] }, 20);
        const flows = [{ kind, ...(kind !== 'rain' && source) }];
        const builtIn = { lab: terrain, world: stepped(worldOf({ elevation, flows }), 20) };
        for (const { lab, world } of [mine, builtIn]) {
          lab.actions.apply(world, stroke);
          lab.step(world, 20);
        }
        expect(outcome(mine.lab, mine.world)).toEqual(outcome(terrain, builtIn.world));
        expect(mine.lab.metricsInUse(mine.world.params)).toEqual(
          expect.arrayContaining(terrain.metricsInUse(builtIn.world.params)),
        );
      }),
      80,
    );
  });

  it('the simpler wildfire says so, and on even fuel burns the same cells', () => {
    expect(sourceOf('wildfire')).toMatch(/This is simpler/);
    const [elevation, source] = [
      { rows: 100, columns: 100 },
      { row: 50, column: 40 },
    ];
    const flows = [{ kind: 'wildfire', ...source, patchiness: 0 }];
    const scar = cellsOf(stepped(worldOf({ elevation, flows }), 80).land.scar);
    const { world } = run(sourceOf('wildfire'), { elevation, flows: [{ ...MINE, ...source }] }, 80);
    expect(scar.length).toBeGreaterThan(300);
    expect(cellsOf(world.land.scar)).toEqual(scar);
  });
});

it("runs the manual's example, whose stream cuts its bed", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/models/terrain.md', 'utf8'));
  const { world } = run(example, {}, 1);
  expect([amounts(world)[0], world.land.heights[5]]).toEqual([2.5, 5.99]);
});

describe("a program's cells", () => {
  it('take turns in reading order, without the border and the holes', () => {
    const { log } = run(stepping('log(`${cell.row},${cell.column}`);'), {}, 1);
    expect(log()).toEqual(['1,1', '2,1', '2,2']);
  });

  it('have neighbours in reading order, also on the border, and never a hole', () => {
    const heights = (cell) => `log(${cell}.neighbors().map((near) => near.height).join(' '));`;
    const others =
      'log(land.at(1, 2) === null, land.at(-0.5, 0) === null, land.at(0, 4) === null);';
    const { log } = run(once(heights('source') + heights('land.at(2.9, 3)') + others), {}, 1);
    expect(log()).toEqual(['1 2 3 5 9 10 11', '8 11 15 16', 'true true true']);
  });

  it('keep exactly the height that was set, through brushes, lava and a restore', () => {
    holds(
      fc.property(fc.constantFrom(0, 0.1, -1e-9, 1e7), strokes, (height, stroke) => {
        const flows = [MINE, { kind: 'lava', row: 1, column: 1, cooling: 0.3 }];
        const body = `if (tick === 2) { source.height = ${height}; log(source.height === ${height}); }`;
        const { lab, world, log } = run(once(body), { flows }, 2);
        lab.actions.apply(world, stroke);
        lab.step(world, 2);
        lab.actions.apply(world, stroke);
        const copy = copyWorld(lab, world, { seed: 1, assets: {} });
        expect([log(), copy.land.heights]).toEqual([['true'], world.land.heights]);
        for (const each of [world, copy]) lab.step(each, 3);
        expect(hashWorld(lab, copy)).toBe(hashWorld(lab, world));
      }),
      40,
    );
  });

  it('can be restored at a height of 0, and leave the shared landscape alone', () => {
    const { lab, world } = run(stepping('cell.height = 0;'), {}, 1);
    expect(copyWorld(lab, world, { seed: 1, assets: {} }).land.heights[5]).toBe(0);
    expect(world.land.grid.heights[5]).toBe(6);
  });

  it('open a way for a fire that had stopped', () => {
    const flows = [{ kind: 'fire', row: 2, column: 2 }, MINE];
    const elevation = Array.from({ length: 5 }, () => Array(5).fill(0)).with(2, [0, 0, 9, 0, 0]);
    const { lab, world } = run(once('if (tick === 5) source.height = 9;'), { elevation, flows }, 6);
    expect(lab.measure(world).burningCells).toBe(1);
    lab.step(world);
    expect(lab.measure(world).burningCells).toBe(2);
  });

  it('hold 0 where rounding leaves a little less', () => {
    const { world } = run(once('source.amount = 0.3; source.amount -= 0.1 + 0.2;'), {}, 1);
    expect(amounts(world)[5]).toBe(0);
  });

  it('show their fields in the inspector', () => {
    const { world } = run(stepping('cell.turns++;', 'export const fields = { turns: 0 };'), {}, 3);
    expect(pick(world, { x: 1, y: 2 }).facts(world)).toContainEqual({ label: 'turns', value: '3' });
  });
});

describe('a mistake', () => {
  const FLAME = "export const medium = 'flame';";

  it.each([
    ['cell.amount -= 1;', '', /`amount` must be from 0 to .* but this is -1. `Math.max/],
    ['cell.amount = 1; cell.amount = 1e13;', '', /`amount` must be from 0 to 1,000,000,000,000/],
    ['cell.height = 1e8;', '', /`height` must be from -10,000,000 to 10,000,000/],
    ['cell.solidify(1);', '', /`depth` must be from 0 to 0/],
    ['flow.runDownhill(2, 0);', '', /`pace` must be from 0 to 1/],
    ['flow.addEverywhere(-1);', '', /`amount` must be from 0/],
    ['while (true) flow.runDownhill(1, 0);', '', /no more than 16 times a step/],
    ['flow.addEverywhere(1);', FLAME, /is for water and lava/],
    ['cell.drain();', FLAME, /is for water and lava/],
  ])('such as %s leaves the run at its last whole step', (mistake, top, problem) => {
    const [faulty, sound] = [mistake, ''].map((body) =>
      sessionOf(
        savedWith(stepping(`cell.height++; if (tick === 4 && cell.row === 2) { ${body} }`, top)),
      ),
    );
    faulty.seek(10);
    sound.seek(4);
    const [{ outcome, world }] = faulty.runs;
    expect(outcome.fault.problem).toMatch(problem);
    expect(outcome.fault.place).toMatchObject({ program: 'mine', line: 3, tick: 4 });
    expect(culprit(world, outcome.fault.place).title).toBe('Row 2, column 1');
    expect(faulty.hashes()).toEqual(sound.hashes());
  });

  it('in the medium is refused at its line', () => {
    expect(() => run(stepping('', "export const medium = 'mud';"))).toThrow(
      /Line 2: .*water.*lava.*flame/,
    );
  });
});

describe('a run with a program', () => {
  const RANDOM = once(
    'source.amount += size * random(); source.seen.push(++turns); source.height -= 0.1;',
    'export const fields = { seen: [] }; const size = slider(1, 0, 9); let turns = 0;',
  );

  it('that no flow uses is the run without the program', () => {
    const flows = [{ kind: 'water', row: 1, column: 1 }];
    const { lab, world } = run(RANDOM, { flows }, 9);
    expect(hashWorld(lab, world)).toBe(
      hashWorld(terrain, stepped(worldOf({ elevation: HOLED, flows }), 9)),
    );
  });

  it('gives each flow its own random numbers, whatever becomes of the others', () => {
    const [kept, removed] = [0, 1].map(() => run(RANDOM, { flows: [MINE, MINE] }, 3));
    removed.change({ set: { 'flows.0': null } });
    for (const { lab, world } of [kept, removed]) lab.step(world, 3);
    expect(amounts(removed.world, 0)).toEqual(amounts(kept.world, 1));
    expect(amounts(kept.world, 0)).not.toEqual(amounts(kept.world, 1));
  });

  it('sets up a flow when it is added, at the step that the run has reached', () => {
    const top = 'export function setup() { source.amount += tick; }';
    const { world, change } = run(stepping('', top), { flows: [] }, 7);
    change({ set: { 'flows.-': MINE } });
    change({ set: { 'flows.0.row': 2 } });
    expect(cellsOf(world.flows[0].layer).map((cell) => [cell, amounts(world)[cell]])).toEqual([
      [5, 7],
    ]);
  });

  it('is the same after a rewind or a save, through sliders and flows that change', () => {
    const events = [
      { size: 5 },
      { 'flows.-': MINE },
      { 'flows.0': null },
      { 'flows.0.row': 2 },
    ].map((set, index) => ({ tick: 10 * (index + 1), set }));
    const session = sessionOf(savedWith(RANDOM, { events }));
    session.seek(60);
    const hashes = session.hashes();
    for (const tick of [0, 10, 25, 30, 45]) {
      session.seek(tick);
      const reopened = sessionOf(readScenario(JSON.parse(runText(session.capture()))));
      for (const each of [session, reopened]) each.seek(60);
      expect([session.hashes(), reopened.hashes()]).toEqual([hashes, hashes]);
    }
  });

  it('ends unfinished with the step in which the program stops', () => {
    const session = sessionOf(savedWith(stepping('if (tick === 6) stop("dry");')));
    session.seek(100);
    expect(session.runs[0].world.tick).toBe(7);
    expect(session.runs[0].outcome).toEqual({ reached: false, message: 'stopped: dry' });
  });

  it('puts a new flow beside a hole in the middle, and a copy in the place of its original', () => {
    const params = {
      elevation: [
        [1, 2, 3],
        [4, null, 6],
        [7, 8, 9],
      ],
      flows: [{ kind: 'fire', row: 0, column: 1, name: 'Old' }],
    };
    const { document } = savedWith(RANDOM, { params });
    const flowsAfter = (options) =>
      withRuleInUse(document, 'mine', options).panes[0].setup.params.flows;
    expect(flowsAfter({})).toMatchObject([{ kind: 'fire' }, { kind: 'mine', row: 1, column: 2 }]);
    expect(flowsAfter({ replaced: 'fire' })).toMatchObject([
      { kind: 'mine', row: 0, column: 1, name: 'Old' },
    ]);
  });

  it('keeps its flows and sliders when other land is opened', () => {
    const { lab, world } = run(RANDOM, { programs: { mine: { size: 4 } } });
    const grid = { rows: 3, columns: 3, heights: new Float64Array(9) };
    expect(lab.params.parse(adopt(grid, 'Flat', world.params, world.rules).params)).toMatchObject({
      flows: [MINE],
      programs: { mine: { size: 4 } },
    });
  });
});
