import { describe, expect, test } from 'vitest';
import { copyState } from '../../../src/core/state/state.ts';
import { swarm } from '../../../src/labs/swarm/model/index.ts';
import { after, agentsOf, set, worldWith } from './support.ts';

const MIXED = [{ kind: 'bee', count: 3 }, { kind: 'swarm', drones: 5 }, { kind: 'beetle' }];
const ofKind = (world, ...kinds) => agentsOf(world).filter(({ kind }) => kinds.includes(kind));

describe('ids', () => {
  const idsOf = ({ params }) => params.elements.map(({ id }) => id);

  test('absent and repeated ones are filled in, and the first holder keeps its own', () => {
    const elements = [{}, { id: 1 }, { id: 7 }, { id: 7 }].map((each) => ({
      kind: 'bee',
      ...each,
    }));
    expect(idsOf(worldWith(elements))).toEqual([2, 1, 7, 3]);
  });

  test('they outlast the removal of an earlier element', () => {
    const world = worldWith(MIXED);
    set(world, { 'elements.0': null });
    expect(idsOf(world)).toEqual([2, 3]);
  });

  test('a duplicate goes its own way', () => {
    const world = worldWith([{ kind: 'bee' }]);
    set(world, { 'elements.-': world.params.elements[0] });
    const [original, copy] = agentsOf(world);
    expect(copy.x).not.toBe(original.x);
  });
});

describe('live changes', () => {
  test.each([
    [{ 'elements.-': { kind: 'bee' } }, ['queen', 'drone', 'beetle']],
    [{ 'elements.0': null }, ['queen', 'drone', 'beetle']],
    [{ 'elements.0.count': 50 }, ['queen', 'drone', 'beetle']],
    [{ 'elements.1.drones': 0 }, ['bee', 'queen', 'beetle']],
    [{ 'elements.1.drone.color': '#123456' }, ['bee', 'queen', 'drone', 'beetle']],
  ])('%j leaves the paths of %j alone', (settings, kinds) => {
    const edited = after(10, worldWith(MIXED));
    set(edited, settings);
    expect(ofKind(after(30, edited), ...kinds)).toEqual(
      ofKind(after(40, worldWith(MIXED)), ...kinds),
    );
  });

  test('a population gains or loses only the difference', () => {
    const world = after(10, worldWith(MIXED));
    const drones = ofKind(world, 'drone');
    set(world, { 'elements.1.drones': 8 });
    expect(ofKind(world, 'drone')).toHaveLength(8);
    expect(ofKind(world, 'drone').slice(0, 5)).toEqual(drones);
    set(world, { 'elements.1.drones': 2 });
    expect(ofKind(world, 'drone')).toEqual(drones.slice(0, 2));
    expect(world.tick).toBe(10);
  });

  test('a speed acts on the next step', () => {
    const world = after(10, worldWith(MIXED));
    set(world, { 'elements.2.speed': 0 });
    const [{ x, y }] = ofKind(world, 'beetle');
    expect(ofKind(after(1, world), 'beetle')).toMatchObject([{ x, y }]);
  });
});

describe('moving a queen', () => {
  test('she stays for her hold while her drones fly, and then goes on', () => {
    const world = worldWith(MIXED);
    swarm.actions.apply(world, { type: 'moveQueen', swarm: 2, x: 850, y: -100, hold: 400 });
    expect(ofKind(after(400, world), 'queen')).toMatchObject([{ x: 50, y: 700 }]);
    expect(swarm.measure(world).spread).toBeLessThan(80);
    expect(ofKind(after(1, world), 'queen')[0].x).not.toBe(50);
  });

  test('an id that is not a swarm moves nothing', () => {
    const world = worldWith(MIXED);
    swarm.actions.apply(world, { type: 'moveQueen', swarm: 1, x: 1, y: 1, hold: 5 });
    expect(swarm.state.snapshot(world)).toEqual(swarm.state.snapshot(worldWith(MIXED)));
  });
});

test.each([
  [
    [{ kind: 'bee', count: 1_000_001 }],
    'elements.0.count: expected a whole number from 0 to the limit of 1,000,000',
  ],
  [
    [{ kind: 'swarm', drones: 1_000_000 }],
    'elements: together they hold more than the limit of 1,000,000 insects',
  ],
  [[{ kind: 'wasp' }], 'elements.0.kind: expected "bee" or "beetle" or "swarm" or "flower"'],
  [[{ kind: 'flower', points: [[0, 0]] }], 'elements.0.points: expected at least 3 entries'],
  [[null], 'elements.0: expected an object'],
  ['bees', 'elements: expected a list'],
])('%j is refused by name', (elements, message) => {
  expect(() => worldWith(elements)).toThrow(message);
});

test.each([
  ['x', 800, '"x" puts an insect outside the world'],
  ['y', -1, '"y" puts an insect outside the world'],
  ['dx', 2, 'a heading whose length is not 1'],
  ['holds', 3, 'an insect that is not a queen'],
])('a saved state with %s = %d is refused', (part, value, message) => {
  const world = worldWith(MIXED);
  const state = copyState(swarm.state.snapshot(world));
  state[part][0] = value;
  const origin = { params: world.params, seed: 1, assets: {} };
  expect(() => swarm.state.restore(origin, 0, state)).toThrow(message);
});
