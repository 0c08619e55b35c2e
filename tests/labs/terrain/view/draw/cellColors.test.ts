import fc from 'fast-check';
import { expect, it } from 'vitest';
import { copyWorld } from '../../../../support/worlds.ts';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';
import { CellColors } from '../../../../../src/labs/terrain/view/draw/cellColors.ts';
import { holds, set, stepped, strokes, worldOf } from '../../support.ts';

function painted(world) {
  const colors = new CellColors(world.land.grid, true);
  colors.update(world);
  return colors;
}

it('repainting only what changed gives the picture that painting afresh does', () => {
  const kinds = fc.constantFrom('water', 'fire', 'lava', 'wildfire');
  const place = fc.tuple(fc.nat(43), fc.nat(49));
  const fuels = fc
    .record({ cells: fc.tuple(place, place), fuel: fc.constantFrom(0, 0.4, 1, 2.5) })
    .map((stroke) => ({ type: 'fuel', radius: 2, ...stroke }));
  const moves = fc.oneof(
    fc.record({ steps: fc.nat(15) }),
    fc.record({ stroke: strokes }),
    fc.record({ stroke: fuels }),
    fc.record({ flow: fc.record({ kind: kinds, row: fc.nat(43), column: fc.nat(49) }) }),
    fc.constantFrom({ remove: true }, { rewind: true }),
  );
  holds(
    fc.property(fc.array(moves, { minLength: 15, maxLength: 15 }), (list) => {
      const flows = [{ kind: 'fire', row: 20, column: 30 }];
      const start = worldOf({ elevation: { rows: 44, columns: 50 }, flows });
      const fromStart = () => copyWorld(terrain, start, { seed: 1, assets: {} });
      let world = fromStart();
      const colors = painted(world);
      const shown = colors.pixels.slice();
      for (const { steps = 0, stroke, flow, remove, rewind } of list) {
        if (rewind) world = fromStart();
        if (stroke) terrain.actions.apply(world, stroke);
        if (flow) set(world, { 'flows.-': flow });
        if (remove && world.flows.length > 0) set(world, { 'flows.0': null });
        const region = colors.update(stepped(world, steps));
        for (let row = 0; row < (region?.rows ?? 0); row++) {
          const first = (region.row + row) * 50 + region.column;
          shown.set(colors.pixels.subarray(first, first + region.columns), first);
        }
        const fresh = painted(world);
        expect(shown.findIndex((color, cell) => color !== fresh.pixels[cell])).toBe(-1);
        expect(colors.glow.findIndex((glow, cell) => glow !== fresh.glow[cell])).toBe(-1);
      }
    }),
    40,
  );
});

it('a fire that has stopped is not repainted', () => {
  const flows = [{ kind: 'fire', row: 20, column: 30 }];
  const world = stepped(worldOf({ elevation: { rows: 44, columns: 50 }, flows }), 200);
  expect(painted(world).update(stepped(world, 1))).toBeUndefined();
});

it('a film of water does not show, a flood does, and a hole is clear', () => {
  const under = (initialDepth) => {
    const flows = [{ kind: 'water', row: 0, column: 0, initialDepth }];
    return [...painted(worldOf({ elevation: [[5, null]], flows })).pixels];
  };
  expect(under(0.005)).toEqual(under(0));
  const [flooded, hole] = under(1);
  expect((flooded >> 16) & 255).toBeGreaterThan(3 * (flooded & 255));
  expect(hole).toBe(0);
});
