import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';
import { lakesOf } from '../../../../../src/labs/terrain/model/land/lakes.ts';
import { isTimed } from '../../../../../src/labs/terrain/model/time.ts';
import { read } from '../../../../elevation/support/read.ts';
import { cellsOf, set, stepped, worldOn } from '../../support.ts';
import { effort } from '../../../../support/effort.ts';

/** A fire in the middle of land that reaches `metres` each way from it. */
function lit({
  metres = 400,
  width = 10,
  height = width,
  heightAt = () => 0,
  before = [],
  seed = 1,
  secondsPerStep = 60,
  wildfireRule = 'metres',
  ...settings
}) {
  const [row, column] = [Math.round(metres / height), Math.round(metres / width)];
  const fire = {
    kind: 'wildfire',
    row,
    column,
    spreadRate: 5,
    windSpeed: 0,
    patchiness: 0,
    ...settings,
  };
  const land = {
    rows: 2 * row + 1,
    columns: 2 * column + 1,
    cell: { width, height },
    heightAt: (y, x) => heightAt((x - column) * width, (row - y) * height),
  };
  return worldOn(land, [...before, fire], seed, { secondsPerStep, wildfireRule });
}

/** Each burnt cell, in metres east and north of the middle. */
function scarOf({ land }) {
  const { rows, columns, cell } = land.grid;
  return cellsOf(land.scar).map((index) => [
    ((index % columns) - (columns - 1) / 2) * cell.width,
    ((rows - 1) / 2 - Math.floor(index / columns)) * cell.height,
  ]);
}

function reach(world, bearing) {
  const [east, north] = [Math.sin((bearing * Math.PI) / 180), Math.cos((bearing * Math.PI) / 180)];
  return scarOf(world).reduce((most, [x, y]) => Math.max(most, x * east + y * north), 0);
}

const areaOf = (world) => terrain.measure(world).burntArea;
const expectNear = (value, expected, share) =>
  expect(Math.abs(value / expected - 1)).toBeLessThan(share);
const paint = (world, cells, fuel, radius = 0.5) =>
  terrain.actions.apply(world, terrain.actions.schema.parse({ type: 'fuel', cells, radius, fuel }));

describe('on level ground', () => {
  const CIRCLE = Math.PI * 1.2 ** 2;

  it.each([
    [15, 15],
    [30, 30],
    [60, 60],
    [120, 120],
    [22, 31],
    [60, 20],
  ])('burns a circle of radius rate × time, on cells of %i by %i m', (width, height) => {
    const world = stepped(lit({ metres: 1400, width, height, secondsPerStep: 600 }), 24);
    expectNear(areaOf(world), CIRCLE, 0.05);
    for (let bearing = 0; bearing < 360; bearing += 15) {
      expect(Math.abs(reach(world, bearing) - 1200)).toBeLessThanOrEqual(
        Math.max(width, height, 24),
      );
    }
  });

  it('burns the same cells whatever the length of a step', () => {
    const [first, ...others] = [6, 60, 3600].map((secondsPerStep) =>
      cellsOf(stepped(lit({ spreadRate: 2.51, secondsPerStep }), 3600 / secondsPerStep).land.scar),
    );
    expect(others).toEqual([first, first]);
  });

  it('creeps over wide cells without dying', () => {
    const world = stepped(
      lit({ metres: 3000, width: 250, spreadRate: 0.1, secondsPerStep: 36_000 }),
      42,
    );
    expectNear(areaOf(world), Math.PI * 2.52 ** 2, 0.06);
  });

  // A wind of 5 m/s doubles the head's speed and halves the back's, and the flanks keep theirs.
  it.each([0, 20, 45, 110, 200])('burns an ellipse in a wind from %i°', (windFrom) => {
    const world = stepped(lit({ metres: 1100, windSpeed: 5, windFrom, secondsPerStep: 600 }), 10);
    expectNear(reach(world, windFrom + 180), 1000, 0.03);
    expectNear(reach(world, windFrom), 250, 0.05);
    expectNear(areaOf(world), Math.PI * 0.625 * 0.5, 0.04);
  });

  it('burns out, and leaves a scar that a second fire cannot light', () => {
    const world = stepped(lit({ secondsPerStep: 600 }), 16);
    expect(terrain.measure(world)).toMatchObject({ burningCells: 0, burntCells: 81 * 81 });
    set(world, { 'flows.-': { kind: 'wildfire', row: 5, column: 5 } });
    expect(terrain.measure(stepped(world, 1)).burningCells).toBe(0);
  });

  it('dies where it stands with too little fuel', () => {
    expect(terrain.measure(stepped(lit({ amount: 0.1 }), 5))).toMatchObject({
      burningCells: 0,
      burntCells: 1,
    });
  });
});

it('goes twice as fast up a slope of 1 in 4, and half as fast down it', () => {
  const world = stepped(lit({ metres: 700, heightAt: (east) => east / 4, secondsPerStep: 610 }), 6);
  expect([reach(world, 90), reach(world, 270)]).toEqual([expect.closeTo(605, -1.1), 150]);
});

it('burns much the same area of hills and patchy fuel, whatever the size of a cell', () => {
  const heightAt = (east, north) => 60 * Math.sin(east / 400) * Math.cos(north / 300);
  const hills = { metres: 2400, heightAt, windSpeed: 5, patchiness: 0.6, secondsPerStep: 1200 };
  const [fine, ...coarse] = [15, 30, 60].map((width) =>
    areaOf(stepped(lit({ ...hills, width }), 9)),
  );
  for (const area of coarse) expectNear(area, fine, 0.05);
});

it("takes its patches from the run's seed", () => {
  const scar = (seed) => cellsOf(stepped(lit({ patchiness: 0.6, seed }), 30).land.scar);
  expect(scar(1)).toEqual(scar(1));
  expect(scar(1)).not.toEqual(scar(2));
});

it('has a clock', () => {
  const { rules, params } = lit({});
  expect(isTimed(rules, params)).toBe(true);
});

describe('barriers', () => {
  it('a firebreak one cell wide holds at any angle, in any wind and with any step', () => {
    const row = fc.integer({ min: 16, max: 24 });
    const gale = { windFrom: fc.nat(360), windSpeed: fc.nat(50), height: fc.constantFrom(10, 13) };
    fc.assert(
      fc.property(row, row, fc.record(gale), (west, east, settings) => {
        const world = lit({ metres: 160, row: 2, column: 16, secondsPerStep: 86_400, ...settings });
        const [from, to] = [west, east + 8 * Math.sign(west - east)].map((end) =>
          Math.min(end, 23),
        );
        paint(
          world,
          [
            [from, 0],
            [to, 32],
          ],
          0,
        );
        const { scar, fuel, grid } = stepped(world, 2).land;
        const lastRow = scar.values.subarray((grid.rows - 1) * grid.columns);
        expect([cellsOf(fuel).length <= 40, scar.values[0], Math.max(...lastRow)]).toEqual([
          true,
          1,
          0,
        ]);
      }),
      effort(100),
    );
  });

  it.each(['metres', 'cells'])(
    'a firebreak from corner to corner holds a wildfire in %s',
    (wildfireRule) => {
      const world = lit({
        metres: 100,
        row: 3,
        column: 3,
        windSpeed: 10,
        windFrom: 315,
        wildfireRule,
      });
      paint(
        world,
        [
          [20, 0],
          [0, 20],
        ],
        0,
      );
      expect(cellsOf(world.land.fuel)).toHaveLength(21);
      expect(terrain.measure(stepped(world, 300))).toMatchObject({
        burntCells: 210,
        burningCells: 0,
      });
    },
  );

  it('a gap of one cell lets the fire through', () => {
    const world = lit({ metres: 100, row: 3, column: 3 });
    paint(
      world,
      [
        [10, 0],
        [10, 20],
      ],
      0,
    );
    paint(
      world,
      [
        [10, 15],
        [10, 15],
      ],
      1,
    );
    expect(terrain.measure(stepped(world, 150)).burntCells).toBe(21 * 21 - 20);
  });

  it('a firebreak puts out what it is cut through, and a source on one says so', () => {
    const world = stepped(lit({}), 4);
    paint(
      world,
      [
        [40, 40],
        [40, 40],
      ],
      0,
      6,
    );
    expect(terrain.measure(stepped(world, 1)).burningCells).toBe(0);
    expect(terrain.notice(world)).toBe('Wildfire cannot burn: its source is on a firebreak.');
  });

  it('a stream one cell wide holds, even from corner to corner, but a film does not', () => {
    const burntWith = (depth) => {
      const before = [{ kind: 'water', row: 0, column: 0, amount: 0, rate: 0 }];
      const world = lit({ metres: 100, row: 3, column: 3, before });
      for (let row = 0; row <= 20; row++) world.flows[0].layer.set(row * 21 + 20 - row, depth);
      return terrain.measure(stepped(world, 60)).burntCells;
    };
    expect([burntWith(0.5), burntWith(0.01)]).toEqual([210, 441]);
  });
});

it.each([0.4, 2.5])('fuel of %f times the usual burns so many times as fast', (fuel) => {
  const world = lit({ secondsPerStep: 4200 / fuel });
  paint(
    world,
    [
      [40, 40],
      [40, 40],
    ],
    fuel,
    100,
  );
  expectNear(areaOf(stepped(world, 1)), Math.PI * 0.35 ** 2, 0.03);
});

describe('a lake in the heights', () => {
  const bowl = (east, north) => Math.max(200, Math.hypot(east, north)) / 100;
  const inLake = ([east, north]) => Math.hypot(east, north) <= 200;

  it('does not burn, though all its shore does', () => {
    const world = stepped(lit({ heightAt: bowl, row: 2, column: 2, secondsPerStep: 3600 }), 8);
    expect(scarOf(world).filter(inLake)).toEqual([]);
    expectNear(areaOf(world), 0.81 ** 2 - Math.PI * 0.2 ** 2, 0.01);
  });

  it('says that a source is in it, and burns once fuel is painted on it', () => {
    const world = stepped(lit({ heightAt: bowl }), 5);
    expect(terrain.notice(world)).toBe('Wildfire cannot burn: its source is in a lake.');
    paint(
      world,
      [
        [40, 40],
        [40, 40],
      ],
      1,
      10,
    );
    expect(areaOf(stepped(world, 5))).toBeGreaterThan(0);
  });

  it.each([
    ['a plain at the foot of a hill', (east) => Math.max(0, east)],
    ['a terrace of rounded heights', (east, north) => Math.round(Math.hypot(east, north) / 100)],
    ['a plateau', (east, north) => -bowl(east, north)],
  ])('is not %s', (_, heightAt) => {
    expect(lit({ heightAt }).land.lakes).toBeUndefined();
  });

  // Horsetooth Reservoir, which the land's west edge cuts, and Carter Lake.
  it.skipIf(!process.env.EMLAB_SAMPLES).each([
    ['fortcollins.elevation', 1656.1, 7840],
    ['big-thompson.tif', 1755, 687],
  ])('is found in %s, and takes little of that land', async (name, level, cells) => {
    const path = join(process.env.EMLAB_SAMPLES, 'elevation', name);
    const grid = await read(new Uint8Array(readFileSync(path)), { name });
    const lakes = cellsOf(lakesOf(grid).layer);
    expect(lakes.filter((cell) => grid.heights[cell] === level)).toHaveLength(cells);
    expect(lakes.length / grid.heights.length).toBeLessThan(0.05);
  });
});
