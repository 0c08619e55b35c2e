import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { copyWorld } from '../../../../support/worlds.ts';
import { hashWorld } from '../../../../../src/core/state/worlds.ts';
import { createTerrainLab, terrain } from '../../../../../src/labs/terrain/model/index.ts';
import { BUILT_IN } from '../../../../../src/labs/terrain/model/rules/index.ts';
import { holds, smallLands, strokes, worldOf } from '../../support.ts';

const without = (...shortcuts) =>
  createTerrainLab(
    BUILT_IN.map((rule) => ({
      ...rule,
      ...Object.fromEntries(shortcuts.map((name) => [name, undefined])),
    })),
  );

describe.each([
  ['without the tuned loops', without('tuned')],
  ['with a turn for every cell', without('tuned', 'skips')],
])('the rules as they are written, %s', (_, plain) => {
  it('give the same hashes among holes, lava, brushes and restores', () => {
    const turn = fc.record({
      steps: fc.nat(4),
      stroke: fc.option(strokes),
      restores: fc.boolean(),
    });
    const turns = fc.array(turn, { minLength: 8, maxLength: 8 });
    const rates = fc.constantFrom(0.13, 0.5, 1);
    holds(
      fc.property(smallLands, rates, turns, ({ elevation, source }, rate, list) => {
        const flows = [{ kind: 'water', rate }, { kind: 'fire' }, { kind: 'lava', cooling: 0.2 }];
        const params = { elevation, flows: flows.map((flow) => ({ ...flow, ...source })) };
        const hashesIn = (lab) => {
          let world = worldOf(params, 1, lab);
          return list.map(({ steps, stroke, restores }) => {
            if (stroke) lab.actions.apply(world, stroke);
            if (restores) world = copyWorld(lab, world, { seed: 1, assets: {} });
            lab.step(world, steps);
            return hashWorld(lab, world);
          });
        };
        expect(hashesIn(plain)).toEqual(hashesIn(terrain));
      }),
    );
  });

  it('give the same hash for Disaster', () => {
    const [ours, theirs] = [plain, terrain].map((lab) => {
      const world = worldOf({}, 1, lab);
      lab.step(world, 4);
      return hashWorld(lab, world);
    });
    expect(ours).toBe(theirs);
  });
});

it.each([
  [4, 0],
  [5, 1],
])('on land %i cells square, the tuned loop runs %i times a step', (side, calls) => {
  const tuned = vi.fn<() => void>();
  const lab = createTerrainLab([{ ...BUILT_IN[0], tuned }]);
  const elevation = Array(side).fill(Array(side).fill(0));
  lab.step(worldOf({ elevation, flows: [{ kind: 'water', row: 1, column: 1 }] }, 1, lab));
  expect(tuned).toHaveBeenCalledTimes(calls);
});
