import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';
import { amounts, holds, set, smallLands, stepped, worldOf, worldOn } from '../../support.ts';

const share = fc.nat(100).map((hundredths) => hundredths / 100);

/** The mean place of a flow's amounts. */
function centreOf(world) {
  const { columns } = world.land.grid;
  let [total, row, column] = [0, 0, 0];
  amounts(world).forEach((amount, cell) => {
    total += amount;
    row += amount * Math.floor(cell / columns);
    column += amount * (cell % columns);
  });
  return { row: row / total, column: column / total };
}

describe('rain', () => {
  it('that fell is held or has drained, and none lies in a hole', () => {
    holds(
      fc.property(smallLands, share, fc.nat(60), ({ elevation }, amount, steps) => {
        const world = stepped(worldOf({ elevation, flows: [{ kind: 'rain', amount }] }), steps);
        const { waterHeld, waterDrained } = terrain.measure(world);
        const heights = elevation.flat();
        const cells = heights.filter((height) => height !== null).length;
        expect(waterHeld + waterDrained).toBeCloseTo(amount * cells * steps, 8);
        expect(
          amounts(world).every(
            (depth, cell) => depth === 0 || (depth > 0 && heights[cell] !== null),
          ),
        ).toBe(true);
      }),
    );
  });

  it('settles into a level lake, whatever its bed', () => {
    const beds = fc.array(share, { minLength: 100, maxLength: 100 });
    holds(
      fc.property(beds, (bed) => {
        const isRim = (index) => index === 0 || index === 9;
        const heightAt = (row, column) =>
          isRim(row) || isRim(column) ? 50 : bed[row * 10 + column];
        const world = stepped(
          worldOn({ rows: 10, columns: 10, heightAt }, [{ kind: 'rain', amount: 0.5 }]),
          4,
        );
        set(world, { 'flows.0.amount': 0 });
        const levels = [...amounts(stepped(world, 600))].flatMap((depth, cell) =>
          depth > 0 ? depth + world.land.heights[cell] : [],
        );
        expect(levels).toHaveLength(64);
        expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(1e-9);
      }),
      25,
    );
  });

  it("keeps a cone's eightfold symmetry", () => {
    const slopes = fc.integer({ min: -20, max: 20 });
    holds(
      fc.property(fc.integer({ min: 2, max: 12 }), slopes, share, (half, slope, amount) => {
        const side = 2 * half + 1;
        const heightAt = (row, column) =>
          -slope * Math.sqrt((row - half) ** 2 + (column - half) ** 2);
        const world = worldOn({ rows: side, columns: side, heightAt }, [{ kind: 'rain', amount }]);
        const depths = amounts(stepped(world, 60));
        const errors = depths.map((depth, cell) => {
          const [row, column] = [Math.floor(cell / side), cell % side];
          const images = [depths[column * side + row], depths[row * side + side - 1 - column]];
          return Math.max(...images.map((image) => Math.abs(image - depth)));
        });
        expect(Math.max(...errors)).toBeLessThan(1e-10);
      }),
      40,
    );
  });

  it("drains into the island's sea", () => {
    const elevation = { generator: 'island', rows: 40, columns: 40 };
    const world = stepped(worldOf({ elevation, flows: [{ kind: 'rain', amount: 0.01 }] }), 50);
    const { waterHeld, waterDrained, wetCells } = terrain.measure(world);
    expect(wetCells).toBe(world.land.heights.filter((height) => height >= 0).length);
    expect(waterHeld + waterDrained).toBeCloseTo(0.01 * 1600 * 50, 8);
  });
});

describe('lava', () => {
  it('reaches as far as its farthest cell is from the nearer vent', () => {
    const elevation = { generator: 'volcano', rows: 40, columns: 40 };
    const vents = [
      { row: 20, column: 16 },
      { row: 8, column: 30 },
    ];
    const flows = vents.map((vent) => ({ kind: 'lava', ...vent, amount: 2, cooling: 0.02 }));
    const world = stepped(worldOf({ elevation, flows }), 60);
    const rock = [...world.land.rock.values];
    const distances = rock.map((depth, cell) =>
      depth + amounts(world, 0)[cell] + amounts(world, 1)[cell] === 0
        ? 0
        : Math.min(
            ...vents.map(({ row, column }) =>
              Math.hypot(Math.floor(cell / 40) - row, (cell % 40) - column),
            ),
          ),
    );
    const { lavaReach, rockThickest } = terrain.measure(world);
    expect(lavaReach).toBeGreaterThan(3);
    expect(lavaReach).toBeCloseTo(Math.max(...distances), 10);
    expect(rockThickest).toBe(Math.max(...rock));
  });

  it('that erupted is held, cooled or drained, and what cooled is new ground', () => {
    holds(
      fc.property(smallLands, share, share, ({ elevation, source }, fluidity, cooling) => {
        const flows = [{ kind: 'lava', ...source, amount: 5, fluidity, cooling: cooling / 10 }];
        const world = stepped(worldOf({ elevation, flows }), 40);
        const { lavaHeld, lavaCooled, lavaDrained } = terrain.measure(world);
        expect(lavaHeld + lavaCooled + lavaDrained).toBeCloseTo(200, 8);
        const { heights, grid } = world.land;
        const risen = heights.reduce(
          (sum, height, cell) => sum + (height - grid.heights[cell] || 0),
          0,
        );
        expect(risen).toBeCloseTo(lavaCooled, 8);
      }),
    );
  });

  it('sets solid once the vent stops, and its rock turns a later stream aside', () => {
    const valley = {
      rows: 21,
      columns: 40,
      heightAt: (row, column) => 0.2 * Math.abs(row - 10) - 0.1 * column,
    };
    const depthBelowVent = (amount) => {
      const world = stepped(
        worldOn(valley, [{ kind: 'lava', row: 10, column: 20, amount, cooling: 0.2 }]),
        30,
      );
      set(world, { 'flows.0.amount': 0 });
      expect(terrain.measure(stepped(world, 100)).lavaCells).toBe(0);
      set(world, { 'flows.-': { kind: 'water', row: 10, column: 2, amount: 0.2 } });
      return amounts(stepped(world, 300), 1)[10 * 40 + 20];
    };
    expect(depthBelowVent(0)).toBeGreaterThan(0.001);
    expect(depthBelowVent(5)).toBe(0);
  });

  it.each([
    ['square', { width: 10, height: 10 }],
    ['oblong', { width: 10, height: 14 }],
  ])('runs straight downhill, equally far, whichever way a slope of %s cells faces', (_, cell) => {
    const distances = [0, 15, 30, 45, 70, 90, 160, 225, 290].map((degrees) => {
      const [east, south] = [
        Math.cos((degrees * Math.PI) / 180),
        Math.sin((degrees * Math.PI) / 180),
      ];
      const heightAt = (row, column) =>
        -5 * (column * cell.width * east + row * cell.height * south);
      const flows = [{ kind: 'lava', row: 40, column: 40, amount: 20, cooling: 0 }];
      const { row, column } = centreOf(
        stepped(worldOn({ rows: 81, columns: 81, heightAt, cell }, flows), 40),
      );
      const [x, y] = [(column - 40) * cell.width, (row - 40) * cell.height];
      const along = x * east + y * south;
      expect(Math.abs(x * south - y * east) / along).toBeLessThan(0.03);
      return along;
    });
    expect(Math.max(...distances) / Math.min(...distances)).toBeLessThan(1.1);
  });
});
