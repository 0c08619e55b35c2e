import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copyState, stateBytes } from '../../../../src/core/state/state.ts';
import { hashWorld } from '../../../../src/core/state/worlds.ts';
import { termites } from '../../../../src/labs/termites/model/index.ts';
import { act, bare, chipsIn, make } from '../support.ts';
import { effort } from '../../../support/effort.ts';

describe('the brush', () => {
  it('paints a disc, clipped by the edges', () => {
    const world = bare(5, 3);
    act(world, { type: 'paint', x: 0, y: 1, radius: 1 });
    act(world, { type: 'paint', x: 5, y: 3, radius: 1.5 });
    expect(termites.toText(world)).toBe('1....\n11...\n1...1');
  });

  it('leaves no gap in a slanting stroke', () => {
    const world = bare(7, 3);
    act(world, { type: 'paint', x: 6, y: 2, to: { x: 0, y: 0 } });
    expect(termites.toText(world)).toBe('11.....\n..111..\n.....11');
  });

  it('erases whole stacks', () => {
    const world = bare(2, 1, { chips: 100 });
    act(world, { type: 'erase', x: 0, y: 0 });
    expect(termites.toText(world)).toBe('.+');
    expect(termites.measure(world)).toMatchObject({
      piles: 1,
      carrying: 0,
      pileSize: chipsIn(world),
    });
  });
});

describe('a saved state', () => {
  it('restores after any actions, and goes on identically', () => {
    const place = { x: fc.integer({ min: -3, max: 14 }), y: fc.integer({ min: -3, max: 12 }) };
    const actions = fc.oneof(
      fc.record({
        type: fc.constantFrom('paint', 'erase'),
        ...place,
        to: fc.record(place),
        radius: fc.nat(9),
      }),
      fc.record({
        type: fc.constant('drop'),
        kind: fc.constantFrom('termites', 'predators'),
        ...place,
      }),
    );
    fc.assert(
      fc.property(
        fc.constantFrom('stack', 'spread'),
        fc.array(actions),
        fc.nat(),
        (rule, list, seed) => {
          const world = make(
            { width: 11, height: 9, chips: 60, predators: 2, hatchProbability: 0.5, rule },
            seed,
          );
          for (const action of list) {
            act(world, action);
            const state = termites.state.snapshot(world);
            const copy = termites.state.restore(
              { params: world.params, seed, assets: {} },
              world.tick,
              state,
            );
            termites.step(world, 6);
            for (const steps of [1, 5]) termites.step(copy, steps);
            expect(hashWorld(termites, copy)).toBe(hashWorld(termites, world));
            expect(termites.measure(copy)).toEqual(termites.measure(world));
          }
        },
      ),
      effort(100),
    );
  });

  const world = make({ predators: 3, rule: 'spread' });
  const origin = { params: world.params, seed: 1, assets: {} };

  it('is as large as was announced', () => {
    expect(stateBytes(termites.state.snapshot(world))).toBe(termites.state.bytes(origin));
  });

  it.each([
    ['chips', 2, /"chips" holds 2/],
    ['termites.patch', 1200, /"termites.patch" holds 1200/],
    ['termites.load', 1, /come to 401, not 400/],
    ['termites.idGap', 2, /the id 51, not a whole number up to 50/],
    ['predators.load', 1, /"predators.load" holds 1/],
  ])('is refused when %s starts with %d', (name, value, message) => {
    const state = copyState(termites.state.snapshot(world));
    (state[name] as Int32Array)[0] = value;
    expect(() => termites.state.restore(origin, 0, state)).toThrow(message);
  });
});
