import { describe, expect, it } from 'vitest';
import { outcome, tilesNeeded } from '../../../../src/labs/robots/model/goal/outcome.ts';
import { lowerBound } from '../../../../src/labs/robots/model/goal/lowerBound.ts';
import { robots } from '../../../../src/labs/robots/model/index.ts';
import { BUILT_IN } from '../../../../src/labs/robots/model/rules/index.ts';
import {
  act,
  finish,
  floorPlans,
  meanSteps,
  set,
  start,
  STRATEGY_NAMES,
  withRobot,
} from '../support.ts';

describe('the lower bound', () => {
  it.each([
    [{}, 960],
    [{ robots: 7 }, 138],
    [{ coverage: 0.55, dirt: 1 }, 220],
    [{ dirt: 5, capacity: 2 }, 960],
    [{ dirt: 1, coverage: 1, furniture: [{ x: 0, y: 0, width: 10, height: 10 }] }, 300],
  ])('of %j is %i', (given, bound) => {
    expect(lowerBound(start(given))).toBe(bound);
  });

  it('needs the least count of tiles that meets the coverage', () => {
    for (const width of [1, 7, 100, 400]) {
      for (let percent = 0; percent <= 100; percent++) {
        const coverage = percent / 100;
        let least = 0;
        while (least / width < coverage) least++;
        expect(tilesNeeded(start({ width, height: 1, coverage }))).toBe(least);
      }
    }
  });
});

describe('a run', () => {
  it('stops at the first step that meets its goal', () => {
    const { tick } = finish(start({ robots: 3 }));
    const world = start({ robots: 3 });
    robots.step(world, tick - 1);
    expect(robots.measure(world).percentClean).toBeLessThan(80);
    expect(outcome(finish(world))).toEqual({ reached: true, message: 'goal reached' });
  });

  it.each([{ coverage: 0 }, { dirt: 0 }])('with %j needs no step', (given) => {
    const world = finish(start(given));
    expect([world.tick, outcome(world)?.reached]).toEqual([0, true]);
  });

  it.each([
    [{ speed: 0 }, { speed: 1 }],
    [{ speed: 29 }, { speed: 5 }],
    [{ speed: 17, coverage: 1 }, { coverage: 0.2 }],
    [{ robots: 0 }, { robots: 1 }],
    [{ strategy: 'faulty', faultProbability: 1 }, { strategy: 'standard' }],
  ])('with %j is unreachable until it gets %j', (given, cure) => {
    const world = finish(start(given));
    expect(world.tick).toBe(0);
    expect(outcome(world)).toEqual({
      reached: false,
      message: expect.stringMatching(/^unreachable: /),
    });
    set(world, cure);
    expect(outcome(finish(world))?.reached).toBe(true);
  });

  it('at speed 0 still cleans the tile underfoot, if that is enough', () => {
    expect(finish(start({ width: 1, height: 1, speed: 0 })).tick).toBe(3);
  });

  it.each(STRATEGY_NAMES)('of %s gives up on a closed room, until a door opens', (strategy) => {
    const furniture = [{ x: 4, y: 0, width: 1, height: 8 }];
    const room = { strategy, width: 8, height: 8, coverage: 1, furniture };
    const world = finish(withRobot(room, { x: 1, y: 1 }));
    const { knows, faulty } = BUILT_IN[strategy];
    const steps = knows === 'map' ? '1,000' : faulty ? '24,000' : '20,000';
    expect(outcome(world)).toEqual({ reached: false, message: `no progress for ${steps} steps` });
    expect(world.cleanTiles).toBe(32);
    set(world, { 'furniture.0.height': 6 });
    expect(outcome(finish(world))?.reached).toBe(true);
  });

  it('goes on after a spill, or with a higher goal', () => {
    const world = finish(start({ coverage: 0.5 }));
    set(world, { coverage: 1 });
    expect(finish(world).cleanTiles).toBe(400);
    act(world, { type: 'spill', x: 10.5, y: 10.5, radius: 1 });
    expect(world.cleanTiles).toBe(395);
    expect(finish(world).cleanTiles).toBe(400);
  });
});

describe.each(STRATEGY_NAMES)('a slow but sound run of %s is not given up on', (strategy) => {
  it.each([
    { speed: 0.05, width: 8, height: 8 },
    { speed: 7, width: 15, height: 15 },
    { width: 100, height: 1 },
    { width: 30, height: 1, speed: 2 },
    { faultProbability: 0.95, width: 12, height: 12, furniture: 'random' },
    ...floorPlans()
      .filter(({ params }) => params.width < 100)
      .map(({ params }) => ({ ...params, robots: 1 })),
  ])('in room %#', (given) => {
    expect(() => meanSteps({ ...given, strategy, coverage: 1 }, 4)).not.toThrow();
  });
});
