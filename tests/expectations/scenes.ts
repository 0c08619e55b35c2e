// Small scenes of every lab, with events, and the things that a user might do to them.
import fc from 'fast-check';
import { labOf } from '../../src/labs/models.ts';
import { BUILT_IN } from '../../src/labs/robots/model/rules/index.ts';
import { changesOf } from '../labs/arbitraries.ts';
import '../support/compiler.ts';

const between = (min, max) => fc.integer({ min, max });
const setting = (path, values) => values.map((value) => ({ set: { [path]: value } }));
const strategies = fc.constantFrom(...Object.keys(BUILT_IN));

/** Besides the changes made from each lab's schemas, these are sure to matter in its scene. */
const SCENES = {
  swarm: {
    params: { elements: [{ kind: 'bee' }, { kind: 'swarm', drones: 4 }, { kind: 'beetle' }] },
    changes: fc.oneof(
      setting('elements.1.drones', between(0, 6)),
      setting('elements.2.speed', between(0, 6)),
      setting('elements.-', fc.constant({ kind: 'bee', count: 2 })),
      setting('elements.0', fc.constant(null)),
    ),
    restarts: setting('width', between(100, 900)),
  },
  termites: {
    params: { width: 8, height: 6, chips: 15, termites: 9, predators: 1, hatchProbability: 0.2 },
    changes: fc.oneof(
      setting('termites', between(0, 12)),
      setting('predators', between(0, 3)),
      fc.record({
        act: fc.record({
          type: fc.constant('drop'),
          kind: fc.constantFrom('termites', 'predators'),
          x: between(0, 5),
          y: between(0, 5),
        }),
      }),
    ),
    restarts: setting('width', between(6, 9)),
  },
  robots: {
    params: { width: 5, height: 4, dirt: 1, robots: 2, coverage: 0.7, strategy: 'nearest' },
    changes: fc.oneof(
      setting('robots', between(0, 3)),
      setting('speed', fc.constantFrom(0, 1)),
      setting('coverage', fc.constantFrom(0.2, 0.7, 1)),
      setting(
        'furniture',
        fc.tuple(between(0, 4), between(0, 3)).map(([x, y]) => [{ x, y, width: 1, height: 2 }]),
      ),
      fc.record({
        act: fc.record({
          type: fc.constant('spill'),
          x: between(0, 4),
          y: between(0, 3),
          radius: between(0, 3),
        }),
      }),
    ),
    restarts: setting('width', between(4, 6)),
    racers: strategies,
  },
  terrain: {
    params: {
      elevation: { generator: 'volcano', rows: 10, columns: 12 },
      flows: [
        { kind: 'water', row: 5, column: 5, amount: 10 },
        { kind: 'rain', amount: 0.01 },
      ],
    },
    changes: fc.oneof(
      setting('flows.1.amount', fc.constantFrom(0, 0.02)),
      setting('flows.2.row', between(1, 8)),
      setting('flows.-', fc.constant({ kind: 'wildfire', row: 3, column: 4 })),
      setting('flows.0', fc.constant(null)),
      fc.constantFrom(0, 2.5).map((fuel) => ({
        act: {
          type: 'fuel',
          cells: [
            [0, 6],
            [9, 7],
          ],
          radius: 1,
          fuel,
        },
      })),
    ),
    restarts: setting('elevation.seed', between(1, 3)),
  },
};

const ROBOT_PROGRAM = `export const lab = 'robots';
export const fields = { bumps: [], leader: null };
const turn = slider(100, 0, 180);
let moves = 0;
export function setup(robot) {
  robot.leader = pick(robots);
}
export function step(robot) {
  if (++moves % 4 === 0) robot.wait();
  if (!robot.bumped) return;
  robot.bumps.push(tick);
  robot.direction = (robot.leader?.direction ?? 0) + turn + random(0, 90);
}
export const metrics = { moves: () => moves };`;

const TERRAIN_PROGRAM = `export const lab = 'terrain';
export const fields = { cuts: 0 };
const depth = slider(1, 0, 5);
let last = null;
export function beforeStep() {
  source.amount += random(0, depth);
  flow.runDownhill(0.5, 0.01);
}
export function step(cell) {
  if (cell.amount === 0 || !chance(0.2)) return;
  cell.height -= depth / ++cell.cuts;
  if (last) last.amount += 0.1;
  last = cell;
}
export const metrics = { lastRow: () => last?.row ?? 0 };`;

const SWARM_PROGRAM = `export const lab = 'swarm';
export const fields = { friend: null };
const sight = slider(300, 0, 500);
let turns = 0;
export function step(insect) {
  insect.friend ??= pick(insect.near(sight));
  if (insect.friend) insect.friend.heading += ++turns % 7;
  if (insect.queen) insect.turnToward(insect.queen, 5);
  insect.speed = random(0, 3);
}
export const metrics = { turns: () => turns };`;

/** It finishes when its last ant has died, and an edit can set it going again. */
const MODEL = `const width = slider(6, 4, 9, 1);
const hunger = slider(0.1, 0, 1);
const world = grid({ width, height: 4, wrap: true }, { food: 0, mark: 'none' });
const ants = agents({ energy: 2, friend: null });
const meals = [];
export function setup() {
  ants.create(5);
}
export function step() {
  for (const ant of shuffled(ants)) {
    ant.forward(random(0, 2));
    ant.friend = pick(ant.near(ants, 2));
    if (ant.cell.food > 0 && ants.length < 20) meals.push(ant.hatch());
    ant.cell.food = 0;
    ant.cell.mark = 'seen';
    if ((ant.energy -= hunger) < 0) ant.die();
  }
  if (ants.length === 0) stop('all dead');
}
export const actions = { feed: () => (pick(world.cells).food = 1) };
export const metrics = { ants: () => ants.length, meals: () => meals.length };`;

/** Scenes in which a user's program is in use. Each says which lab it is of. */
const WITH_PROGRAMS = {
  'a model': {
    lab: 'models',
    programs: { mine: MODEL },
    params: {},
    changes: fc.oneof(
      setting('hunger', fc.constantFrom(0, 0.3, 1)),
      fc.record({
        act: fc.record({
          type: fc.constant('add'),
          kind: fc.constant('ants'),
          x: between(0, 3),
          y: between(0, 3),
          tag: between(0, 2),
        }),
      }),
    ),
    restarts: setting('width', between(4, 9)),
  },
  'swarm with a program': {
    ...SCENES.swarm,
    lab: 'swarm',
    programs: { mine: SWARM_PROGRAM },
    params: { elements: [...SCENES.swarm.params.elements, { kind: 'mine', count: 4 }] },
    changes: fc.oneof(
      { arbitrary: SCENES.swarm.changes, weight: 2 },
      setting('programs.mine.sight', between(0, 500)),
      setting('elements.3.count', between(0, 6)),
      setting('elements.-', fc.constant({ kind: 'mine', count: 2 })),
    ),
  },
  'terrain with a program': {
    ...SCENES.terrain,
    lab: 'terrain',
    programs: { mine: TERRAIN_PROGRAM },
    params: {
      ...SCENES.terrain.params,
      flows: [...SCENES.terrain.params.flows, { kind: 'mine', row: 4, column: 6 }],
    },
    changes: fc.oneof(
      { arbitrary: SCENES.terrain.changes, weight: 3 },
      setting('programs.mine.depth', between(0, 5)),
      setting('flows.-', fc.constant({ kind: 'mine', row: 6, column: 3 })),
    ),
  },
  'robots with a program': {
    ...SCENES.robots,
    lab: 'robots',
    programs: { mine: ROBOT_PROGRAM },
    params: { ...SCENES.robots.params, strategy: 'mine' },
    changes: fc.oneof(
      { arbitrary: SCENES.robots.changes, weight: 3 },
      setting('programs.mine.turn', between(0, 180)),
    ),
    racers: fc.constantFrom('mine', 'standard'),
  },
};

const ALL = { ...SCENES, ...WITH_PROGRAMS };

export const LAB_NAMES = Object.keys(ALL);

/** A scene, events to schedule in it, and a sequence of deeds. */
export function sequencesOf(name) {
  const { lab = name, programs, params, changes, restarts, racers } = ALL[name];
  // The page has no control for an entry's id.
  const others = changesOf(labOf({ lab, programs })).filter(
    ({ set = {} }) => !Object.keys(set).some((path) => path.endsWith('.id')),
  );
  const change = fc.oneof({ arbitrary: changes, weight: 3 }, others);
  const pane = fc.nat(7);
  const deed = (kind, parts = {}, weight = 1) => ({
    arbitrary: fc.record({ kind: fc.constant(kind), ...parts }),
    weight,
  });
  const deeds = fc.oneof(
    deed('play', { steps: between(1, 16) }, 7),
    deed('edit', { change, pane: fc.oneof(fc.constant(null), fc.constant(null), pane) }, 7),
    deed('edit', { change: restarts, pane: fc.constant(null) }),
    deed('rewind', { share: between(0, 100) }, 3),
    deed('fork', { pane }, 2),
    deed('removePane', { pane }),
    ...(racers ? [deed('addRacer', { strategy: racers }, 4), deed('goToFinish', {}, 3)] : []),
    deed('restart', { seed: fc.option(between(1, 3), { nil: undefined, freq: 2 }) }, 2),
    deed('undo', {}, 2),
    deed('export', { from: between(0, 20), steps: between(1, 30) }, 2),
    deed('reload', { through: fc.constantFrom('file', 'link', 'autosave') }, 2),
  );
  return fc.record({
    scene: fc.record({
      lab: fc.constant(lab),
      programs: fc.constant(programs),
      seed: between(1, 1000),
      params: fc.constant(params),
    }),
    events: fc.array(fc.tuple(between(0, 25), changes), { maxLength: 3 }),
    deeds: fc.array(deeds, { minLength: 6, maxLength: 20, size: 'max' }),
  });
}
