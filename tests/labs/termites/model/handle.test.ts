import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashState } from '../../../../src/core/maths/hash.ts';
import { validate } from '../../../../src/core/params/validate.ts';
import { createTermitesLab, termites } from '../../../../src/labs/termites/model/index.ts';
import { BUILT_IN } from '../../../../src/labs/termites/model/rules/index.ts';
import { act, chipsIn, colonies, plain } from '../support.ts';
import { effort } from '../../../support/effort.ts';

/** A world under a rule that the lab does not have built in. */
function plugIn(step, params = {}, { chipsStack = true, seed = 1 } = {}) {
  const lab = createTermitesLab([...BUILT_IN, { name: 'mine', label: 'Mine', chipsStack, step }]);
  const origin = { params: validate(lab.params, { ...params, rule: 'mine' }), seed, assets: {} };
  return { lab, origin, world: lab.create(origin) };
}

const hashOf = (world) => hashState(termites.state.snapshot(world));

/** Takes only from small piles, and drops only on large ones. */
function hoard(termite) {
  termite.move();
  if (termite.cell.chips > 2) termite.drop();
  else termite.take();
}

describe('a rule from outside', () => {
  it('runs, and goes on the same way once saved and restored', () => {
    const { lab, origin, world } = plugIn(hoard, { predators: 2, hatchProbability: 0.2 });
    const before = plain(world).chips.flat();
    lab.step(world, 200);
    const copy = lab.state.restore(origin, world.tick, lab.state.snapshot(world));
    lab.step(world, 200);
    lab.step(copy, 200);
    expect(hashOf(copy)).toBe(hashOf(world));
    const after = plain(world).chips.flat();
    const gains = before.flatMap((chips, patch) => (chips > 2 ? [after[patch] - chips] : []));
    expect(gains.length).toBeGreaterThan(2);
    expect(Math.min(...gains)).toBeGreaterThan(0);
  });

  it('is a choice of its own lab alone, also in a parameter file', async () => {
    const { lab } = plugIn(hoard);
    const bytes = new TextEncoder().encode('rule Mine\nwidth 20\n');
    expect((await lab.files.readers[0].read({ bytes })).params.rule).toBe('mine');
    await expect(termites.files.readers[0].read({ bytes })).rejects.toThrow(/line 1/);
    expect(() => validate(termites.params, { rule: 'mine' })).toThrow(/rule/);
  });

  it('needs fewer chips than patches if its chips do not stack', () => {
    expect(() => plugIn(hoard, { chips: 1200 }, { chipsStack: false })).toThrow(/fewer chips/);
  });

  it.each([
    { termites: 5000, chips: 0 },
    { termites: 3, width: 1, height: 1 },
  ])('is called once for each termite on every step of %o', (params) => {
    let calls = 0;
    const { lab, world } = plugIn(() => calls++, params);
    const before = plain(world);
    lab.step(world, 7);
    expect(calls).toBe(7 * params.termites);
    expect(plain(world)).toEqual(before);
  });

  it('does not hide a termite that stands still from a predator', () => {
    const { lab, world } = plugIn(() => {}, { width: 2, height: 1, chips: 0, termites: 0 });
    act(world, { type: 'drop', kind: 'termites', x: 0, y: 0, count: 2 });
    act(world, { type: 'drop', kind: 'predators', x: 1, y: 0 });
    lab.step(world);
    expect(lab.measure(world)).toMatchObject({ alive: 1, eaten: 1 });
  });
});

describe('the handle', () => {
  it('says whether each action could be done', () => {
    const seen = [];
    const actions = ['drop', 'take', 'take', 'move', 'dropBeside', 'drop'];
    const step = (termite) =>
      seen.push(...actions.map((name) => [termite[name](), termite.carrying, termite.cell.chips]));
    const { lab, world } = plugIn(step, { width: 1, height: 1, chips: 2, termites: 1 });
    lab.step(world);
    expect(seen).toEqual([
      [false, false, 2],
      [true, true, 1],
      [false, true, 1],
      [false, true, 1],
      [false, true, 1],
      [true, false, 2],
    ]);
  });

  it('refuses a second move in a step', () => {
    const { lab, world } = plugIn((termite) => termite.move() && termite.move());
    expect(() => lab.step(world)).toThrow('a termite can move only once a step');
  });

  it('keeps every chip and a state that can be restored, whatever a rule does', () => {
    const actions = fc.array(fc.constantFrom('take', 'drop', 'dropBeside'), { maxLength: 3 });
    const check = (params, chipsStack, before, after, seed) => {
      const step = (termite) => [...before, 'move', ...after].forEach((name) => termite[name]());
      const { lab, origin, world } = plugIn(step, params, { chipsStack, seed });
      lab.step(world, 12);
      expect(chipsIn(world)).toBe(params.chips);
      const copy = lab.state.restore(origin, world.tick, lab.state.snapshot(world));
      expect(lab.measure(copy)).toEqual(lab.measure(world));
    };
    fc.assert(fc.property(colonies, fc.boolean(), actions, actions, fc.nat(), check), effort(300));
  });
});

it('gives the same runs whether or not the built-in rules are skipped on bare ground', () => {
  const unskipped = createTermitesLab(
    BUILT_IN.map((rule) => ({ ...rule, idleOnBareGround: false })),
  );
  const check = (params, seed) => {
    const [quick, slow] = [termites, unskipped].map((lab) => {
      const world = lab.create({ params: validate(lab.params, params), seed, assets: {} });
      lab.step(world, 40);
      return hashOf(world);
    });
    expect(quick).toBe(slow);
  };
  fc.assert(fc.property(colonies, fc.nat(), check), effort(200));
  for (const { name } of BUILT_IN) {
    check({ width: 90, height: 70, chips: 3000, termites: 5000, predators: 20, rule: name }, 1);
  }
});
