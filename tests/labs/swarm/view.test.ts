import { describe, expect, test } from 'vitest';
import { Sightings } from '../../../src/kit/sightings.ts';
import { TrailLog } from '../../../src/kit/trailLog.ts';
import { pick } from '../../../src/labs/swarm/view/inspect.ts';
import { BuriedBlocks, gapsSureToClose } from '../../../src/labs/swarm/view/draw/buried.ts';
import { layersOf } from '../../../src/labs/swarm/view/draw/looks.ts';
import { rotationOf } from '../../../src/labs/swarm/view/draw/stamps.ts';
import { longestMove, walkTrails } from '../../../src/labs/swarm/view/draw/trails.ts';
import { summarise } from '../../../src/labs/swarm/view/panel/words.ts';
import { after, pose, set, worldWith } from './support.ts';

const SQUARE = {
  kind: 'flower',
  points: [
    [-20, 100],
    [20, 100],
    [20, 140],
    [-20, 140],
  ],
};

test('elements are drawn in file order, with a queen above her own drones', () => {
  const layers = layersOf(worldWith([{ kind: 'bee' }, SQUARE, { kind: 'swarm' }]), true);
  expect(layers.map(({ group }) => group?.breed.rule.name ?? 'flower')).toEqual([
    'bee',
    'flower',
    'drone',
    'queen',
  ]);
});

test('small groups in a row share a layer, and keep their own colours and shapes', () => {
  const world = worldWith([
    { kind: 'bee', count: 200 },
    { kind: 'bee', color: '#000001' },
    { kind: 'beetle', color: '#000002', count: 2 },
    { kind: 'bee', color: '#000003' },
    SQUARE,
    { kind: 'bee' },
    { kind: 'swarm', drones: 3 },
    { kind: 'bee' },
  ]);
  const layers = layersOf(world, true);
  expect(layers.map(({ flower, first, end }) => (flower ? 'flower' : `${first}-${end}`))).toEqual([
    '0-200',
    '200-204',
    'flower',
    '204-205',
    '206-209',
    '205-206',
    '209-210',
  ]);
  expect([...layers[1].colors.subarray(0, 4)]).toEqual([1, 2, 2, 3]);
  expect([...layers[1].discs.subarray(200, 204)]).toEqual([0, 1, 1, 0]);
});

describe('burying the blocks of a crowd', () => {
  /** 8 × 8 blocks, the last of them cut short. */
  const IMAGE = {
    width: 58,
    height: 58,
    projection: { scaleX: 2, scaleY: -2, offsetX: 0, offsetY: 58 },
  };
  const isBuried = (buried, column, row) =>
    buried.listUnburied({ x: [column / 2], y: [(58 - row) / 2] }, 0, 1, []) === 0;

  /** One block has gaps. */
  function stamped([x, y], gaps, allowed) {
    const filled = new Set();
    const gapsIn = (left, top) => (left === 8 * x && top === 8 * y ? gaps : 0);
    const fillBox = (left, top) => filled.add(`${left / 8},${top / 8}`);
    const buried = new BuriedBlocks({ ...IMAGE, gapsIn, fillBox }, 6);
    for (let round = 0; round < 3; round++) {
      for (let row = -9; row < 70; row++) {
        for (let column = -9; column < 70; column++) buried.note(column, row, 0, allowed);
      }
    }
    const open = [0, 1, 2, 3, 4, 5, 6, 7].filter((at) => !isBuried(buried, 8 * at, 8 * y));
    return { open, left: buried.open, isFilled: filled.has(`${x},${y}`) };
  }

  test('spares those from which a stamp can reach a gap, across an edge too', () => {
    expect(stamped([3, 3], 0.5, 0.1)).toEqual({ open: [2, 3, 4], left: 9, isFilled: false });
    expect(stamped([0, 3], 0.5, 0.1).open).toEqual([0, 1, 6, 7]);
    expect(stamped([6, 3], 0.5, 0.1).open).toEqual([0, 5, 6, 7]);
  });

  test('takes eight stamps on one pixel', () => {
    const buried = new BuriedBlocks({ ...IMAGE, gapsIn: () => 1 }, 6);
    const after = Array.from({ length: 300 }, () => {
      buried.note(20, 30, 0, 0.1);
      return isBuried(buried, 20, 30);
    });
    expect([after.indexOf(true), after.lastIndexOf(false), isBuried(buried, 21, 30)]).toEqual([
      7,
      6,
      false,
    ]);
  });

  test('fills only gaps that the rest of the crowd would close', () => {
    expect(stamped([3, 3], 0.1, gapsSureToClose(0.1))).toEqual({
      open: [],
      left: 0,
      isFilled: true,
    });
    expect(stamped([3, 3], 0.01, gapsSureToClose(0.9)).isFilled).toBe(false);
  });
});

test.each([
  ['once in the open', [400, 400], 800, ['400,400']],
  ['on both sides of an edge', [2, 400], 800, ['2,400', '802,400']],
  ['in all four corners', [798, 1], 800, ['-2,1', '798,1', '-2,801', '798,801']],
  ['not at all out of view', [400, 400], 100, []],
])('an insect shows %s', (_, position, maxX, expected) => {
  const world = worldWith([{ kind: 'beetle' }]);
  pose(world, 0, ...position);
  const seen = new Sightings();
  seen.begin({ minX: -50, maxX, minY: -50, maxY: 900 }, world.params, true);
  seen.see(0, world.x[0], world.y[0], 6);
  expect(Array.from({ length: seen.count }, (_, at) => `${seen.x[at]},${seen.y[at]}`)).toEqual(
    expected,
  );
});

test('a heading takes the nearest of the 64 stamps, or nearly', () => {
  for (let degrees = 0; degrees < 360; degrees++) {
    const heading = (degrees * Math.PI) / 180;
    const stamped = (rotationOf(Math.cos(heading), Math.sin(heading)) * Math.PI) / 32;
    expect(Math.abs(Math.sin((stamped - heading) / 2))).toBeLessThan(0.032);
  }
});

describe('picking', () => {
  test('finds a queen among her drones, and a flower across an edge', () => {
    const world = worldWith([SQUARE, { kind: 'swarm', start: [400, 400] }]);
    expect(pick(world, { x: 402, y: 400 }, 4).title).toBe('Swarm 2: queen');
    expect(pick(world, { x: 790, y: 120 }, 4).title).toBe('Flower 1');
    expect(pick(world, { x: 600, y: 600 }, 4)).toBeUndefined();
  });

  test('keeps to its insect while others come and go, until it is gone itself', () => {
    const world = worldWith([{ kind: 'beetle' }, { kind: 'bee', count: 2 }]);
    pose(world, 2, 30, 40);
    const subject = pick(world, { x: 30, y: 40 }, 4);
    set(world, { 'elements.0': null });
    expect(subject.locate(world)).toEqual({ x: 30, y: 40 });
    expect(subject.facts(world)[0]).toEqual({ label: 'Position', value: '30.0, 40.0' });
    set(world, { 'elements.0.count': 1 });
    expect(subject.locate(world)).toBeUndefined();
  });
});

test.each([7, 60])('at speed %d, a trail never streaks across an edge', (speed) => {
  const world = worldWith([{ kind: 'bee', count: 10, speed }], { width: 100, height: 100 });
  const log = new TrailLog(101);
  for (let step = 0; step < 100; step++) {
    log.record(after(1, world).tick, (visit) => walkTrails(world, visit));
  }
  const lengths = new Set();
  let pen;
  const moveTo = (x, y) => (pen = [x, y]);
  const lineTo = (x, y) =>
    lengths.add(Math.round(Math.hypot(x - pen[0], y - pen[1]))) && moveTo(x, y);
  log.trace({ moveTo, lineTo }, { youngest: 0, oldest: 100 }, longestMove(world), () => {});
  expect([...lengths].filter((length) => length !== speed)).toEqual([]);
  expect(lengths.has(speed)).toBe(speed < 50);
});

test('the spoken summary counts what there is', () => {
  const world = worldWith([{ kind: 'bee', count: 1200 }, { kind: 'beetle' }, SQUARE]);
  expect(summarise(world)).toBe(
    'A field of 800 by 800 pixels holds 1,200 bees, 1 beetle and 1 flower.',
  );
});
