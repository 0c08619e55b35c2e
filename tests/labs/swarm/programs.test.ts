import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applySettings } from '../../../src/core/params/params.ts';
import { copyState } from '../../../src/core/state/state.ts';
import { validate } from '../../../src/core/params/validate.ts';
import { copyWorld } from '../../support/worlds.ts';
import { hashWorld } from '../../../src/core/state/worlds.ts';
import { freeProgramName, withRuleInUse } from '../../../src/files/programs/putProgram.ts';
import { readScenario } from '../../../src/files/read.ts';
import { openScenario, saveRun } from '../../../src/index.ts';
import { labOf } from '../../../src/labs/models.ts';
import { swarm } from '../../../src/labs/swarm/model/index.ts';
import { BUILT_IN_PROGRAMS } from '../../../src/labs/swarm/model/programs/builtIns.ts';
import { culprit, pick } from '../../../src/labs/swarm/view/inspect.ts';
import { summarise } from '../../../src/labs/swarm/view/panel/words.ts';
import { effort } from '../../support/effort.ts';
import { documentsOf, scriptsOf } from '../arbitraries.ts';
import { performed, replayedHashes, tryChange } from '../support.ts';
import { pose, worldWith } from './support.ts';

const rule = (code) => `export const lab = 'swarm';\n${code}`;
const builtIn = (name) => BUILT_IN_PROGRAMS.find((each) => each.name === name).source;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const square = (x, y) => ({
  kind: 'flower',
  points: [
    [x - 5, y - 5],
    [x + 5, y - 5],
    [x + 5, y + 5],
    [x - 5, y + 5],
  ],
});

/** A world whose program is called `mine`. */
function start(source, elements, { seed = 1, ...params } = {}) {
  const lab = labOf({ lab: 'swarm', programs: { mine: source } });
  const world = lab.create({
    params: validate(lab.params, { elements, ...params }),
    seed,
    assets: {},
  });
  return {
    lab,
    world,
    after: (steps) => (lab.step(world, steps), lab.toJson(world).agents),
    set: (settings) => lab.setParams(world, applySettings(lab, world.params, settings)),
    field: (name) =>
      Array.from(
        world.runs[0].flock.indexOf,
        (_, handle) =>
          world.runs[0].instance.inspect('insect', handle).find((each) => each.name === name).text,
      ),
  };
}

const mine = (count, more = {}) => ({ kind: 'mine', count, ...more });
const stepping = (code) => rule(`export function step(insect) { ${code} }`);

function sessionWith(source, elements, more = {}) {
  return openScenario(
    JSON.stringify({
      lab: 'swarm',
      seed: 3,
      programs: { mine: source },
      params: { elements },
      ...more,
    }),
  );
}

describe('an insect', () => {
  test.each([
    ['insect.heading = 0', 100, 102],
    ['insect.heading = 90', 102, 100],
    ['insect.heading = -180', 100, 98],
    ['insect.heading = 630', 98, 100],
    ['insect.heading = 90; insect.speed = 0.5', 100.5, 100],
    ['insect.heading = 90; insect.speed = 1e300', 102, 100],
    ['insect.speed = -1', 100, 100],
    ['insect.face({ x: 790, y: 100 })', 98, 100],
    ['insect.face({ x: 100, y: 2600 })', 100, 102],
    ['insect.heading = 90; insect.face(insect)', 102, 100],
    ['insect.heading = 10; insect.turnToward({ x: 0, y: 100 }, 10)', 100, 102],
    ['insect.heading = 80; insect.turnToward({ x: 200, y: 100 }, 45)', 102, 100],
  ])('after `%s` is at (%d, %d)', (code, x, y) => {
    expect(start(stepping(code), [mine(1, { start: [100, 100] })]).after(1)).toMatchObject([
      { x, y },
    ]);
  });

  test("keeps the speed that it set, and otherwise follows its element's", () => {
    const code = 'insect.heading = 90; if (tick === 0 && insect === insects[0]) insect.speed = 1;';
    const { after, set } = start(stepping(code), [mine(2, { start: [0, 0] })]);
    after(2);
    set({ 'elements.0.speed': 10 });
    expect(after(1).map(({ x }) => x)).toEqual([3, 14]);
  });

  test('measures the short way round, to a queen and to the middle of a flower', () => {
    const source = rule(`export function step(insect) {}
      export const metrics = {
        across: () => insects[0].dx(insects[0].queen),
        up: () => insects[0].dy(insects[0].queen),
        away: () => insects[0].distance(flowers[0]),
        living: () => count(flowers, (flower) => flower.alive),
        alone: () => player === null,
      };`);
    const { lab, world } = start(source, [
      mine(1, { start: [1, 799] }),
      { kind: 'swarm', start: [798, 3] },
      square(4, 803),
    ]);
    expect(lab.measure(world)).toMatchObject({ across: -3, up: 4, away: 5, living: 1, alone: 1 });
  });

  test('follows the swarm that its element names, or else the lowest id, or nobody', () => {
    const source = rule(
      'export const fields = { at: 0 };\nexport function step(insect) { insect.at = insect.queen?.x ?? -1; }',
    );
    const still = (id) => ({ kind: 'swarm', id, queen: { speed: 0 }, start: [id, 0] });
    const { after, set, field } = start(source, [
      still(9),
      still(8),
      mine(1),
      mine(1, { swarm: 9 }),
    ]);
    const queens = () => (after(1), field('at'));
    expect(queens()).toEqual(['8', '9']);
    set({ 'elements.0': null });
    expect(queens()).toEqual(['8', '8']);
    set({ 'elements.0': null });
    expect(queens()).toEqual(['-1', '-1']);
  });

  test('finds just the others that a look at every insect finds, while they move', () => {
    const source = rule(`const radius = slider(1, -1, 1e6);
      let wrong = 0;
      export function step(insect) {
        const all = insects.filter((other) => other !== insect && insect.distance(other) <= radius);
        const near = insect.near(radius);
        if (near.length !== all.length || near.some((other, at) => other !== all[at])) wrong++;
      }
      export const metrics = { wrong: () => wrong };`);
    const side = fc.integer({ min: 1, max: 500 });
    const radii = fc.oneof(fc.integer({ min: -1, max: 300 }), fc.constant(1e6));
    const property = fc.property(side, side, radii, fc.nat(80), (width, height, radius, count) => {
      const elements = [
        mine(count, { speed: 37 }),
        { kind: 'bee' },
        mine(5, { speed: 0, start: [0, 0] }),
      ];
      const { lab, world, after } = start(source, elements, {
        width,
        height,
        programs: { mine: { radius } },
      });
      after(4);
      expect(lab.measure(world).wrong).toBe(0);
    });
    fc.assert(property, effort(200));
  });
});

describe('the built-in programs', () => {
  test('a drone without wobble flies the path of the built-in drone', () => {
    const queen = { angleStd: 0.1 };
    const drone = { angleStd: 0, maxTurnRate: (4 * Math.PI) / 180 };
    const world = worldWith([{ kind: 'swarm', drones: 20, queen, drone }]);
    const own = start(builtIn('drone'), [{ kind: 'swarm', drones: 0, queen }, mine(20)], {
      programs: { mine: { wobble: 0 } },
    });
    swarm
      .toJson(own.world)
      .agents.forEach(({ x, y, heading }, at) => pose(world, at, x, y, heading));
    swarm.step(world, 200);
    const expected = swarm
      .toJson(world)
      .agents.map(({ x, y }) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) }));
    expect(own.after(200)).toMatchObject(expected);
  });

  test('drones spread as in an independent implementation, 59.4 ± 0.4', { tags: 'long' }, () => {
    const spreads = Array.from({ length: 60 }, (_, seed) => {
      const { lab, world } = start(builtIn('drone'), [{ kind: 'swarm', drones: 0 }, mine(100)], {
        seed,
      });
      lab.step(world, 1500);
      return lab.measure(world).spread;
    });
    expect(Math.abs(mean(spreads) - 59.4)).toBeLessThan(3 * Math.hypot(0.4, 9.4 / Math.sqrt(60)));
  });

  test.each(['bee', 'beetle'])('%ss spread from a point as the built-in ones do', (kind) => {
    const burst = { speed: 1, start: [400, 400] };
    const world = worldWith([{ kind, count: 5000, ...burst }]);
    const own = start(builtIn(kind), [mine(5000, burst)]);
    swarm.step(world, 300);
    own.lab.step(own.world, 300);
    expect(
      Math.abs(own.lab.measure(own.world).spread / swarm.measure(world).spread - 1),
    ).toBeLessThan(0.03);
  });
});

const BUSY = rule(`export const fields = { age: 0, friend: null, home: null, leader: null };
const reach = slider(60, 0, 200);
let born = 0;
export function setup(insect) { born++; insect.home = pick(flowers); insect.leader = insect.queen; }
export function step(insect) {
  insect.age++;
  insect.friend ??= pick(insect.near(reach));
  if (insect.friend) insect.friend.heading += normal(0, 5);
  if (insect.home) insect.turnToward(insect.home, 3);
  if (insect.leader) insect.turnToward(insect.leader, 1);
  insect.speed = random(0, 3);
  insect.color = chance(0.5) ? 'red' : null;
}
export const metrics = { born: () => born, crowding: () => mean(insects, (insect) => insect.near(9).length) };`);
const BUSY_FIELD = [
  square(100, 100),
  mine(30),
  { kind: 'swarm', drones: 5 },
  mine(20),
  square(500, 500),
];

describe('edits', () => {
  test('fields stay with their insects, and only newcomers are set up', () => {
    const { lab, world, after, set, field } = start(BUSY, [mine(2), { kind: 'bee' }, mine(1)]);
    after(5);
    set({ 'elements.0.count': 3 });
    after(2);
    expect(field('age')).toEqual(['7', '7', '2', '7']);
    set({ 'elements.0': null });
    expect([field('age'), lab.measure(world).born]).toEqual([['7'], 4]);
    set({ 'elements.1': null });
    set({ 'elements.-': mine(1) });
    expect([field('age'), lab.measure(world).born]).toEqual([['0'], 1]);
  });

  test('a flower or a queen that a program kept becomes null when it is removed', () => {
    const { after, set, field } = start(BUSY, [square(9, 9), { kind: 'swarm' }, mine(1)]);
    expect([...field('home'), ...field('leader')]).not.toContain('null');
    set({ 'elements.0': null });
    set({ 'elements.0': null });
    after(1);
    expect([...field('home'), ...field('leader')]).toEqual(['null', 'null']);
  });

  test('the drawing order, another bee and looking at the metrics change no path', () => {
    const [left, edited] = [start(BUSY, BUSY_FIELD), start(BUSY, BUSY_FIELD)];
    edited.after(10);
    edited.set({
      elements: [{ kind: 'bee', id: 99 }, ...edited.world.params.elements.toReversed()],
    });
    edited.lab.measure(edited.world);
    const places = (agents) =>
      agents
        .filter(({ kind }) => kind === 'mine')
        .map(({ x }) => x)
        .toSorted((a, b) => a - b);
    expect(places(edited.after(30))).toEqual(places(left.after(40)));
  });

  test('whatever is done, a run has the hash of its replay, and so has a restored copy', () => {
    const programs = { mine: BUSY, other: builtIn('drone') };
    const lab = labOf({ lab: 'swarm', programs });
    const property = fc.property(documentsOf(lab), scriptsOf(lab), (document, script) => {
      const session = performed(lab, { ...document, programs }, script);
      expect(session.runs.map((run) => run.hash())).toEqual(
        replayedHashes(lab, session.document, session.tick),
      );
      const { world } = session.runs[0];
      const copy = copyWorld(lab, world, session.document);
      for (const each of [world, copy]) lab.step(each, 5);
      expect(hashWorld(lab, copy)).toBe(hashWorld(lab, world));
    });
    fc.assert(property, effort(100));
  });
});

describe('a run', () => {
  test('is saved, opened and rewound to the same hashes', () => {
    const session = sessionWith(BUSY, BUSY_FIELD);
    session.seek(20);
    tryChange(session, { set: { 'elements.1.count': 12, 'programs.mine.reach': 150 } });
    session.seek(40);
    const [reopened, atForty] = [openScenario(saveRun(session)), session.runs[0].hash()];
    for (const each of [session, reopened]) each.seek(80);
    expect(reopened.runs[0].hash()).toBe(session.runs[0].hash());
    reopened.seek(40);
    expect(reopened.runs[0].hash()).toBe(atForty);
    expect(session.runs[0].world.params.programs.mine.reach).toBe(150);
  });

  test('ends after the step in which the program stops', () => {
    const session = sessionWith(stepping("if (tick === 4) stop('enough');"), [mine(3)]);
    session.seek(50);
    expect(session.runs[0]).toMatchObject({
      world: { tick: 5 },
      outcome: { message: 'stopped: enough' },
    });
  });

  test('stands at its last whole step after a fault, and shows the insect', () => {
    const code = (turn) =>
      stepping(
        `if (tick === 7 && insect === insects[3]) insect.turnToward({ x: 1, y: 1 }, ${turn});`,
      );
    const [faulty, sound] = [-1, 1].map((turn) =>
      sessionWith(code(turn), [mine(2), { kind: 'bee' }, mine(2)]),
    );
    faulty.seek(50);
    sound.seek(7);
    const [{ world, outcome }] = faulty.runs;
    expect(outcome.message).toContain(
      'line 2, after step 7, for insect 3: The most that an insect turns',
    );
    expect(swarm.toJson(world)).toEqual(swarm.toJson(sound.runs[0].world));
    expect(culprit(world, outcome.fault.place).title).toBe('Mine 3 no. 2');
  });

  test.each([
    ['heading', 360, 'does not agree'],
    ['speed', -1, 'holds -1'],
    ['color', -2, 'holds -2'],
  ])('is refused with a saved %s of %d', (part, value, message) => {
    const { lab, world } = start(BUSY, BUSY_FIELD);
    const state = copyState(lab.state.snapshot(world));
    state[`programs.mine.${part}`][0] = value;
    expect(() =>
      copyWorld({ ...lab, state: { ...lab.state, snapshot: () => state } }, world, {
        seed: 1,
        assets: {},
      }),
    ).toThrow(message);
  });

  test('whose program has no element keeps the state of the lab without programs', () => {
    const { lab, world, after } = start(BUSY, [{ kind: 'swarm' }]);
    const plain = worldWith([{ kind: 'swarm' }]);
    after(20);
    swarm.step(plain, 20);
    expect(lab.state.snapshot(world)).toEqual(swarm.state.snapshot(plain));
  });
});

describe('putting a program to use', () => {
  const elements = [
    { kind: 'swarm', drones: 7, drone: { speed: 3 } },
    { kind: 'bee', count: 4, start: [1, 2] },
  ];
  const { document } = readScenario({
    lab: 'swarm',
    programs: { mine: builtIn('drone') },
    params: { elements },
  });
  const usedFor = (replaced) =>
    withRuleInUse(document, 'mine', { replaced }).panes[0].setup.params.elements;

  test.each([
    [undefined, [{ drones: 7 }, { kind: 'bee' }, mine(100)]],
    ['bee', [{ drones: 7 }, mine(4, { id: 2, start: [1, 2] })]],
    ['drone', [{ drones: 0 }, { kind: 'bee' }, mine(7, { speed: 3, swarm: 1 })]],
  ])('in place of %s', (replaced, expected) => {
    expect(usedFor(replaced)).toMatchObject(expected);
  });

  test("it cannot take the name of one of the lab's kinds", () => {
    expect(freeProgramName(document, 'Swarm')).toBe('swarm-2');
    expect(() => labOf({ lab: 'swarm', programs: { flower: BUSY } })).toThrow('"flower"');
  });
});

test("the inspector shows a program's heading, speed and fields, and the summary its title", () => {
  const source = rule(`export const title = 'Eastward';
    export const fields = { steps: 0 };
    export function step(insect) { insect.heading = 90; insect.speed = 1; insect.steps++; }`);
  const { world, after } = start(source, [mine(1, { start: [10, 10] })]);
  after(3);
  expect(
    pick(world, { x: 13, y: 10 }, 1)
      .facts(world)
      .map(({ value }) => value),
  ).toEqual(['13.0, 10.0', '90.0° from north', '1 px/step', '3']);
  expect(summarise(world)).toContain('holds 1 insect (Eastward).');
});
