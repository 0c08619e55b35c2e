// The flood against what is known without it: exact solutions, another solver, and real land.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';
import { read } from '../../../../elevation/support/read.ts';
import { stepped } from '../../support.ts';
import { depthOf, expectBalance } from './support.ts';
import { floodOn, LANDLAB_DEPTHS, rolling, WET } from './workloads.ts';

const closed = { edges: 'closed' };

test('a lake at rest stays at rest, over a bumpy bed and round islands', () => {
  const heightAt = (row, column) =>
    2000 + 3 * Math.sin(row / 2) * Math.cos(column / 3) + ((row * column) % 3);
  const world = floodOn({ rows: 30, columns: 40, cell: 10, heightAt }, [closed]);
  terrain.actions.apply(world, { type: 'fill', cells: [[0, 0]], height: 2002.5 });
  const before = world.flood.depth.values.slice();
  expect(before.filter((depth) => depth > 0).length).toBeGreaterThan(800);
  expect(before).toContain(0);
  stepped(world, 30);
  const changes = before.map((depth, cell) => Math.abs(depth - world.flood.depth.values[cell]));
  expect(Math.max(...changes)).toBeLessThan(1e-11);
  expect(Math.max(...world.flood.peakSpeed.values)).toBeLessThan(1e-10);
});

describe('runoff from a plane follows the kinematic wave', () => {
  test.each([
    { slope: 0.01, roughness: 0.03, length: 200, cell: 2, way: 'east' },
    { slope: 0.2, roughness: 0.02, length: 1000, cell: 10, way: 'north' },
    { slope: 0.05, roughness: 0.06, length: 1500, cell: { width: 15, height: 40 }, way: 'west' },
  ])('down $slope to the $way', ({ slope, roughness, length, cell, way }) => {
    const [along, across] = [cell.width ?? cell, 3 * (cell.height ?? cell)];
    const count = length / along;
    const heightAt = (row, column) =>
      slope * along * { east: count - column, west: column, north: row }[way];
    const [rows, columns] = way === 'north' ? [count, 3] : [3, count];
    const rain = 60 / 3.6e6;
    const conveyance = Math.sqrt(slope) / roughness;
    // When the rain from the top of the plane arrives, and the flow becomes steady.
    const settled = ((rain * length) / conveyance) ** 0.6 / rain;
    const world = floodOn(
      { rows, columns, cell, heightAt },
      [{ rain: 60, duration: (2 * settled) / 60, roughness }],
      { secondsPerStep: settled / 10 },
    );
    const expectFlux = (step, flux) => {
      const { outflow } = terrain.measure(stepped(world, step - world.tick));
      expect(Math.abs(outflow / across / flux - 1), `step ${step}`).toBeLessThan(0.05);
    };
    for (const step of [2, 4, 6, 8])
      expectFlux(step, conveyance * ((rain * settled * step) / 10) ** (5 / 3));
    for (const step of [12, 20]) expectFlux(step, rain * length);
    // After the rain, the flux that stood at each place travels down at the speed of its own wave.
    for (const step of [22, 26, 30]) {
      const since = ((step - 20) * settled) / 10;
      const reach = (flux) => flux / rain + (5 / 3) * conveyance ** 0.6 * flux ** 0.4 * since;
      const fluxes = Array.from({ length: 2000 }, (_, part) => (rain * length * part) / 2000);
      expectFlux(
        step,
        fluxes.find((flux) => reach(flux) >= length),
      );
    }
    expectBalance(world);
  });
});

test.each([
  { roughness: 0.01, speed: 0.4, columns: [0, 30, 60, 90] },
  { roughness: 0.03, speed: 1, columns: [0, 30, 60, 90] },
  // A river is poured in at rest, which here leaves its own cell 5.1% too deep.
  { roughness: 0.01, speed: 1, columns: [5, 30, 60, 90] },
])(
  'a front over level ground of roughness $roughness at $speed m/s follows Hunter and others (2005)',
  ({ roughness, speed, columns }) => {
    const [cell, seconds] = [25, 3600 / speed];
    const exact = (metres, time) =>
      ((7 / 3) * roughness ** 2 * speed ** 2 * Math.max(0, speed * time - metres)) ** (3 / 7);
    const land = { rows: 1, columns: 200, cell, heightAt: () => 0 };
    const world = floodOn(land, [{ ...closed, roughness, row: 0, column: 0 }], {
      secondsPerStep: 5,
    });
    for (let time = 2.5; time < seconds; time += 5) {
      const inflow = exact(0, time) * speed * cell;
      terrain.setParams(world, { ...world.params, flows: [{ ...world.params.flows[0], inflow }] });
      terrain.step(world);
    }
    const depths = [...world.flood.depth.values];
    const expected = depths.map((_, column) => exact((column + 0.5) * cell, seconds));
    const sum = (values) => values.reduce((total, value) => total + value);
    expect(
      sum(depths.map((depth, at) => Math.abs(depth - expected[at]))) / sum(expected),
    ).toBeLessThan(0.05);
    for (const column of columns)
      expect(Math.abs(depths[column] / expected[column] - 1)).toBeLessThan(0.05);
    const front = depths.findIndex((depth) => depth < 0.01) * cell;
    expect(Math.abs(front / (speed * seconds) - 1)).toBeLessThan(0.05);
  },
);

test('the depths of flood-wet are within 2 cm of Landlab’s', () => {
  // In 300 s no wave from more than 100 cells away arrives, so that much of the basin is enough.
  for (const [row, column, depth] of LANDLAB_DEPTHS) {
    const heightAt = (down, across) => rolling(row - 100 + down, column - 100 + across);
    const world = floodOn({ rows: 201, columns: 201, cell: 10, heightAt }, [WET]);
    expect(Math.abs(depthOf(stepped(world, 5), 100, 100) - depth)).toBeLessThan(0.02);
  }
});

test('the length of a step hardly changes a flood', () => {
  const land = {
    rows: 30,
    columns: 40,
    cell: 20,
    heightAt: (row, column) => 10 * rolling(3 * row, 3 * column),
  };
  const [fine, coarse] = [1, 600].map((secondsPerStep) =>
    terrain.measure(
      stepped(
        floodOn(land, [{ rain: 80, duration: 25 }], { secondsPerStep }),
        1800 / secondsPerStep,
      ),
    ),
  );
  expect(coarse.waterIn / fine.waterIn).toBeCloseTo(1, 9);
  for (const name of ['waterOut', 'outflow', 'deepest']) {
    expect(Math.abs(coarse[name] / fine[name] - 1), name).toBeLessThan(0.02);
  }
});

const samples = process.env.EMLAB_SAMPLES;

test.skipIf(!samples)(
  'over 90% of a storm has left the Big Thompson a day later',
  // It takes minutes, and its steps are bounded, so it has no time limit.
  { tags: 'long', timeout: 0 },
  async () => {
    const { rows, columns, heights, cell } = await read(
      readFileSync(join(samples, 'elevation', 'big-thompson.tif')),
    );
    const land = {
      rows,
      columns,
      cell,
      heightAt: (row, column) => heights[row * columns + column],
    };
    const world = floodOn(land, [{ rain: 50, duration: 60 }], { secondsPerStep: 3600 });
    const gone = () => world.flood.totals.out / world.flood.totals.added;
    // Water that has left does not come back, so the rest of the day need not be run.
    do terrain.step(world);
    while (world.tick < 24 && gone() <= 0.9);
    expect(gone()).toBeGreaterThan(0.9);
    expectBalance(world);
    expect(world.flood.depth.values.every((depth) => depth >= 0 && depth < 5)).toBe(true);
  },
);
