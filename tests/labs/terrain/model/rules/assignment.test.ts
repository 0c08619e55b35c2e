import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defaultParams } from '../../../../../src/core/params/params.ts';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';
import { javaFixed } from '../../../../../src/labs/terrain/model/output.ts';
import {
  amounts,
  checksum,
  holds,
  set,
  smallLands,
  stepped,
  strokes,
  worldOf,
  worldOn,
} from '../../support.ts';

const NINE = [
  [10, 20, 30],
  [40, 50, 60],
  [70, 80, 90],
];
const SIXTEEN = [
  [10, 20, 30, 40],
  [40, 50, 60, 70],
  [70, 80, 90, 100],
  [100, 110, 120, 130],
];

function fiveGrids(elevation, flow) {
  const world = worldOf({ elevation, flows: [flow] });
  return Array.from({ length: 5 }, () => terrain.toText(stepped(world, 1)));
}

/** Rows parted by slashes, in columns six wide. */
function printed(grid) {
  const line = (row) =>
    row
      .split(' ')
      .map((amount) => `${amount.padStart(5)} `)
      .join('');
  return grid.split(' / ').map(line).join('\n');
}

describe('the printed examples', () => {
  it('water on 3 × 3', () => {
    expect(fiveGrids(NINE, { kind: 'water', row: 1, column: 1, amount: 10 })).toEqual(
      [
        '5.0 2.5 1.3 / 0.6 0.6 0.0 / 0.0 0.0 0.0',
        '10.3 5.2 2.6 / 1.3 0.7 0.0 / 0.0 0.0 0.0',
        '15.6 7.8 3.9 / 2.0 0.7 0.0 / 0.0 0.0 0.0',
        '21.0 10.5 5.2 / 2.6 0.7 0.0 / 0.0 0.0 0.0',
        '26.3 13.2 6.6 / 3.3 0.7 0.0 / 0.0 0.0 0.0',
      ].map(printed),
    );
  });

  it('fire on 3 × 3', () => {
    expect(fiveGrids(NINE, { kind: 'fire', row: 1, column: 1, amount: 1 })).toEqual(
      Array(5).fill(printed('0.0 0.0 0.0 / 0.0 1.0 1.0 / 1.0 1.0 1.0')),
    );
  });

  it('water on 4 × 4', () => {
    expect(fiveGrids(SIXTEEN, { kind: 'water', row: 2, column: 2, amount: 10 })).toEqual(
      [
        '0.0 0.0 0.0 0.0 / 0.0 5.0 2.5 1.3 / 0.0 0.6 0.6 0.0 / 0.0 0.0 0.0 0.0',
        '2.5 2.5 1.3 0.3 / 0.6 5.9 2.9 2.6 / 0.0 0.7 0.7 0.0 / 0.0 0.0 0.0 0.0',
        '5.5 5.4 2.7 0.7 / 1.3 6.1 2.9 3.9 / 0.1 0.7 0.7 0.0 / 0.0 0.0 0.0 0.0',
        '8.5 8.4 4.2 1.0 / 2.1 6.1 2.9 5.2 / 0.1 0.7 0.7 0.0 / 0.0 0.0 0.0 0.0',
        '11.5 11.4 5.7 1.4 / 2.8 6.1 2.9 6.6 / 0.2 0.7 0.7 0.0 / 0.0 0.0 0.0 0.0',
      ].map(printed),
    );
  });

  it.each([
    [56.28, ' 56.3 '],
    [0.15, '  0.2 '],
    [0.35, '  0.4 '],
    [0.44999999999999996, '  0.4 '],
    [9.95, ' 10.0 '],
    [1e-300, '  0.0 '],
    [12345.25, '12345.3 '],
  ])('prints %d as Java does', (amount, text) => {
    expect(javaFixed(amount)).toBe(text);
  });
});

/** The loop as the assignment gives it, with nothing skipped. */
function literalStep({ kind, row, column, amount, rate }, held, { heights, grid }) {
  const { rows, columns } = grid;
  const source = row * columns + column;
  held[source] = kind === 'water' ? held[source] + amount : amount;
  for (let r = 1; r < rows - 1; r++) {
    for (let c = 1; c < columns - 1; c++) {
      const cell = r * columns + c;
      for (let at = 0; at < 9; at++) {
        const near = cell + (Math.floor(at / 3) - 1) * columns + (at % 3) - 1;
        const drop = heights[cell] + held[cell] - (heights[near] + held[near]);
        if (kind === 'water' && drop > 0) {
          const moved = Math.min(rate * drop, rate * held[cell]);
          held[near] += moved;
          held[cell] -= moved;
        }
        if (kind === 'fire' && held[cell] > 0 && heights[near] >= heights[cell])
          held[near] = amount;
      }
    }
  }
}

describe.each([
  { kind: 'water', amount: 3.7, rate: 0.5 },
  { kind: 'water', amount: 0.1, rate: 1 },
  { kind: 'water', amount: 9, rate: 0.13 },
  { kind: 'fire', amount: 2 },
])('$kind of $amount', (settings) => {
  it('matches the literal loop to the bit, among holes and while the ground changes', () => {
    const turns = fc.array(fc.option(strokes, { freq: 2 }), { minLength: 12, maxLength: 12 });
    holds(
      fc.property(smallLands, turns, ({ elevation, source }, brushes) => {
        const flow = { ...settings, ...source };
        const world = worldOf({ elevation, flows: [flow] });
        const literal = new Float64Array(amounts(world).length);
        for (const stroke of brushes) {
          if (stroke) terrain.actions.apply(world, stroke);
          literalStep(flow, literal, world.land);
          expect(amounts(stepped(world, 1)).join()).toBe(literal.join());
        }
      }),
    );
  });
});

it('water is conserved', () => {
  holds(
    fc.property(smallLands, ({ elevation, source }) => {
      const world = worldOf({ elevation, flows: [{ kind: 'water', ...source, amount: 2 }] });
      expect(terrain.measure(stepped(world, 50)).waterHeld).toBeCloseTo(100, 9);
    }),
  );
});

it('a new amount of fire goes to every burning cell, and 0 puts it out', () => {
  const world = stepped(
    worldOf({ elevation: NINE, flows: [{ kind: 'fire', row: 1, column: 1 }] }),
    1,
  );
  set(world, { 'flows.0.amount': 3 });
  expect([...amounts(world)]).toEqual([0, 0, 0, 0, 3, 3, 3, 3, 3]);
  set(world, { 'flows.0.amount': 0 });
  expect(terrain.measure(stepped(world, 1)).burningCells).toBe(0);
  set(world, { 'flows.0.amount': 1 });
  expect(terrain.measure(stepped(world, 1)).burningCells).toBe(5);
});

describe("the peers' workloads", () => {
  function wave(index, period) {
    const t = (2 * (index % period)) / period - 1;
    return 4 * t * (1 - Math.abs(t));
  }
  const heightAt = (r, c) =>
    200 + 40 * wave(r, 233) * wave(c, 181) + 10 * wave(r + 2 * c, 197) + 0.25 * (r + c);
  const spring = { kind: 'water', row: 150, column: 300 };

  it.each([
    ['water-source', { ...spring, amount: 10 }, 500, 33916.85473163129, 2285167.2611589935],
    [
      'water-wet',
      { ...spring, amount: 0, initialDepth: 1 },
      50,
      132200510.68820629,
      132567253.2566559,
    ],
    ['fire', { kind: 'fire', row: 170, column: 60 }, 200, 17632475, 20304877],
  ])('%s gives their checksums', (_, flow, steps, afterFive, atEnd) => {
    const world = worldOn({ rows: 512, columns: 512, heightAt }, [flow]);
    expect(checksum(amounts(stepped(world, 5)))).toBe(afterFive);
    expect(checksum(amounts(stepped(world, steps - 5)))).toBe(atEnd);
  });
});

it.skipIf(!process.env.EMLAB_SAMPLES)(
  'Disaster on Fort Collins gives the reference table',
  async () => {
    const name = 'fortcollins.elevation';
    const bytes = readFileSync(join(process.env.EMLAB_SAMPLES, 'elevation', name));
    const imported = await terrain.files.readers[0].read(
      { name, bytes },
      defaultParams(terrain),
      {},
    );
    const world = terrain.create({ ...imported, seed: 1 });
    const at = (tick) => ({
      ...terrain.measure(stepped(world, tick - world.tick)),
      checksum: checksum(amounts(world, 1)),
    });
    expect(at(1).burningCells).toBe(11);
    expect(at(10).burningCells).toBe(297);
    expect(at(100)).toMatchObject({
      wetCells: 4288,
      deepest: 9.488595791691845,
      checksum: 475740.769618714,
      burningCells: 10110,
    });
    expect(at(1000)).toMatchObject({
      wetCells: 8511,
      deepest: 21.34657297260316,
      checksum: 4953946.760512468,
      burningCells: 27431,
    });
  },
);
