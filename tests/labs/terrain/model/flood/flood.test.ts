import fc from 'fast-check';
import FlatQueue from 'flatqueue';
import { fromArrayBuffer } from 'geotiff';
import { describe, expect, test, vi } from 'vitest';
import { hashState } from '../../../../../src/core/maths/hash.ts';
import { copyState } from '../../../../../src/core/state/state.ts';
import { openScenario, saveRun } from '../../../../../src/index.ts';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';
import { holds, set, smallLands, stepped, strokes, worldOf } from '../../support.ts';
import { depthOf, expectBalance } from './support.ts';
import { floodOn } from './workloads.ts';

const act = (world, action) => terrain.actions.apply(world, action);
const hashOf = (world) => hashState(terrain.state.snapshot(world));
const copyOf = (world) =>
  terrain.state.restore(
    { ...world, assets: {} },
    world.tick,
    copyState(terrain.state.snapshot(world)),
  );

/** It falls to the east, and its floor is row 10. */
const valleyAt = (row, column) => 0.5 * Math.abs(row - 10) + 0.1 * (60 - column);
const VALLEY = { rows: 21, columns: 60, cell: 20, heightAt: valleyAt };
const RIVER = { row: 10, column: 0, inflow: 40 };
const DAM = {
  type: 'dam',
  cells: [
    [0, 38],
    [20, 42],
  ],
  radius: 0.5,
  height: 5,
};

describe('the water balance', () => {
  test('counts rain, rivers, starting depth and infiltration in m³', () => {
    const land = { rows: 10, columns: 10, cell: { width: 10, height: 20 }, heightAt: () => 0 };
    const flood = {
      rain: 30,
      duration: 10.5,
      initialDepth: 0.1,
      infiltration: 12,
      edges: 'closed',
    };
    const world = floodOn(land, [{ ...flood, row: 2, column: 2, inflow: 0.5 }]);
    const metrics = terrain.measure(stepped(world, 30));
    expect(metrics.waterIn).toBeCloseTo(20_000 * (0.1 + 0.00525) + 0.5 * 1800, 8);
    expect(metrics.waterSoaked).toBeCloseTo(20_000 * 0.006, 8);
    expect(metrics).toMatchObject({ waterOut: 0, outflow: 0, floodedArea: 0.02 });
    expectBalance(world);
  });

  test('holds among cliffs and holes while sliders and brushes are used, and a copy keeps in step', () => {
    const changes = fc.oneof(
      strokes,
      fc.record({ type: fc.constant('fill'), cells: fc.tuple(fc.tuple(fc.nat(12), fc.nat(12))) }),
      fc.constantFrom(
        { 'flows.0.edges': 'closed' },
        { 'flows.0.edges': 'open' },
        { 'flows.0.infiltration': 400 },
        { 'flows.0.roughness': 0.005 },
        { 'flows.0.rain': 0, 'flows.0.inflow': 0 },
        { 'flows.-': { kind: 'flood', rain: 300, initialDepth: 0.3 } },
      ),
    );
    holds(
      fc.property(
        smallLands,
        fc.constantFrom(0.1, 1, 50),
        fc.array(changes, { maxLength: 6 }),
        (land, scale, script) => {
          // Three times as wide, so that a row has several blocks.
          const elevation = land.elevation.map((row) =>
            [...row, ...row, ...row].map((height) => height && height * scale),
          );
          const flows = [{ kind: 'flood', ...land.source, inflow: 50, rain: 100, duration: 0.5 }];
          const world = worldOf({ elevation, flows, secondsPerStep: 20 });
          for (const change of script) {
            const copy = copyOf(stepped(world, 2));
            for (const each of [world, copy]) {
              if ('type' in change) act(each, change);
              else set(each, change);
              expectBalance(stepped(each, 3));
            }
            expect(hashOf(copy)).toBe(hashOf(world));
            expect(world.flood.depth.values.every((depth) => depth >= 0)).toBe(true);
          }
        },
      ),
      60,
    );
  });

  test('holds on an island, whose sea takes water even with closed edges, while lava builds new land', () => {
    const elevation = { generator: 'island', rows: 40, columns: 40 };
    const flows = [
      { kind: 'flood', rain: 100, edges: 'closed' },
      { kind: 'lava', row: 20, column: 20 },
    ];
    const world = stepped(worldOf({ elevation, flows }), 20);
    act(world, { type: 'level', cells: [[20, 20]], radius: 5, height: -3 });
    const { waterIn, waterOut } = terrain.measure(stepped(world, 100));
    expect(waterOut / waterIn).toBeGreaterThan(0.5);
    expectBalance(world);
  });
});

describe('pits', () => {
  /** A valley with up to 4 m of noise, as a survey gives it. */
  const noisy = (row, column) =>
    4 * valleyAt(row, column) + ((row * 7919 + column * column * 104_729 + row * column * 31) % 5);
  const land = { ...VALLEY, cell: 60, heightAt: noisy };
  function shareGone(world) {
    const { waterIn, waterOut } = terrain.measure(stepped(world, 24 * 60));
    return waterOut / waterIn;
  }

  test('do not swallow a storm, unless they are kept', () => {
    expect(shareGone(floodOn(land, [{ rain: 50 }]))).toBeGreaterThan(0.9);
    expect(shareGone(floodOn(land, [{ rain: 50, pits: 'keep' }]))).toBeLessThan(0.3);
  });

  test('drain through notches that fall all the way, by under a metre more than they must', () => {
    const floor = [9, 3, 8, 8, 8, 8, 8, 8, 1, 0];
    const heightAt = (row, column) => (row === 1 ? floor[column] : 20);
    const { bed } = floodOn({ rows: 3, columns: 10, cell: 30, heightAt }, [{}]).flood;
    const notched = [...bed.heights.subarray(10, 20)];
    for (let at = 1; at < 10; at++) expect(notched[at]).toBeLessThan(notched[at - 1]);
    expect(notched[7]).toBeGreaterThan(2);
    expect([...notched.slice(0, 2), ...notched.slice(8)]).toEqual([9, 3, 1, 0]);
  });

  test('are not confused with a crater, which keeps all its rain', () => {
    const fromMiddle = (row, column) => Math.hypot(row - 15, column - 15);
    const heightAt = (row, column) => 100 - 2 * Math.abs(fromMiddle(row, column) - 8);
    const world = floodOn({ rows: 31, columns: 31, cell: 30, heightAt }, [{ rain: 50 }]);
    const { waterStored } = terrain.measure(stepped(world, 600));
    expect(waterStored / (Math.PI * 240 * 240 * 0.05)).toBeCloseTo(1, 1);
  });

  test('in heights that were typed are meant', () => {
    const elevation = [
      [5, 5, 5],
      [5, 0, 5],
      [5, 5, 5],
    ];
    const world = stepped(worldOf({ elevation, flows: [{ kind: 'flood', rain: 50 }] }), 600);
    expect(depthOf(world, 1, 1)).toBeGreaterThan(0.05);
  });

  test('leave no notch in a dam that is built across them', () => {
    const world = floodOn(land, [{}]);
    act(world, { ...DAM, height: 22 });
    act(world, { type: 'fill', cells: [[10, 37]], height: 21.5 });
    const { waterIn, waterOut } = terrain.measure(stepped(world, 60));
    expect(depthOf(world, 10, 37) + world.flood.bed.heights[10 * 60 + 37]).toBeCloseTo(21.5, 6);
    expect(waterIn).toBeGreaterThan(1e6);
    expect(waterOut).toBe(0);
  });
});

describe('edges', () => {
  test('let a river that starts on one run inland, and out of the other', () => {
    const gauges = [
      { row: 10, column: 30 },
      { name: 'Mouth', row: 10, column: 59 },
      { row: 0, column: 0 },
    ];
    const world = stepped(floodOn(VALLEY, [RIVER], { gauges }), 90);
    const metrics = terrain.measure(world);
    for (const name of ['outflow', 'gauge1Flow', 'gauge2Flow'])
      expect(metrics[name], name).toBeCloseTo(40, 1);
    expect(metrics).toMatchObject({
      gauge1Depth: depthOf(world, 10, 30),
      gauge3Flow: 0,
      gauge3Depth: 0,
    });
    // The water does not back up at the edge.
    expect(metrics.gauge2Depth / metrics.gauge1Depth).toBeCloseTo(1, 1);
    set(world, { 'gauges.0': null });
    expect(terrain.measure(world)).toMatchObject({ gauge1Flow: 0, gauge2Flow: metrics.gauge2Flow });
    expect(terrain.metricLabel('gauge2Flow', world.params)).toBe('Mouth: flow');
  });

  test.each([3, 12, 25])('lose nothing backwards of a river that starts %i cells in', (column) => {
    const heightAt = (row, across) => 0.5 * Math.abs(row - 10) + 0.02 * (60 - across);
    const gauges = [{ row: 10, column: 40 }];
    const world = floodOn({ ...VALLEY, heightAt }, [{ row: 10, column, inflow: 150 }], { gauges });
    expect(terrain.measure(stepped(world, 120)).gauge1Flow).toBeCloseTo(150, 0);
  });

  test('lose nothing backwards over a slanting margin of holes', () => {
    const heightAt = (row, column) =>
      column < 4 + row / 5 ? NaN : 0.5 * Math.abs(row - 10) + 0.02 * (60 - column);
    const gauges = [{ row: 10, column: 40 }];
    const world = floodOn({ ...VALLEY, heightAt }, [{ row: 10, column: 12, inflow: 150 }], {
      gauges,
    });
    expect(terrain.measure(stepped(world, 120)).gauge1Flow).toBeCloseTo(150, 0);
  });

  test.each([
    [30, 2],
    [10, 2],
    [10, 12],
    [5, 12],
  ])('lose nothing over a margin that crosses at %i°, %i cells behind the source', (angle, gap) => {
    const slant = Math.tan((angle * Math.PI) / 180);
    const heightAt = (row, column) =>
      row < 20 - (column - 15) * slant ? NaN : 0.5 * Math.abs(row - 20) + 0.02 * (130 - column);
    const world = floodOn(
      { rows: 41, columns: 130, cell: 20, heightAt },
      [{ row: 20, column: 15 + gap, inflow: 150 }],
      { gauges: [{ row: 20, column: 120 }] },
    );
    expect(terrain.measure(stepped(world, 120)).gauge1Flow).toBeCloseTo(150, 0);
  });

  test("are searched for a river's inlet only where they are open", () => {
    const push = vi.spyOn(FlatQueue.prototype, 'push');
    const searches = (edges) => {
      push.mockClear();
      stepped(floodOn(VALLEY, [{ ...RIVER, edges, pits: 'keep' }]), 1);
      return push.mock.calls.length > 0;
    };
    const searched = ['open', 'closed'].map(searches);
    push.mockRestore();
    expect(searched).toEqual([true, false]);
  });

  test('drain a pit that touches a margin of holes only at a corner', () => {
    const heightAt = (row, column) =>
      row > 9 && column > 9 ? NaN : 10 * (Math.abs(row - 9) + Math.abs(column - 9));
    const land = { rows: 13, columns: 13, cell: 30, heightAt };
    const world = floodOn(land, [{ rain: 100, duration: 30 }]);
    expect(terrain.measure(stepped(world, 240)).deepest).toBeLessThan(0.05);
  });

  test('let a river out that runs to one, though the land is lower beyond a ridge', () => {
    const heightAt = (row, column) => 2 * Math.abs(row - 10) + Math.min(column, 45 - 2 * column);
    const world = floodOn({ ...VALLEY, heightAt }, [{ row: 10, column: 5, inflow: 20 }]);
    const { outflow, deepest } = terrain.measure(stepped(world, 20));
    expect(outflow).toBeCloseTo(20, 1);
    expect(deepest).toBeLessThan(1);
  });

  test('let a river out of its own valley, beside a deeper one that comes in', () => {
    const [own, deeper] = [
      (row, column) => 30 + 8 * Math.abs(row - 3) + column,
      (row, column) => 8 * Math.abs(row - 17) - 0.2 * column,
    ];
    const heightAt = (row, column) => Math.min(own(row, column), deeper(row, column));
    const world = floodOn({ ...VALLEY, heightAt }, [{ row: 3, column: 5, inflow: 20 }]);
    expect(terrain.measure(stepped(world, 20)).deepest).toBeLessThan(1);
  });

  test('count as outflow only what leaves, where fast water runs along one', () => {
    const heightAt = (row, column) => 500 - 9 * row - 9 * column;
    const land = { rows: 12, columns: 12, cell: 75, heightAt };
    const world = floodOn(land, [{ row: 2, column: 11, inflow: 50 }], {
      secondsPerStep: 3600,
      gauges: [{ row: 2, column: 11 }],
    });
    const { outflow, gauge1Flow } = terrain.measure(stepped(world, 2));
    expect(outflow).toBeCloseTo(50, 1);
    // The gauge sees the flooded part of the stream. The rest leaves further on, as a thin sheet.
    expect(gauge1Flow).toBeGreaterThan(40);
    expect(gauge1Flow).toBeLessThan(50);
  });

  test('let level land drain, and a full bowl spill', () => {
    const level = floodOn({ rows: 9, columns: 9, cell: 10, heightAt: () => 7 }, [
      { initialDepth: 0.5 },
    ]);
    expect(terrain.measure(stepped(level, 120)).deepest).toBeLessThan(0.01);
    const heightAt = (row, column) => Math.max(Math.abs(row - 7), Math.abs(column - 7));
    const bowl = floodOn({ rows: 15, columns: 15, cell: 10, heightAt }, [
      { row: 7, column: 7, inflow: 20 },
    ]);
    const { outflow, deepest } = terrain.measure(stepped(bowl, 120));
    expect(outflow).toBeCloseTo(20, 0);
    expect(deepest).toBeGreaterThan(7);
    expect(deepest).toBeLessThan(7.5);
  });
});

describe('several floods', () => {
  test('are one body of water, whichever has the ground’s settings', () => {
    const storm = { rain: 40, infiltration: 5 };
    const [one, ...others] = [[{ ...RIVER, ...storm }], [RIVER, storm], [storm, RIVER]].map(
      (floods) => stepped(floodOn(VALLEY, floods), 20),
    );
    for (const other of others) expect(terrain.measure(other)).toEqual(terrain.measure(one));
  });

  test('keep their water when the first is removed, and a storm lasts from when it is added', () => {
    const world = stepped(floodOn(VALLEY, [RIVER]), 70);
    set(world, { 'flows.-': { kind: 'flood', rain: 10, duration: 6 } });
    const before = terrain.measure(world);
    set(world, { 'flows.0': null });
    expect(terrain.measure(world)).toEqual(before);
    expect(terrain.measure(stepped(world, 10)).waterIn - before.waterIn).toBeCloseTo(
      21 * 60 * 400 * 0.001,
      6,
    );
  });

  test('say so if they ask for different ground, or have no water', () => {
    const world = floodOn(VALLEY, [{ rain: 1, roughness: 0.02 }, { roughness: 0.1 }]);
    expect(terrain.notice(world)).toBe(
      'Flood 2 shares its ground with an earlier flood, so its roughness is 0.02.',
    );
    expect(terrain.notice(floodOn(VALLEY, [{}]))).toContain('has no water');
  });
});

describe('a dam that breaks at a set step', () => {
  const elevation = Array.from({ length: 21 }, (_, row) =>
    Array.from({ length: 60 }, (__, column) => valleyAt(row, column)),
  );
  const events = [
    { tick: 0, act: DAM },
    { tick: 0, act: { type: 'fill', cells: [[10, 35]] } },
    { tick: 10, act: { type: 'breach', cells: [[10, 40]], radius: 2 } },
  ];
  const params = { elevation, cellSize: 20, flows: [{ kind: 'flood' }] };
  function runTo(tick) {
    const session = openScenario(JSON.stringify({ lab: 'terrain', params, events }));
    session.seek(tick);
    return session;
  }

  test('holds a brimming lake until then, and then lets it go', () => {
    const session = runTo(10);
    const [run] = session.runs;
    expect(depthOf(run.world, 10, 35)).toBeCloseTo(5 - valleyAt(10, 35), 9);
    expect(depthOf(run.world, 10, 43)).toBe(0);
    session.seek(120);
    expect(run.measure().waterOut / run.measure().waterIn).toBeGreaterThan(0.97);
  });

  test('leaves maps that a rewind and a file keep', () => {
    const session = runTo(60);
    const maps = terrain.toJson(session.runs[0].world).flood;
    const floor = (name) => [45, 50, 55].map((column) => maps[name][10][column]);
    expect(floor('arrival')[0]).toBeGreaterThan(10);
    expect(floor('arrival')).toEqual(floor('arrival').toSorted((a, b) => a - b));
    expect([maps.arrival[10][35], maps.arrival[0][55]]).toEqual([0, null]);
    for (const depth of floor('peakDepth')) expect(depth).toBeGreaterThan(0.5);
    // The wave is 1 to 2 m deep, and its water is about as fast as a wave of that depth.
    for (const speed of floor('peakSpeed')) expect(Math.abs(speed - 3.5)).toBeLessThan(1);
    expect(terrain.toJson(openScenario(saveRun(session)).runs[0].world).flood).toEqual(maps);
    session.seek(90);
    session.seek(60);
    expect(terrain.toJson(session.runs[0].world).flood).toEqual(maps);
  });

  test.each([
    ['peakDepth', '-peak-depth.tif', 'metre'],
    ['peakSpeed', '-peak-speed.tif', 'm/s'],
    ['arrival', '-arrival-time.tif', 'minute'],
  ])('exports %s as a GeoTIFF', async (name, suffix, unit) => {
    const { world } = runTo(30).runs[0];
    const bytes = await terrain.files
      .exports(world)
      .find((each) => each.suffix === suffix)
      .write();
    const image = await (await fromArrayBuffer(bytes.slice().buffer)).getImage();
    const [values] = await image.readRasters();
    const expected = terrain
      .toJson(world)
      .flood[name].flat()
      .map((value) => value ?? image.getGDALNoData());
    expect([...values]).toEqual(expected);
    expect(await image.getGDALMetadata(0)).toEqual({ UNITTYPE: unit });
  });
});

test('a levee is as high where its stretches meet as elsewhere, and keeps a river out', () => {
  const world = floodOn(VALLEY, [{ ...RIVER, inflow: 100 }]);
  const corners = [
    [0, 20],
    [9, 25],
    [9, 40],
    [0, 45],
  ];
  for (let at = 1; at < corners.length; at++)
    act(world, { type: 'levee', cells: corners.slice(at - 1, at + 1), radius: 0.5, height: 3 });
  expect(world.land.heights[9 * 60 + 25]).toBeCloseTo(valleyAt(9, 25) + 3, 9);
  stepped(world, 30);
  expect(depthOf(world, 12, 32)).toBeGreaterThan(0.1);
  expect(world.flood.peakDepth.values[8 * 60 + 32]).toBe(0);
});

test.each([
  [[{ inflow: 5 }], {}, 'flows.0: a river needs both a row and a column'],
  [[{ row: 5 }], {}, 'flows.0: a river needs both a row and a column'],
  [[{}], { gauges: [{ row: 21, column: 0 }] }, 'gauges.0: row 21, column 0 is outside the land'],
  [
    [{}],
    { cellSize: 0.1, secondsPerStep: 3600 },
    'secondsPerStep: the limit for a flood on cells of this size is 650',
  ],
])('refuses floods %j with %j', (floods, others, message) => {
  expect(() => floodOn(VALLEY, floods, others)).toThrow(message);
});

test('land without a cell size is refused', () => {
  expect(() => floodOn({ ...VALLEY, cell: undefined }, [{}])).toThrow(
    'a flood needs real distances',
  );
});
