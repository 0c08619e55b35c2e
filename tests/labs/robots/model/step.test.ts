import { describe, expect, it } from 'vitest';
import { robots } from '../../../../src/labs/robots/model/index.ts';
import { paramsOf, posesOf, start, STRATEGY_NAMES, withRobot } from '../support.ts';

const WALL = [{ x: 2, y: 0, width: 1, height: 5 }];

describe('the body', () => {
  it.each([
    [0, 2.5, 3.5],
    [90, 3.5, 2.5],
    [180, 2.5, 1.5],
    [270, 1.5, 2.5],
    [30, 3, 2.5 + Math.sqrt(0.75)],
  ])('measures %i degrees clockwise from north', (direction, x, y) => {
    const world = withRobot({}, { x: 2.5, y: 2.5, direction });
    robots.step(world, 1);
    expect(posesOf(world)).toEqual([
      { x: expect.closeTo(x, 12), y: expect.closeTo(y, 12), direction },
    ]);
  });

  it('cleans the tile that it ends on, never below 0, and not the one that it starts on', () => {
    const world = withRobot(
      { width: 3, height: 1, dirt: 3, capacity: 2, speed: 0.4 },
      { x: 0.9, y: 0.5, direction: 90 },
    );
    robots.step(world, 1);
    expect([...world.dirt]).toEqual([3, 1, 3]);
    robots.step(world, 1);
    expect([...world.dirt]).toEqual([3, 0, 3]);
    expect([...world.visits]).toEqual([0, 2, 0]);
  });

  it('loses the step to a bump, cleans nothing and turns', () => {
    const world = withRobot({ furniture: WALL }, { x: 1.5, y: 2.5, direction: 90 });
    robots.step(world, 1);
    const [{ x, y, direction }] = posesOf(world);
    expect([x, y, world.bumps, world.visits.includes(1)]).toEqual([1.5, 2.5, 1, false]);
    expect(direction).not.toBe(90);
  });

  it('counts the far walls as outside the room', () => {
    const world = withRobot({ width: 3, height: 3 }, { x: 1, y: 2, direction: 0 });
    robots.step(world, 1);
    expect(world.bumps).toBe(1);
  });

  it('jumps a thin wall above speed 1', () => {
    const world = withRobot({ furniture: WALL, speed: 2 }, { x: 1.5, y: 2.5, direction: 90 });
    robots.step(world, 1);
    expect(posesOf(world)[0].x).toBeCloseTo(3.5);
  });

  it.each(STRATEGY_NAMES)('accounts for every step of %s', (strategy) => {
    const world = start({ strategy, robots: 4, dirt: 2, coverage: 1, width: 40, height: 40 });
    robots.step(world, 500);
    const moves = world.visits.reduce((sum, count) => sum + count);
    const lifted = world.dirt.reduce((sum, dirt) => sum + 2 - dirt, 0);
    expect(moves).toBe(lifted + world.wastedMoves);
    const faultShare = 1 - (moves + world.bumps) / 2000;
    if (strategy === 'faulty') expect(Math.abs(faultShare - 0.15)).toBeLessThan(0.03);
    else expect(faultShare).toBe(0);
  });
});

describe('the start', () => {
  it('gives every strategy the same room and poses', () => {
    const [first, ...others] = STRATEGY_NAMES.map((strategy) =>
      robots.toJson(start({ strategy, robots: 5, furniture: 'random' }, 9)),
    );
    for (const other of others) expect(other).toEqual(first);
  });

  it('keeps the first robots where they were when there are more', () => {
    expect(posesOf(start({ robots: 7 })).slice(0, 3)).toEqual(posesOf(start({ robots: 3 })));
  });

  it('draws every random piece that fits, and none that spans the room', () => {
    const seen = new Set<string>();
    for (let seed = 0; seed < 500; seed++) {
      const [piece] = start({ width: 3, height: 2, furniture: 'random' }, seed).furniture;
      seen.add(`${piece.width}×${piece.height}@${piece.x},${piece.y}`);
    }
    const fits = ['1×1@0', '1×1@1', '1×1@2', '2×1@0', '2×1@1'];
    expect([...seen].toSorted()).toEqual(fits.flatMap((piece) => [`${piece},0`, `${piece},1`]));
  });

  it('spreads robots evenly over the open floor', () => {
    const world = start({ width: 5, height: 5, robots: 10_000, furniture: WALL });
    const columns = [0, 0, 0, 0, 0];
    for (const { x } of posesOf(world)) columns[Math.floor(x)]++;
    expect(columns[2]).toBe(0);
    for (const count of columns.toSpliced(2, 1)) expect(Math.abs(count - 2500)).toBeLessThan(150);
  });
});

describe('the parameters', () => {
  it("default to the strategy experiment's room", () => {
    expect(paramsOf({})).toEqual({
      width: 20,
      height: 20,
      dirt: 3,
      furniture: 'none',
      robots: 1,
      speed: 1,
      capacity: 1,
      strategy: 'standard',
      faultProbability: 0.15,
      coverage: 0.8,
    });
  });

  it.each([
    [{ width: 1001, height: 1000 }, /^width: .*limit of 1000 × 1000/],
    [{ width: 1e9, furniture: [{ x: 0, y: 0, width: 1e6, height: 1e6 }] }, /^width: .*limit/],
    [{ robots: 10_001 }, /^robots: .*limit of 10,000/],
    [{ dirt: 1.5 }, /^dirt: expected a whole number/],
    [{ capacity: 0 }, /^capacity: /],
    [{ strategy: 'smart' }, /^strategy: expected "standard" or/],
    [{ width: 1, furniture: 'random' }, /^furniture: .*2 × 2/],
    [{ furniture: [{ x: 0, y: 0, width: 20, height: 20 }] }, /^furniture: .*whole floor/],
    [{ furniture: [{ x: 0, y: 0, width: 0, height: 2 }] }, /^furniture\.0\.width: /],
  ])('refuse %j by name', (given, message) => {
    expect(() => paramsOf(given)).toThrow(message);
  });

  it('say so when furniture reaches beyond the room', () => {
    const world = start({ width: 3, height: 1, robots: 0, furniture: WALL });
    expect([...world.dirt]).toEqual([3, 3, -1]);
    expect(robots.notice?.(world)).toMatch(/furniture\.0 reaches beyond the 3 × 1 room/);
  });
});

describe('the output', () => {
  const room = { width: 3, height: 2, dirt: 1, furniture: [{ x: 2, y: 1, width: 1, height: 1 }] };

  it('lists rows from the bottom in JSON, and draws north at the top in text', () => {
    const world = withRobot(room, { x: 0.5, y: 0.5, direction: 90 });
    robots.step(world, 2);
    expect(robots.toJson(world)).toMatchObject({
      dirt: [
        [1, 0, 0],
        [1, 1, null],
      ],
    });
    expect(robots.toText(world)).toBe('11#\n1.>');
    expect(robots.measure(world).percentClean).toBe(40);
  });

  it('reduces a large room to fit a terminal', () => {
    const text = robots.toText(start({ width: 300, height: 100, robots: 50 }), {
      columns: 80,
      rows: 20,
    });
    expect(text.split('\n').map((line) => line.length)).toEqual(Array(20).fill(60));
  });
});
