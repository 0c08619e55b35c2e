import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../../src/core/errors.ts';
import { copyState } from '../../../../src/core/state/state.ts';
import { hashState } from '../../../../src/core/maths/hash.ts';
import { robots } from '../../../../src/labs/robots/model/index.ts';
import { isOpen } from '../../../../src/labs/robots/model/room/floor.ts';
import type { RobotsWorld } from '../../../../src/labs/robots/model/world.ts';
import { act, posesOf, set, start, STRATEGY_NAMES, withRobot } from '../support.ts';
import { effort } from '../../../support/effort.ts';

function restored(world: RobotsWorld, changes: object = {}) {
  const state = { ...copyState(robots.state.snapshot(world)), ...changes };
  return robots.state.restore(
    { params: world.params, seed: world.seed, assets: {} },
    world.tick,
    state,
  );
}

describe('an edit', () => {
  it('pushes a robot off new furniture, and leaves dirt where old furniture stood', () => {
    const world = withRobot(
      { width: 5, height: 1, dirt: 1, coverage: 1 },
      { x: 0.5, y: 0.5, direction: 90 },
    );
    robots.step(world, 2);
    set(world, { furniture: [{ x: 0, y: 0, width: 3, height: 1 }] });
    expect(posesOf(world)).toEqual([{ x: 3.5, y: 0.5, direction: 90 }]);
    set(world, { furniture: 'none' });
    expect([...world.dirt, world.cleanTiles]).toEqual([1, 1, 1, 1, 1, 0]);
  });

  it('changes the length of the very next move', () => {
    const world = withRobot({}, { x: 0.5, y: 0.5, direction: 0 });
    set(world, { speed: 3 });
    robots.step(world, 1);
    expect(posesOf(world)[0].y).toBe(3.5);
  });

  it('adds or removes the difference in robots, and leaves the others alone', () => {
    const world = start({ robots: 2 });
    act(world, { type: 'place', x: 1, y: 1 });
    const before = posesOf(world);
    set(world, { robots: 5 });
    expect(posesOf(world)).toHaveLength(6);
    set(world, { robots: 1 });
    expect(posesOf(world)).toEqual(before.slice(0, 2));
  });

  it('places no robot on furniture, outside the room or past the limit', () => {
    const world = start({ robots: 9999, furniture: [{ x: 0, y: 0, width: 2, height: 2 }] });
    for (const x of [1, -1, 20, 5, 6]) act(world, { type: 'place', x, y: 1 });
    expect(posesOf(world).slice(9999)).toEqual([{ x: 5, y: 1, direction: 0 }]);
  });
});

describe('under any edits', () => {
  const whole = (min: number, max: number) => fc.integer({ min, max });
  const place = fc.double({ min: -1, max: 13, noNaN: true });
  const piece = fc.record({
    x: whole(1, 12),
    y: whole(0, 12),
    width: whole(1, 9),
    height: whole(1, 9),
  });
  const live = {
    strategy: fc.constantFrom(...STRATEGY_NAMES),
    robots: whole(0, 12),
    speed: fc.oneof(fc.constantFrom(0.3, 1, 2, 8), fc.double({ min: 0, max: 4, noNaN: true })),
    capacity: whole(1, 3),
    coverage: fc.constantFrom(0.5, 1),
    furniture: fc.oneof(fc.constantFrom('none', 'random'), fc.array(piece, { maxLength: 4 })),
  };
  const change = fc.oneof(
    fc.record(live, { requiredKeys: [] }),
    fc.record({ type: fc.constant('place'), x: place, y: place, direction: whole(0, 360) }),
    fc.record({ type: fc.constant('spill'), x: place, y: place, radius: whole(0, 4) }),
  );
  const room = fc.record({ ...live, width: whole(2, 12), height: whole(2, 12), dirt: whole(0, 3) });

  it('robots stay on the floor, the count of clean tiles holds, and a copy goes on alike', () => {
    const edits = fc.array(fc.tuple(change, whole(0, 40)), { maxLength: 8 });
    const property = fc.property(room, fc.nat(), edits, (given, seed, list) => {
      const world = start(given, seed);
      let copy = restored(world);
      for (const [edit, steps] of list) {
        for (const each of [world, copy]) {
          if ('type' in edit) act(each, edit);
          else set(each, edit);
        }
        robots.step(world, steps);
        for (let step = 0; step < steps; step++) {
          if (step % 7 === 0) copy = restored(copy);
          robots.step(copy, 1);
        }
        expect(hashState(robots.state.snapshot(copy))).toBe(
          hashState(robots.state.snapshot(world)),
        );
        expect([copy.tick, robots.outcome?.(copy)]).toEqual([world.tick, robots.outcome?.(world)]);
        expect(posesOf(world).every(({ x, y }) => isOpen(world, x, y))).toBe(true);
        expect(world.cleanTiles).toBe(world.dirt.filter((dirt) => dirt === 0).length);
        expect(Object.values(robots.measure(world)).every(Number.isFinite)).toBe(true);
      }
    });
    fc.assert(property, effort(1500));
  });
});

describe('a saved state', () => {
  const furniture = [{ x: 0, y: 0, width: 1, height: 1 }];

  it.each([
    [{ dirt: Int32Array.of(3, 3, 3, 3) }, /"dirt" does not match the furniture/],
    [{ dirt: Int32Array.of(-1, 7, 3, 3) }, /"dirt" holds 7/],
    [{ x: Float64Array.of(0.5), y: Float64Array.of(0.5) }, /robot 1 on furniture/],
    [{ x: Float64Array.of(2) }, /outside the room/],
    [{ memory: Float64Array.of(-1, 0) }, /"memory" holds -1/],
    [{ memory: Float64Array.of(0) }, /"memory" does not hold 2 values for each robot/],
    [{ y: Float64Array.of(1, 1) }, /"x" does not hold one value for each/],
    [{ bumps: 1 }, /"bumps" is too large for step 0/],
    [{ routes: Int32Array.of(-1) }, /"routes"/],
    [{ routes: Int32Array.of(0, 0, -1) }, /"routes"/],
    [{ routes: Int32Array.of(1, 2, -1) }, /"routes"/],
    [{ routes: Int32Array.of(0, 2) }, /"routes"/],
    [{ progressTick: 1 }, /"progressTick"/],
  ])('is refused with %o', (changes, message) => {
    const world = start({ width: 2, height: 2, furniture, strategy: 'nearest' });
    expect(() => restored(world, changes)).toThrow(message);
  });

  it('with any one number changed is refused or runs soundly', () => {
    const odd = fc.constantFrom(-1, 0, 0.5, 7, 360, 1e6, 1e308, NaN);
    const property = fc.property(
      fc.constantFrom(...STRATEGY_NAMES),
      fc.nat(),
      fc.nat(),
      odd,
      (strategy, part, at, value) => {
        const world = start({ strategy, width: 8, height: 8, robots: 3, furniture, coverage: 1 });
        robots.step(world, 10);
        const parts = Object.entries(copyState(robots.state.snapshot(world)));
        const [name, held] = parts[part % parts.length];
        if (typeof held !== 'number') held[at % held.length] = value;
        let copy;
        try {
          copy = restored(world, { [name]: typeof held === 'number' ? value : held });
        } catch (error) {
          return error instanceof InputError;
        }
        robots.step(copy, 50);
        return posesOf(copy).every(({ x, y, direction }) => isOpen(copy, x, y) && direction < 360);
      },
    );
    expect(() => fc.assert(property, effort(3000))).not.toThrow();
  });
});
