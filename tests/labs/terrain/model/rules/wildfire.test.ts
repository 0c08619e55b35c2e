import { expect, it } from 'vitest';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';
import { cellsOf, set, stepped, worldOn } from '../../support.ts';

const MIDDLE = 60;
const SIDE = 2 * MIDDLE + 1;

function lit({
  heightAt = () => 0,
  cell = { width: 10, height: 10 },
  before = [],
  seed = 1,
  ...settings
}) {
  const fire = {
    kind: 'wildfire',
    row: MIDDLE,
    column: MIDDLE,
    windSpeed: 0,
    patchiness: 0,
    ...settings,
  };
  return worldOn({ rows: SIDE, columns: SIDE, heightAt, cell }, [...before, fire], seed);
}

/** How far the scar reaches toward a compass bearing, in cell widths. */
function reach({ land }, degrees) {
  const [east, north] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const stretch = land.grid.cell.height / land.grid.cell.width;
  const along = (cell) =>
    ((cell % SIDE) - MIDDLE) * east + (MIDDLE - Math.floor(cell / SIDE)) * stretch * north;
  return Math.max(...cellsOf(land.scar).map(along));
}

it.each([
  { width: 10, height: 10 },
  { width: 10, height: 13 },
])('grows in a circle at 0.15 cells a step, on level cells of $width by $height', (cell) => {
  const world = stepped(lit({ cell }), 350);
  for (let degrees = 0; degrees < 360; degrees += 7.5) {
    expect(Math.abs(reach(world, degrees) / (0.15 * 350) - 1)).toBeLessThan(0.04);
  }
});

it('runs faster uphill than on the level, and slower downhill', () => {
  const world = stepped(lit({ heightAt: (_, column) => 2.5 * column }), 150);
  const level = 0.15 * 150;
  expect(reach(world, 90) / level).toBeCloseTo(1.9, 0.6);
  expect(reach(world, 270) / level).toBeCloseTo(0.5, 0.6);
});

it('runs downwind equally fast, wherever the wind is from', () => {
  const heads = [0, 20, 45, 110, 200, 315].map((windFrom) => {
    const world = stepped(lit({ windSpeed: 5, windFrom }), 180);
    expect(reach(world, windFrom + 180)).toBeGreaterThan(3 * reach(world, windFrom));
    return reach(world, windFrom + 180);
  });
  expect(Math.max(...heads) / Math.min(...heads)).toBeLessThan(1.06);
});

it('burns out, and leaves a scar that a second fire cannot light', () => {
  const world = stepped(lit({}), 700);
  expect(terrain.measure(world)).toMatchObject({ burningCells: 0, burntCells: SIDE * SIDE });
  set(world, { 'flows.-': { kind: 'wildfire', row: 5, column: 5 } });
  expect(terrain.measure(stepped(world, 1)).burningCells).toBe(0);
});

it('dies where it stands with too little fuel', () => {
  expect(terrain.measure(stepped(lit({ amount: 0.1 }), 50))).toMatchObject({
    burningCells: 0,
    burntCells: 1,
  });
});

it('stops at a stream one cell wide, even one that runs corner to corner', () => {
  const heightAt = (row, column) => (row + column === 130 ? -1 : 0);
  const scarBeyond = (depth) => {
    const world = lit({
      heightAt,
      before: [{ kind: 'water', row: 0, column: 0, amount: 0, rate: 0 }],
    });
    for (let row = 10; row < SIDE; row++) world.flows[0].layer.set(row * SIDE + 130 - row, depth);
    return cellsOf(stepped(world, 150).land.scar).filter(
      (cell) => Math.floor(cell / SIDE) + (cell % SIDE) >= 130,
    ).length;
  };
  expect(scarBeyond(0.5)).toBe(0);
  expect(scarBeyond(0.01)).toBeGreaterThan(100);
});

it("takes its patches from the run's seed", () => {
  const scar = (seed) => cellsOf(stepped(lit({ patchiness: 0.6, seed }), 100).land.scar);
  expect(scar(1)).toEqual(scar(1));
  expect(scar(1)).not.toEqual(scar(2));
});
