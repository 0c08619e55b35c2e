// @module-tag long
import { describe, expect, it } from 'vitest';
import { createStream, randomBelow, randomFraction } from '../../../../src/core/maths/random.ts';
import { lowerBound } from '../../../../src/labs/robots/model/goal/lowerBound.ts';
import { robots } from '../../../../src/labs/robots/model/index.ts';
import { landingPoint, movesBefore } from '../../../../src/labs/robots/model/planning/hops.ts';
import { BUILT_IN } from '../../../../src/labs/robots/model/rules/index.ts';
import { floorTiles } from '../../../../src/labs/robots/model/room/floor.ts';
import type { RobotsWorld } from '../../../../src/labs/robots/model/world.ts';
import {
  act,
  finish,
  floorPlans,
  meanSteps,
  posesOf,
  start,
  STRATEGY_NAMES,
  withRobot,
} from '../support.ts';
import { casesOf } from '../../../support/effort.ts';

function dirtyTilesAfter(world: RobotsWorld, bounds: number) {
  robots.step(world, bounds * lowerBound(world));
  return floorTiles(world) - world.cleanTiles;
}

describe.each(['lanes', 'nearest'])('%s', (strategy) => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
    'with %i robots is within 10 percent of the bound',
    (count) => {
      const ratio = meanSteps({ strategy, robots: count }, 200) / Math.ceil(960 / count);
      expect(ratio).toBeGreaterThanOrEqual(1);
      expect(ratio).toBeLessThanOrEqual(1.1);
    },
  );

  describe.each([0.3, 1, 2])('at speed %d cleans every tile within 20 times the bound', (speed) => {
    it('in seeded rooms', () => {
      const stream = createStream(1, 0);
      const upTo = (least: number, most: number) => least + randomBelow(stream, most - least + 1);
      for (let seed = 0; seed < casesOf(1000); seed++) {
        const room = {
          width: upTo(5, 30),
          height: upTo(5, 30),
          dirt: upTo(1, 3),
          furniture: 'random',
        };
        const world = start({ ...room, strategy, speed, robots: upTo(1, 5), coverage: 1 }, seed);
        expect(dirtyTilesAfter(world, 20), `seed ${seed}`).toBe(0);
      }
    });

    it.each(floorPlans())('in $name', ({ params }) => {
      for (const count of [1, Math.max(2, params.robots)]) {
        const world = start({ ...params, strategy, speed, robots: count, coverage: 1 });
        expect(dirtyTilesAfter(world, 20)).toBe(0);
      }
    });
  });

  it.each([0.05, 0.71, 1.01, 1.5, 3.7, 12])('cleans a large room at speed %d', (speed) => {
    const room = { width: 60, height: 50, dirt: 5, capacity: 2, coverage: 1, robots: 3 };
    const furniture = [{ x: 10, y: 10, width: 30, height: 20 }];
    expect(dirtyTilesAfter(start({ ...room, furniture, strategy, speed }), 20)).toBe(0);
  });
});

describe('lanes', () => {
  it('mows eastward and westward by turns', () => {
    const room = { strategy: 'lanes', width: 3, height: 3, dirt: 1, coverage: 1 };
    const world = withRobot(room, { x: 0.5, y: 1.5 });
    const tiles = Array.from({ length: 9 }, () => {
      robots.step(world, 1);
      return posesOf(world).map(({ x, y }) => Math.floor(y) * 3 + Math.floor(x))[0];
    });
    expect(tiles).toEqual([0, 1, 2, 5, 4, 3, 6, 7, 8]);
  });

  it('sends two robots that start together to different halves', () => {
    const world = withRobot({ strategy: 'lanes', width: 40, height: 10 }, { x: 1, y: 1 });
    act(world, { type: 'place', x: 2, y: 1 });
    robots.step(world, 100);
    expect(posesOf(world).map(({ x }) => x < 20)).toEqual([true, false]);
  });
});

describe('nearest', () => {
  const room = { strategy: 'nearest', width: 21, height: 9, dirt: 0, coverage: 1 };

  it('goes round a wall by the shortest way', () => {
    const furniture = [{ x: 5, y: 0, width: 1, height: 8 }];
    const world = withRobot({ ...room, furniture }, { x: 0.5, y: 0.5 });
    act(world, { type: 'spill', x: 10.5, y: 0.5 });
    const shortest = 2 * Math.hypot(5, 7.5);
    expect(finish(world).tick).toBeLessThan(1.15 * shortest);
    expect([world.bumps, world.cleanTiles]).toEqual([0, floorTiles(world)]);
  });

  it('has two robots claim different tiles', () => {
    const world = withRobot(room, { x: 9.5, y: 4.5 });
    act(world, { type: 'place', x: 9.5, y: 4.5 });
    for (const x of [4.5, 20.5]) act(world, { type: 'spill', x, y: 4.5 });
    robots.step(world, 1);
    expect([0, 1].map((robot) => world.routes.of(robot)?.[0])).toEqual([4 * 21 + 4, 4 * 21 + 20]);
  });
});

it('a hop in reach lands on its tile, exactly one move away', () => {
  const stream = createStream(2, 0);
  let hops = 0;
  for (let tried = 0; tried < 20_000; tried++) {
    const [x, y, speed] = [8, 8, 4].map((most) => most * randomFraction(stream));
    const [column, row] = [randomBelow(stream, 8), randomBelow(stream, 8)];
    if (movesBefore(x, y, column, row, speed) > 0) continue;
    const landing = landingPoint(x, y, column, row, speed);
    expect([Math.floor(landing.x), Math.floor(landing.y)]).toEqual([column, row]);
    expect(Math.hypot(landing.x - x, landing.y - y)).toBeCloseTo(speed, 9);
    hops++;
  }
  expect(hops).toBeGreaterThan(1000);
});

it.each(STRATEGY_NAMES)('%s steers by the dirt only if it is said to know the map', (strategy) => {
  const [light, heavy] = [1, 3].map((dirt) => {
    const world = start({ strategy, dirt, robots: 2, coverage: 1, furniture: 'random' });
    robots.step(world, 40);
    return JSON.stringify(posesOf(world));
  });
  expect(light !== heavy).toBe(BUILT_IN[strategy].knows === 'map');
});
