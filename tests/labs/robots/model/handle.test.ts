import { describe, expect, it } from 'vitest';
import { hashState } from '../../../../src/core/maths/hash.ts';
import { copyState } from '../../../../src/core/state/state.ts';
import { changeWorld, createWorld } from '../../../../src/index.ts';
import {
  bumperStrategy,
  mapStrategy,
  memoryStrategy,
  type Strategy,
} from '../../../../src/labs/robots/model/handle.ts';
import { createRobotsLab, robots } from '../../../../src/labs/robots/model/index.ts';
import { BUILT_IN } from '../../../../src/labs/robots/model/rules/index.ts';
import { summarise } from '../../../../src/labs/robots/view/inspect.ts';
import { posesOf } from '../support.ts';

const ABOUT = { label: 'Mine', help: 'A strategy from outside.', afterBump: () => 0 };
const COUNT = { min: 0, max: 1000 };

function startWith(mine: Strategy, given: object = {}) {
  const lab = createRobotsLab({ ...BUILT_IN, mine });
  return { lab, world: createWorld(lab, { strategy: 'mine', ...given }, 1) };
}

/** Every name that JavaScript lets a rule reach on an object. */
function namesOn(object: object): string[] {
  if (object === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(object).filter((name) => name !== 'constructor');
  return [...own, ...namesOn(Object.getPrototypeOf(object))].toSorted();
}

describe('a strategy from outside', () => {
  const turning = memoryStrategy({
    ...ABOUT,
    fields: { bumps: COUNT },
    afterBump: (robot) =>
      robot.direction + (++robot.memory.bumps % 5 === 0 ? robot.random(0, 360) : 100),
  });

  it('runs to the goal, with a memory for each robot', () => {
    const { lab, world } = startWith(turning, { robots: 3 });
    lab.step(world, 1e6);
    expect(lab.outcome?.(world)?.reached).toBe(true);
    expect(new Set(world.memory).size).toBeGreaterThan(1);
    expect(world.memory.reduce((sum, bumps) => sum + bumps)).toBe(world.bumps);
    expect(summarise(world)).toMatch(/^3 Mine robots/);
  });

  it('goes on alike after it is saved and restored', () => {
    const { lab, world } = startWith(turning, { robots: 3 });
    lab.step(world, 100);
    const origin = { params: world.params, seed: 1, assets: {} };
    const copy = lab.state.restore(origin, 100, copyState(lab.state.snapshot(world)));
    for (const each of [world, copy]) lab.step(each, 200);
    expect(hashState(lab.state.snapshot(copy))).toBe(hashState(lab.state.snapshot(world)));
  });

  it('can take over a run with a clear memory, but only in its own lab', () => {
    const { lab, world } = startWith(turning, { strategy: 'roomba', robots: 2 });
    lab.step(world, 50);
    changeWorld(lab, world, { set: { strategy: 'mine' } });
    expect([...world.memory]).toEqual([0, 0]);
    expect(() => createWorld(robots, { strategy: 'mine' }, 1)).toThrow(/^strategy: /);
  });
});

describe('the handle', () => {
  const bumper = ['direction', 'random', 'randomInt', 'speed'];
  const memory = [...bumper, 'memory', 'x', 'y'];
  const map = [...memory, 'id', 'robots', 'room', 'routes', 'tick'];

  it.each([
    ['bumper', bumperStrategy, bumper],
    ['memory', memoryStrategy, memory],
    ['map', mapStrategy, map],
  ])('of a %s strategy has only what that stage knows', (knows, make, expected) => {
    let names;
    const beforeMove = (robot) => {
      names = namesOn(robot);
      return 0;
    };
    const mine = make({ ...ABOUT, fields: {}, beforeMove });
    const { lab, world } = startWith(mine);
    lab.step(world);
    expect([mine.knows, names]).toEqual([knows, expected.toSorted()]);
  });

  it('shows the room and the other robots, with no way to change them', () => {
    const seen = [];
    const mine = mapStrategy({
      ...ABOUT,
      fields: {},
      beforeMove(robot) {
        seen.push(robot);
        return 0;
      },
    });
    const furniture = [{ x: 1, y: 0, width: 1, height: 1 }];
    const { lab, world } = startWith(mine, { robots: 2, furniture });
    lab.step(world);
    const [{ room, robots: team }] = seen;
    const places = [0.9, 1.9, -0.1, 20];
    expect(places.map((x) => room.dirt(x, 0.5))).toEqual([3, 0, 0, 0]);
    expect(places.map((x) => room.blocked(x, 0.5))).toEqual([false, true, true, true]);
    expect(namesOn(room)).toEqual(['blocked', 'dirt', 'height', 'startingDirt', 'width']);
    expect(team.map(({ x, y, direction }) => ({ x, y, direction }))).toEqual(posesOf(world));
    expect(() => (team[1].x = 5)).toThrow(TypeError);
    expect(() => (seen[0].id = 0)).toThrow(TypeError);
  });

  it.each([undefined, null, NaN, Infinity, '90'])('refuses %s as a direction', (direction) => {
    for (const when of ['beforeMove', 'afterBump']) {
      const { lab, world } = startWith(bumperStrategy({ ...ABOUT, [when]: () => direction }));
      expect(() => lab.step(world, 100)).toThrow(/direction must be a number of degrees/);
      expect(world.poses.every(Number.isFinite)).toBe(true);
    }
  });

  it.each([-1, 1001, NaN, undefined])(
    'refuses to remember %s, which could not be restored',
    (value) => {
      const beforeMove = (robot) => (robot.memory.bumps = value);
      const rule = { ...ABOUT, fields: { bumps: COUNT } };
      const planning = mapStrategy({ ...rule, plan: () => [{ bumps: value }] });
      for (const mine of [memoryStrategy({ ...rule, beforeMove }), planning]) {
        const { lab, world } = startWith(mine);
        expect(() => lab.step(world)).toThrow(/bumps must be from 0 to 1000/);
      }
    },
  );

  it('refuses a field that was not declared', () => {
    const beforeMove = (robot) => (robot.memory.bmups = 1);
    const { lab, world } = startWith(
      memoryStrategy({ ...ABOUT, fields: { bumps: COUNT }, beforeMove }),
    );
    expect(() => lab.step(world)).toThrow(/bmups/);
  });
});
