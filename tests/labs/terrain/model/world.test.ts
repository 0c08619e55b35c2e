import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../../src/core/errors.ts';
import { hashState } from '../../../../src/core/maths/hash.ts';
import { defaultParams } from '../../../../src/core/params/params.ts';
import { copyState, stateBytes } from '../../../../src/core/state/state.ts';
import { copyWorld } from '../../../support/worlds.ts';
import { hashWorld } from '../../../../src/core/state/worlds.ts';
import { adopt } from '../../../../src/labs/terrain/model/files.ts';
import { terrain } from '../../../../src/labs/terrain/model/index.ts';
import { amounts, holds, set, smallLands, stepped, strokes, worldOf } from '../support.ts';

const KINDS = ['fire', 'water', 'lava', 'wildfire'];
const SLOPE = Array.from({ length: 6 }, (_, row) =>
  Array.from({ length: 6 }, (_, column) => row + column),
);

function everyFlow(source) {
  return [...KINDS.map((kind) => ({ kind, ...source, amount: 1 })).toReversed(), { kind: 'rain' }];
}

function restored(world, state) {
  return terrain.state.restore({ params: world.params, seed: 1, assets: {} }, world.tick, state);
}

describe('editing the flows during a run', () => {
  const twoSprings = () =>
    stepped(
      worldOf({
        elevation: SLOPE,
        flows: [
          { kind: 'water', row: 2, column: 2 },
          { kind: 'water', row: 4, column: 4, amount: 1 },
        ],
      }),
      3,
    );

  it("removing one keeps the other's water", () => {
    const world = twoSprings();
    const second = amounts(world, 1).slice();
    set(world, { 'flows.0': null });
    expect(amounts(world, 0)).toEqual(second);
  });

  it('a duplicate starts dry, even with the id of its original', () => {
    const world = twoSprings();
    set(world, { 'flows.-': world.params.flows[0] });
    expect(world.params.flows.map(({ id }) => id)).toEqual([1, 2, 3]);
    expect(terrain.measure(world).waterHeld).toBeCloseTo(33);
  });

  it('a dragged source leaves its water, and feeds the new place', () => {
    const world = twoSprings();
    set(world, { 'flows.0.row': 5, 'flows.0.column': 0 });
    expect(amounts(stepped(world, 1))[30]).toBe(10);
    expect(terrain.measure(world).waterHeld).toBeCloseTo(44);
  });
});

it('a cell under two flows counts once', () => {
  const once = KINDS.slice(0, 2).map((kind) => ({ kind, row: 2, column: 2 }));
  const [single, double] = [once, [...once, ...once]].map((flows) =>
    terrain.measure(stepped(worldOf({ elevation: SLOPE, flows }), 5)),
  );
  expect(double).toMatchObject({
    wetCells: single.wetCells,
    burningCells: single.burningCells,
    deepest: 2 * single.deepest,
  });
});

describe('snapshots', () => {
  it('restore to a world that goes on identically, with every flow and brush at work', () => {
    holds(
      fc.property(smallLands, strokes, fc.nat(25), ({ elevation, source }, stroke, steps) => {
        const world = stepped(worldOf({ elevation, flows: everyFlow(source) }), steps);
        terrain.actions.apply(world, stroke);
        const copy = copyWorld(terrain, world, { seed: 1, assets: {} });
        expect(hashWorld(terrain, copy)).toBe(hashWorld(terrain, world));
        expect(terrain.measure(stepped(copy, 20))).toEqual(terrain.measure(stepped(world, 20)));
        expect(hashWorld(terrain, copy)).toBe(hashWorld(terrain, world));
      }),
    );
  });

  it('are the same for ground that was raised and lowered again', () => {
    const world = worldOf({ elevation: SLOPE, flows: [] });
    const before = hashWorld(terrain, world);
    for (const height of [7, -7])
      terrain.actions.apply(world, { type: 'raise', cells: [[3, 3]], radius: 3, height });
    expect(hashWorld(terrain, world)).toBe(before);
  });

  it("take under 50 kB for Disaster's 4 MB of amounts", () => {
    expect(stateBytes(terrain.state.snapshot(stepped(worldOf({}), 1000)))).toBeLessThan(50_000);
  });

  const holed = SLOPE.with(0, SLOPE[0].with(5, null));
  it.each([
    [[0], [1], /no end/],
    [[3, 4, 1, 2], [1, 1], /out of order/],
    [[1, 2, 2, 3], [1, 1], /out of order/],
    [[10, 13], [1, 1, 1], /leaves its row/],
    [[36, 37], [1], /outside 0 to 36/],
    [[5, 6], [1], /missing cell/],
    [[0, 2], [1], /holds 1 values, not 2/],
    [[0, 1], [-1], /holds -1/],
    [[0, 1], [0], /a zero/],
  ])('refuse runs %j with depths %j', (runs, depths, message) => {
    const world = worldOf({ elevation: holed, flows: [{ kind: 'water', row: 1, column: 1 }] });
    const state = {
      ...terrain.state.snapshot(world),
      'flows.0.runs': Int32Array.from(runs),
      'flows.0.values': Float64Array.from(depths),
    };
    expect(() => restored(world, state)).toThrow(message);
  });

  it.each([
    ['fire', 0, {}, /amount of 0/],
    ['wildfire', 1, { 'flows.0.values': Float64Array.of(2) }, /holds 2, outside 0 to 1/],
    ['wildfire', 1, { 'scar.runs': new Int32Array() }, /no scar/],
  ])('refuse a %s that no run could leave (%#)', (kind, amount, parts, message) => {
    const world = worldOf({ elevation: SLOPE, flows: [{ kind, amount, row: 1, column: 1 }] });
    const state = {
      ...terrain.state.snapshot(world),
      'flows.0.runs': Int32Array.of(7, 8),
      ...parts,
    };
    expect(() => restored(world, state)).toThrow(message);
  });

  it('with any one number changed, are refused or run on soundly', () => {
    const world = stepped(
      worldOf({ elevation: holed, flows: everyFlow({ row: 3, column: 3 }) }),
      12,
    );
    terrain.actions.apply(world, { type: 'raise', cells: [[2, 2]], radius: 2, height: 3 });
    const sound = terrain.state.snapshot(world);
    const values = fc.oneof(fc.integer({ min: -2, max: 40 }), fc.double());
    holds(
      fc.property(fc.constantFrom(...Object.keys(sound)), fc.nat(), values, (name, at, value) => {
        const state = { ...copyState(sound) };
        if (typeof state[name] === 'number') state[name] = value;
        else state[name][at % state[name].length] = value;
        let loaded;
        try {
          loaded = restored(world, state);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          return;
        }
        expect(hashState(terrain.state.snapshot(loaded))).toBe(hashState(state));
        expect(Object.values(terrain.measure(stepped(loaded, 5))).every(Number.isFinite)).toBe(
          true,
        );
      }),
      2000,
    );
  });
});

it.each([
  [{ elevation: { rows: 2049, columns: 2048 } }, /elevation: .*limit of 2048 × 2048/],
  [{ elevation: { generator: 'alps' } }, /elevation.generator: expected "foothills" or/],
  [
    { elevation: { rows: 100 } },
    /flows.0: row 200, column 400 is outside the land, which has rows 0 to 99/,
  ],
  [{ elevation: [[1, 2], [3]] }, /elevation.1: expected 2 heights as in row 0, found 1/],
  [{ elevation: [[1, '2']] }, /elevation.0.1: expected a number/],
  [{ elevation: [[null]] }, /at least one height/],
  [{ elevation: Array(101).fill(Array(100).fill(0)) }, /limit is 10,000 cells/],
  [
    { elevation: [[1, null]], flows: [{ kind: 'fire', row: 0, column: 1 }] },
    /flows.0: .* is a missing cell/,
  ],
  [{ flows: [{ kind: 'mud' }] }, /flows.0.kind: expected "water" or/],
  [{ flows: [{ kind: 'water', row: 1, column: 1, rate: 2 }] }, /flows.0.rate: .*limit of 1/],
  [{ flows: Array(65).fill({ kind: 'rain' }) }, /limit of 64/],
])('refuses bad parameters by name (%#)', (params, message) => {
  expect(() => worldOf(params)).toThrow(message);
});

it('new heights keep the flows that fit them, and name those that do not', () => {
  const grid = { rows: 250, columns: 450, heights: new Float64Array(250 * 450) };
  const { params, notes } = adopt(grid, 'Flat', defaultParams(terrain));
  expect(params.flows.map(({ kind }) => kind)).toEqual(['fire']);
  expect(notes).toEqual([
    expect.stringMatching(/^Water was left out: row 300, column 20 is outside/),
  ]);
});

it('levelling gives a flat crest, and a stroke off the land changes nothing', () => {
  const world = worldOf({ elevation: SLOPE, flows: [] });
  terrain.actions.apply(world, { type: 'raise', cells: [[500, 500]], radius: 100, height: 9 });
  expect(world.land.heights).toBe(world.land.grid.heights);
  terrain.actions.apply(world, {
    type: 'level',
    cells: [1, 2, 3, 4].map((row) => [row, 2]),
    radius: 1,
    height: 20,
  });
  expect(terrain.toJson(world).elevation.map((row) => row[2])).toEqual([2, 20, 20, 20, 20, 7]);
});

describe('output', () => {
  const small = () =>
    stepped(worldOf({ elevation: [[1, null]], flows: [{ kind: 'water', row: 0, column: 0 }] }), 1);

  it('as JSON has null for a hole', () => {
    expect(terrain.toJson(small())).toEqual({
      elevation: [[1, null]],
      cellSize: null,
      flows: [{ kind: 'water', amount: [[10, 0]] }],
    });
  });

  it('for a terminal is a picture that fits it', () => {
    const lines = terrain.toText(stepped(worldOf({}), 200), { columns: 80, rows: 22 }).split('\n');
    expect(lines).toHaveLength(22);
    expect(lines[0].length).toBeLessThanOrEqual(80);
    expect(lines.join()).toMatch(/\^.*~/);
  });
});

it('shows only the metrics that its flows can move', () => {
  const { params } = worldOf({ flows: [{ kind: 'wildfire', row: 1, column: 1 }] });
  expect(terrain.metricsInUse(params)).toEqual(['burningCells', 'burntCells', 'burntArea']);
});
