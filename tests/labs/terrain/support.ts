import fc from 'fast-check';
import { numberField } from '../../../src/core/params/fields.ts';
import { applySettings } from '../../../src/core/params/params.ts';
import { validate } from '../../../src/core/params/validate.ts';
import { adopt } from '../../../src/labs/terrain/model/files.ts';
import { sourceFields } from '../../../src/labs/terrain/model/flows/settings.ts';
import { createTerrainLab, terrain } from '../../../src/labs/terrain/model/index.ts';
import { BUILT_IN } from '../../../src/labs/terrain/model/rules/index.ts';
import { effort } from '../../support/effort.ts';

export function worldOf(params, seed = 1, lab = terrain) {
  const origin = { params: validate(lab.params, params), seed, assets: {} };
  lab.check(origin);
  return lab.create(origin);
}

export const labWith = (rule) => createTerrainLab([...BUILT_IN, rule]);

/** A rule that is not built in: earth breaks off at the source and slides to the lowest neighbour. */
export const LANDSLIDE = {
  beforeStep({ source, settings }) {
    source.height -= settings.bite;
    source.amount += settings.bite;
  },
  step(cell) {
    const lowest = cell.neighbors().reduce((low, near) => (near.height < low.height ? near : low));
    if (lowest.height >= cell.height) return;
    lowest.amount += cell.amount;
    cell.amount = 0;
  },
  kind: 'landslide',
  label: 'Landslide',
  help: 'Slides downhill.',
  medium: 'lava',
  color: '#996633',
  metrics: ['lavaHeld'],
  fields: {
    ...sourceFields,
    bite: numberField({
      label: 'Bite',
      help: 'The depth that breaks off on each step.',
      min: 0,
      max: 10,
      slider: { min: 0, max: 10, step: 1 },
    }).default(2),
  },
};

/** A world on imported heights, given by a formula. */
export function worldOn({ rows, columns, heightAt, cell }, flows, seed = 1, others = {}) {
  const heights = Float64Array.from({ length: rows * columns }, (_, at) =>
    heightAt(Math.floor(at / columns), at % columns),
  );
  const current = validate(terrain.params, { flows });
  const { params, assets } = adopt({ rows, columns, heights, cell }, 'Test', current);
  return terrain.create({ params: { ...params, ...others }, seed, assets });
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

/** The cells of a layer that are not zero. */
export function cellsOf(layer) {
  return [...(layer?.values.keys() ?? [])].filter((cell) => layer.values[cell] !== 0);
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
  fc.assert(property, effort(numRuns));
}
