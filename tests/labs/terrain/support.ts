import fc from 'fast-check';
import { applySettings } from '../../../src/core/params.ts';
import { validate } from '../../../src/core/validate.ts';
import { adopt } from '../../../src/labs/terrain/model/files.ts';
import { terrain } from '../../../src/labs/terrain/model/index.ts';

export function worldOf(params, seed = 1) {
  const origin = { params: validate(terrain.params, params), seed, assets: {} };
  terrain.check(origin);
  return terrain.create(origin);
}

/** A world on imported heights, given by a formula. */
export function worldOn({ rows, columns, heightAt, cell }, flows, seed = 1) {
  const heights = Float64Array.from({ length: rows * columns }, (_, at) =>
    heightAt(Math.floor(at / columns), at % columns),
  );
  const current = validate(terrain.params, { flows });
  const { params, assets } = adopt({ rows, columns, heights, cell }, 'Test', current);
  return terrain.create({ params, seed, assets });
}

export function stepped(world, count) {
  terrain.step(world, count);
  return world;
}

export function set(world, settings) {
  terrain.setParams(world, applySettings(terrain, world.params, settings));
}

export function amounts(world, flow = 0) {
  return world.flows[flow].layer.values;
}

export function checksum(values) {
  return values.reduce((sum, amount, cell) => sum + amount * ((cell % 1009) + 1), 0);
}

/** Small, bumpy land with ties and holes, and a cell on it for a source. */
export const smallLands = fc
  .record({ rows: fc.integer({ min: 1, max: 12 }), columns: fc.integer({ min: 1, max: 12 }) })
  .chain(({ rows, columns }) =>
    fc.record({
      row: fc.nat(rows - 1),
      column: fc.nat(columns - 1),
      elevation: fc.array(
        fc.array(fc.option(fc.nat(6), { freq: 10 }), { minLength: columns, maxLength: columns }),
        { minLength: rows, maxLength: rows },
      ),
    }),
  )
  .map(({ row, column, elevation }) => ({
    source: { row, column },
    elevation: elevation.with(row, elevation[row].with(column, elevation[row][column] ?? 2)),
  }));

export const strokes = fc.record({
  type: fc.constantFrom('raise', 'level'),
  cells: fc.array(fc.tuple(fc.nat(13), fc.nat(13)), { maxLength: 3 }),
  radius: fc.constantFrom(0.5, 1.5, 4),
  height: fc.integer({ min: -8, max: 8 }),
});

export function holds(property: fc.IProperty<unknown[]>, numRuns = 150) {
  fc.assert(property, { seed: 1, numRuns });
}
