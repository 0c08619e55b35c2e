import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { swarm } from '../../../src/labs/swarm/model/index.ts';
import { contains } from '../../../src/labs/swarm/model/geometry/polygon.ts';
import { wrap } from '../../../src/labs/swarm/model/geometry/torus.ts';
import { effort } from '../../support/effort.ts';
import { documentsOf, scriptsOf } from '../arbitraries.ts';
import { performed } from '../support.ts';
import { after, agentsOf, pose, worldWith } from './support.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const deviation = (values) => Math.sqrt(mean(values.map((x) => x * x)) - mean(values) ** 2);
const signedAngle = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

function turnsInOneStep(world) {
  const before = agentsOf(world);
  return agentsOf(after(1, world)).map(({ heading }, at) =>
    signedAngle(heading - before[at].heading),
  );
}

describe('edges', () => {
  test.each([
    [-1e-14, 0],
    [800, 0],
    [-800, 0],
    [801.5, 1.5],
    [-1.5, 798.5],
    [2403, 3],
    [-2403, 797],
  ])('%d wraps to %d', (position, expected) => {
    expect(wrap(position, 800)).toBe(expected);
  });

  test('a bee faster than the world is wide keeps its overshoot', () => {
    const world = worldWith([{ kind: 'bee', speed: 2000, angleStd: 0 }]);
    pose(world, 0, 500, 10);
    expect(agentsOf(after(1, world))).toEqual([{ kind: 'bee', x: 100, y: 10, heading: 0 }]);
  });

  test('every insect stays inside the world, whatever is done to it', () => {
    const property = fc.property(documentsOf(swarm), scriptsOf(swarm), (document, script) => {
      const world = after(20, performed(swarm, document, script).runs[0].world);
      const { width, height } = world.params;
      const inside = ({ x, y, heading }) =>
        x >= 0 && x < width && y >= 0 && y < height && heading >= 0 && heading < 2 * Math.PI;
      expect(agentsOf(world).filter((agent) => !inside(agent))).toEqual([]);
    });
    fc.assert(property, effort(100));
  });
});

test('starting poses are uniform', () => {
  const agents = agentsOf(worldWith([{ kind: 'bee', count: 20_000 }], { height: 400 }));
  for (const [part, size] of [
    ['x', 800],
    ['y', 400],
    ['heading', 2 * Math.PI],
  ]) {
    const shares = agents.map((agent) => agent[part] / size);
    expect(mean(shares)).toBeCloseTo(0.5, 2);
    expect(deviation(shares)).toBeCloseTo(Math.sqrt(1 / 12), 2);
  }
});

describe('a bee', () => {
  test.each([0.05, 0.7])('turns by a Gaussian of deviation %d', (angleStd) => {
    const turns = turnsInOneStep(worldWith([{ kind: 'bee', count: 20_000, angleStd }]));
    expect(Math.abs(mean(turns)) / angleStd).toBeLessThan(0.03);
    expect(Math.abs(deviation(turns) / angleStd - 1)).toBeLessThan(0.02);
    expect(mean(turns.map((turn) => Number(Math.abs(turn) < angleStd)))).toBeCloseTo(0.683, 1.7);
  });

  test('moves along its new heading, anticlockwise from +x with y up', () => {
    const world = worldWith([{ kind: 'bee', count: 50, speed: 3, angleStd: 1, start: [400, 300] }]);
    for (const { x, y, heading } of agentsOf(after(1, world))) {
      expect(x).toBeCloseTo(400 + 3 * Math.cos(heading), 9);
      expect(y).toBeCloseTo(300 + 3 * Math.sin(heading), 9);
    }
  });

  test('keeps its speed over a million steps', () => {
    const world = after(1e6, worldWith([{ kind: 'bee', angleStd: 0.4 }]));
    expect(Math.hypot(world.dx[0], world.dy[0])).toBeCloseTo(1, 11);
  });
});

test.each([0, 0.1, 1])(
  'a beetle takes a uniform heading with probability %d',
  (turnProbability) => {
    const turns = turnsInOneStep(worldWith([{ kind: 'beetle', count: 20_000, turnProbability }]));
    expect(mean(turns.map((turn) => Number(turn !== 0)))).toBeCloseTo(turnProbability, 2);
    expect(mean(turns.map(Math.abs))).toBeCloseTo((turnProbability * Math.PI) / 2, 1.4);
  },
);

describe('a drone', () => {
  function headingAfterStep({ queen, drone, maxTurnRate, queenSpeed = 0 }) {
    const world = worldWith([
      {
        kind: 'swarm',
        drones: 1,
        queen: { speed: queenSpeed, angleStd: 0 },
        drone: { angleStd: 0, maxTurnRate },
      },
    ]);
    pose(world, 0, ...queen);
    pose(world, 1, ...drone);
    return signedAngle(agentsOf(after(1, world))[1].heading);
  }

  test.each([
    ['left by its limit', [100, 200], [100, 100, 0], 0.1, 0.1],
    ['right by its limit', [100, 50], [100, 100, 0], 0.1, -0.1],
    ['no further than her bearing', [200, 100], [100, 100, 0.05], 0.1, 0],
    ['the short way across an edge', [100, 790], [100, 10, 0], 0.1, -0.1],
    [
      'straight to her if its limit is over half a turn',
      [50, 50],
      [100, 100, 0.7],
      7,
      -0.75 * Math.PI,
    ],
    ['not at all when it is on top of her', [100, 100], [100, 100, 1], 0.1, 1],
    ['not at all with a limit of 0', [100, 200], [100, 100, 1], 0, 1],
  ])('turns %s', (_, queen, drone, maxTurnRate, expected) => {
    expect(headingAfterStep({ queen, drone, maxTurnRate })).toBeCloseTo(expected, 12);
  });

  test('aims at where the queen has just moved to', () => {
    const scene = { queen: [110, 100, Math.PI / 2], drone: [100, 100], queenSpeed: 10 };
    expect(headingAfterStep({ ...scene, maxTurnRate: 3 })).toBeCloseTo(Math.PI / 4, 12);
  });

  test('steers as the rule does when it is written with angles', () => {
    const between = (max) =>
      fc.noBias(fc.integer({ min: 1, max: 99_999 })).map((n) => (n * max) / 1e5);
    const poses = fc.tuple(between(800), between(800), between(2 * Math.PI));
    const property = fc.property(poses, poses, between(4), (queen, drone, maxTurnRate) => {
      const [toX, toY] = [0, 1].map((axis) => ((queen[axis] - drone[axis] + 1200) % 800) - 400);
      const offCourse = signedAngle(Math.atan2(toY, toX) - drone[2]);
      const expected = drone[2] + Math.max(-maxTurnRate, Math.min(maxTurnRate, offCourse));
      const found = headingAfterStep({ queen, drone, maxTurnRate });
      expect(signedAngle(found - expected)).toBeCloseTo(0, 6);
    });
    fc.assert(property, effort(500));
  });

  test('the spread after 1,500 steps is that of an independent implementation, 59.4 ± 0.4', () => {
    const spreads = Array.from(
      { length: 120 },
      (_, seed) => swarm.measure(after(1500, worldWith([{ kind: 'swarm' }], { seed }))).spread,
    );
    expect(Math.abs(mean(spreads) - 59.4)).toBeLessThan(3 * Math.hypot(0.4, 9.4 / Math.sqrt(120)));
    expect(Math.abs(deviation(spreads) - 9.4)).toBeLessThan(2);
  });
});

test('a flower is filled by non-zero winding, so a pentagram has no hole', () => {
  const star = [0, 2, 4, 1, 3].map((at) => [
    Math.sin(at * 0.4 * Math.PI),
    Math.cos(at * 0.4 * Math.PI),
  ]);
  expect([contains(star, 0, 0), contains(star, 0, 0.8), contains(star, 0, -0.6)]).toEqual([
    true,
    true,
    false,
  ]);
});

test('the readouts measure the short way across the edges', () => {
  const world = worldWith([{ kind: 'swarm', drones: 1, start: [798, 0] }]);
  pose(world, 0, 798, 0, 0);
  pose(world, 1, 1, 796, Math.PI / 2);
  expect(swarm.measure(world)).toMatchObject({
    spread: 5,
    alignment: expect.closeTo(100 * Math.SQRT1_2),
    insects: 2,
  });
});

test('without drones, the spread is the distance from the starting point', () => {
  const burst = { kind: 'bee', count: 9, angleStd: 0, start: [-1, 0] };
  expect(swarm.measure(after(10, worldWith([burst, { kind: 'beetle' }]))).spread).toBeCloseTo(
    20,
    9,
  );
});

test('the character picture has y up, and shows a flower on both sides of an edge', () => {
  const flower = {
    kind: 'flower',
    points: [
      [-10, 0],
      [20, 0],
      [20, 20],
      [-10, 20],
    ],
  };
  const elements = [{ kind: 'swarm', drones: 1 }, { kind: 'bee' }, { kind: 'beetle' }, flower];
  const world = worldWith(elements, { width: 60, height: 40 });
  pose(world, 0, 5, 35);
  pose(world, 1, 15, 35);
  pose(world, 2, 35, 5, Math.PI / 2);
  pose(world, 3, 55, 25);
  expect(swarm.toText(world, { columns: 6, rows: 9 })).toBe('Q*...o\n##.^.#');
});

test('the spread is offered only where there is a queen or a starting point', () => {
  const offered = (element) => swarm.metricsInUse(worldWith([element]).params).includes('spread');
  const elements = [{ kind: 'swarm' }, { kind: 'bee', start: [1, 1] }, { kind: 'bee' }];
  expect(elements.map(offered)).toEqual([true, true, false]);
});
