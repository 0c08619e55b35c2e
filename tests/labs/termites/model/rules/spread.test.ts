import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createStream } from '../../../../../src/core/maths/random.ts';
import { cellAt } from '../../../../../src/labs/termites/model/grid/ground.ts';
import { termites } from '../../../../../src/labs/termites/model/index.ts';
import { restingPlace, snuggestGap } from '../../../../../src/labs/termites/model/grid/gaps.ts';
import { act, bare, chipsIn, make, plain, set } from '../../support.ts';
import { effort } from '../../../../support/effort.ts';

function floodFillCount(chips: number[][]) {
  function clear(x, y) {
    if (!chips[y]?.[x]) return 0;
    chips[y][x] = 0;
    for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) clear(x + dx, y + dy);
    return 1;
  }
  return chips.reduce(
    (sum, row, y) => sum + row.reduce((found, _, x) => found + clear(x, y), 0),
    0,
  );
}

it('grows piles that merge', () => {
  const world = make({ width: 80, height: 80, chips: 1300, termites: 150, rule: 'spread' });
  const piles = [0, 1000, 20_000].map((steps) => {
    termites.step(world, steps);
    return termites.measure(world).piles;
  });
  expect(piles[1]).toBeLessThan(piles[0] / 2);
  expect(piles[2]).toBeLessThan(piles[1] / 3);
  expect(termites.measure(world).pileSize).toBeGreaterThan(25);
});

it('counts piles as a flood fill does', () => {
  const side = fc.integer({ min: 1, max: 25 });
  fc.assert(
    fc.property(side, side, fc.nat(99), fc.nat(), (width, height, percent, seed) => {
      const chips = Math.floor((width * height * percent) / 100);
      const world = make({ width, height, chips, termites: 5, rule: 'spread' }, seed);
      for (let step = 0; step < 3; step++) {
        expect(termites.measure(world).piles).toBe(floodFillCount(plain(world).chips));
        termites.step(world, 4);
      }
    }),
    effort(300),
  );
});

it('drops beside a lone chip in every direction alike', () => {
  const world = bare(3, 3, { rule: 'spread' });
  act(world, { type: 'paint', x: 1, y: 1 });
  const stream = createStream(1, 0);
  const counts = new Map();
  for (let drop = 0; drop < 16_000; drop++) {
    const cell = snuggestGap(world.ground, cellAt(world.ground, 1, 1), stream);
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  expect(counts.size).toBe(8);
  for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(150);
});

it('finds the only empty patch of a full grid from anywhere', () => {
  const side = fc.constantFrom(1, 2, 31, 32, 1023, 1024);
  fc.assert(
    fc.property(side, fc.integer({ min: 2, max: 70 }), fc.nat(), (width, height, seed) => {
      const { ground } = bare(width, height, { chips: width * height - 1, rule: 'spread' }, seed);
      const from = cellAt(ground, seed % width, (seed >> 10) % height);
      expect(restingPlace(ground, from, createStream(seed, 0))).toBe(ground.chips.indexOf(0));
    }),
    effort(200),
  );
});

it('has room for every carried chip even after the brush has filled the holes', () => {
  const world = make({ width: 90, height: 90, chips: 6000, termites: 3000, rule: 'spread' });
  termites.step(world, 5);
  act(world, { type: 'paint', x: 45, y: 45, radius: 100 });
  set(world, { termites: 0 });
  expect(chipsIn(world)).toBe(90 * 90 - 1);
  expect(
    plain(world)
      .chips.flat()
      .filter((chips) => chips !== 1),
  ).toEqual([0]);
});
