import { expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { createStream, randomBelow } from '../../src/core/maths/random.ts';
import { copyState } from '../../src/core/state/state.ts';
import { ProgramFault } from '../../src/programs/index.ts';
import { FLOCKING, SCHELLING, WOLVES } from './classics.ts';
import { hashOf, logOf, model, resumed, start } from './support.ts';

const GRID = 'const world = grid({ width: 5, height: 4 });';

/** It keeps every sort of data, and agents that have died. */
const HOARD = `
const world = grid({ width: 6, height: 6, wrap: true }, { owner: null, seen: false, heat: 0 });
const ants = agents({ parent: null, trail: [], mood: 'calm', color: rgb(1, 2, 3) });
const graves = new Map();
const visited = new Set();
const ring = { next: null, pair: [world.at(0, 0), -0], odd: [NaN, Infinity, null, undefined, 'é\\ud800'] };
ring.next = ring;
let latest = null;
export function step() {
  ants.create(300);
  for (const ant of shuffled(ants)) {
    ant.forward(1);
    ant.cell.owner = ant;
    ant.cell.seen = chance(0.5);
    ant.cell.heat += ant.near(ants, 1).length;
    ant.trail = [ant.cell, ...ant.trail.slice(0, 2)];
    latest = ant.trail;
    if (chance(0.1)) ant.hatch().parent = ant;
    if (chance(0.02)) visited.add(ant);
    if (chance(0.7)) {
      if (chance(0.01)) graves.set(ant, { at: ant.cell, when: tick });
      ant.die();
    }
  }
  log(sum(visited, (ant) => ant.id + (ant.parent?.id ?? 0)), sum(graves.keys(), (ant) => ant.x), ring.next.pair, latest);
}`;

test.each([FLOCKING, SCHELLING, WOLVES, HOARD].map((source, index) => [index, source]))(
  'model %i goes the same way whether it is never saved, often saved or often restored',
  (_, source) => {
    const straight = start(source, { steps: 24 });
    const watched = start(source);
    let hopping = start(source);
    for (let step = 0; step < 24; step++) {
      watched.instance.step();
      watched.instance.snapshot();
      watched.instance.measure();
      if (step % 5 === 0) hopping = resumed(hopping);
      hopping.instance.step();
    }
    expect([hashOf(watched), hashOf(hopping)]).toEqual([hashOf(straight), hashOf(straight)]);
    expect(logOf(watched)).toEqual(logOf(straight));
    expect(logOf(hopping).at(-1)).toEqual(logOf(straight).at(-1));
  },
);

test('sharing, cycles, odd numbers and the reason to stop are kept', () => {
  const top = `${GRID} const a = [-0]; const b = { a, me: null }; b.me = b; const c = [-0]; log('top', random());`;
  const run = start(model("stop('enough'); log(b.a === a, b.me === b, c === a, 1 / a[0]);", top), {
    steps: 1,
  });
  const again = resumed(run);
  expect([again.instance.stopped, again.stream]).toEqual(['enough', run.stream]);
  again.instance.step();
  expect(logOf(again)).toEqual(['true true false -Infinity']);
});

test('equal worlds hash equal however they came about', () => {
  const source = (step) =>
    model(step, `${GRID} let spot = { x: 0, y: 0 }; const seen = new Set();`);
  const hash = (step) => hashOf(start(source(step), { steps: 1 }));
  expect(hash('spot = { y: 2, x: 1 }; seen.add(1).add(2).delete(1);')).toBe(
    hash('spot.x = 1; spot.y = 2; seen.add(2);'),
  );
  expect(hash('spot.x = 1;')).not.toBe(hash('spot.y = 1;'));
});

test('a very deep list is saved, restored and copied', () => {
  const top = `${GRID} const ants = agents({ chain: null }); export function setup() { ants.create(1); for (let i = 0; i < 50000; i++) ants[0].chain = { rest: ants[0].chain }; }`;
  const run = resumed(
    start(
      model('let n = 0; for (let at = ants[0].hatch().chain; at; at = at.rest) n++; log(n);', top),
    ),
  );
  run.instance.step();
  expect(logOf(run)).toEqual(['50000']);
});

test('a part that the program does not have is refused', () => {
  const run = start(model(''));
  expect(() => resumed(run, { ...run.instance.snapshot(), 'program.extra': 1 })).toThrow(
    /"program.extra" is not a part/,
  );
  expect(() => resumed(run, { ...run.instance.snapshot(), other: 1 })).not.toThrow();
});

test('a damaged state is refused, or gives a world that runs and saves', () => {
  const run = start(HOARD.replace('300', '8'), { steps: 4 });
  const good = copyState(run.instance.snapshot());
  const names = Object.keys(good);
  const stream = createStream(1, 0);
  const any = (options) => options[randomBelow(stream, options.length)];
  let refused = 0;
  for (let trial = 0; trial < 1500; trial++) {
    const state = { ...copyState(good) };
    const name = any([any(names), 'program.values', 'program.tags']);
    const value = any([-1, 0, 1, 2, 3, 5, 6, 7, 0.5, 36, 1e9, NaN, Infinity]);
    if (trial % 50 === 0) delete state[name];
    else if (typeof state[name] === 'number') state[name] = value;
    else if (trial % 20 === 0) state[name] = state[name].slice(1);
    else state[name][randomBelow(stream, state[name].length)] = value;
    try {
      const damaged = resumed(run, state);
      damaged.instance.step();
      expect(hashOf(resumed(damaged))).toBe(hashOf(damaged));
    } catch (error) {
      if (!(error instanceof InputError || error instanceof ProgramFault)) throw error;
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(500);
});
