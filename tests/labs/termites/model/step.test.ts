import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { termites } from '../../../../src/labs/termites/model/index.ts';
import { act, bare, chipsIn, colonies, make, plain, set } from '../support.ts';
import { effort } from '../../../support/effort.ts';

const seeded = effort(150);

describe('the reference colony after 2,000 steps', () => {
  const trials = 300;
  it.each([
    [0, 0, { alive: [50, 0], carrying: [25.1, 0.1], piles: [50.3, 0.1] }],
    [4, 0.1, { alive: [99.8, 0.7], carrying: [49.1, 0.4], piles: [46.3, 0.2] }],
  ])('matches the literal means with %d predators and hatching %d', (predators, hatch, literal) => {
    const results = Array.from({ length: trials }, (_, seed) => {
      const world = make({ predators, hatchProbability: hatch }, seed);
      termites.step(world, 2000);
      return termites.measure(world);
    });
    for (const [name, [expected, error]] of Object.entries(literal)) {
      const mean = results.reduce((sum, each) => sum + each[name], 0) / trials;
      const variance = results.reduce((sum, each) => sum + (each[name] - mean) ** 2, 0) / trials;
      const allowed = 3 * Math.sqrt(error ** 2 + variance / trials);
      expect(Math.abs(mean - expected), name).toBeLessThanOrEqual(allowed);
    }
  });
});

describe('a step', () => {
  it('does just what the rules say, one agent after another, for the moves that were made', () => {
    const check = (params, seed) => {
      const world = make({ ...params, rule: 'stack', hatchProbability: 0 }, seed);
      for (let step = 0; step < 8; step++) {
        // The same termites with nobody hunting show where the eaten ones went.
        const expected = plain(world);
        const unhunted = termites.state.restore(
          { params: world.params, seed, assets: {} },
          world.tick,
          termites.state.snapshot(world),
        );
        unhunted.predators.count = 0;
        termites.step(unhunted, 1);
        termites.step(world, 1);
        plain(unhunted).termites.forEach(({ x, y }, index) => {
          const termite = expected.termites[index];
          expect(Math.abs(x - termite.x) + Math.abs(y - termite.y)).toBe(1);
          Object.assign(termite, { x, y });
          if (expected.chips[y][x] === 0) return;
          expected.chips[y][x] += termite.carrying ? 1 : -1;
          termite.carrying = !termite.carrying;
        });
        plain(world).predators.forEach(({ x, y }, index) => {
          const predator = expected.predators[index];
          expect(Math.abs(x - predator.x) + Math.abs(y - predator.y)).toBe(1);
          Object.assign(predator, { x, y });
          const prey = expected.termites.findIndex((each) => each.x === x && each.y === y);
          if (prey >= 0 && expected.termites.splice(prey, 1)[0].carrying) expected.chips[y][x]++;
        });
        expect(plain(world)).toEqual(expected);
      }
    };
    fc.assert(fc.property(colonies, fc.nat(), check), seeded);
    check({ width: 60, height: 50, chips: 3000, termites: 5000, predators: 200 }, 1);
  });

  it.each([
    ['a corner', 0, 0, 2],
    ['the far corner', 2, 2, 2],
    ['an edge', 2, 1, 3],
    ['the middle', 1, 1, 4],
  ])('is uniform over the neighbours of %s', (_, x, y, neighbours) => {
    for (const kind of ['termites', 'predators'] as const) {
      const world = bare(3, 3);
      act(world, { type: 'drop', kind, x, y, count: 12_000 });
      termites.step(world, 1);
      const counts = new Map();
      for (const each of plain(world)[kind]) {
        counts.set(each.y * 3 + each.x, (counts.get(each.y * 3 + each.x) ?? 0) + 1);
      }
      expect(counts.size).toBe(neighbours);
      for (const count of counts.values()) expect(count / 12_000).toBeCloseTo(1 / neighbours, 1.5);
    }
  });

  it('moves, takes and eats nothing on a single patch, but still hatches', () => {
    const world = bare(1, 1, { chips: 3, termites: 2, predators: 1, hatchProbability: 1 });
    termites.step(world, 5);
    expect(termites.measure(world)).toMatchObject({ alive: 7, carrying: 0, eaten: 0, piles: 1 });
  });

  it('spares a termite that walks onto a predator', () => {
    const world = bare(2, 1);
    act(world, { type: 'drop', kind: 'termites', x: 0, y: 0 });
    act(world, { type: 'drop', kind: 'predators', x: 1, y: 0 });
    termites.step(world, 9);
    expect(termites.toText(world)).toBe('PX');
  });

  it('keeps every chip, and true metrics, through any steps and slider moves', () => {
    const sliders = fc.array(fc.record({ termites: fc.nat(80), predators: fc.nat(10) }), {
      minLength: 2,
    });
    fc.assert(
      fc.property(colonies, fc.nat(), sliders, (params, seed, moves) => {
        const world = make(params, seed);
        for (const move of moves) {
          termites.step(world, 7);
          set(world, move);
          const state = plain(world);
          expect(chipsIn(world)).toBe(params.chips);
          expect(termites.measure(world).carrying).toBe(
            state.termites.filter((each) => each.carrying).length,
          );
          for (const { x, y } of [...state.termites, ...state.predators]) {
            expect(state.chips[y][x]).toBeGreaterThanOrEqual(0);
          }
          const heights = state.chips.flat();
          if (params.rule === 'spread') expect(Math.max(...heights)).toBeLessThanOrEqual(1);
          else expect(termites.measure(world).piles).toBe(heights.filter(Boolean).length);
        }
      }),
      seeded,
    );
  });
});

describe('populations', () => {
  it('change by the difference of the slider, never below zero', () => {
    const world = make({ hatchProbability: 1 });
    termites.step(world, 10);
    set(world, { termites: 20, predators: 200, hatchProbability: 0 });
    expect(termites.measure(world)).toMatchObject({ alive: 30, hunting: 200 });
    termites.step(world, 100);
    set(world, { termites: 1 });
    expect(termites.measure(world).alive).toBe(0);
  });

  it('stop growing at the limit, and the run says so', () => {
    const world = make({ termites: 999_998, hatchProbability: 1 });
    termites.step(world, 1);
    expect(termites.notice?.(world)).toBeUndefined();
    termites.step(world, 3);
    expect(termites.measure(world).alive).toBe(1_000_000);
    expect(termites.notice?.(world)).toBe('Growth stopped at the limit of 1,000,000 termites.');
  });

  it.each([
    [{ width: 2049, height: 2048 }, /width: .*limit of 2048 × 2048/],
    [{ termites: 1_000_001 }, /termites: .*limit of 1,000,000/],
    [{ predators: 1_000_001 }, /predators: .*limit of 1,000,000/],
    [{ chips: 100_000_001 }, /chips: .*limit of 100,000,000/],
    [{ chips: 1200, rule: 'spread' }, /chips: .*fewer chips than the 1,200 patches/],
  ])('are refused with %o', (params, message) => {
    expect(() => make(params)).toThrow(message);
  });
});

it('shows the highest rank on each patch as text', () => {
  const world = bare(5, 2);
  act(world, { type: 'paint', x: 0, y: 0 });
  act(world, { type: 'drop', kind: 'termites', x: 0, y: 0 });
  act(world, { type: 'drop', kind: 'termites', x: 1, y: 0, count: 2 });
  world.termites.bodies[1] |= 1;
  act(world, { type: 'drop', kind: 'termites', x: 2, y: 0 });
  act(world, { type: 'drop', kind: 'predators', x: 2, y: 0 });
  act(world, { type: 'paint', x: 4, y: 1 });
  expect(termites.toText(world)).toBe('X*P..\n....1');
  expect(termites.toText(world, { columns: 2, rows: 1 })).toBe('X*');
  expect([9, 10, 500].map((chips) => termites.toText(bare(1, 1, { chips })))).toEqual([
    '9',
    '+',
    '+',
  ]);
});
