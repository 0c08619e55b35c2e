// The floods that the benchmark times. The tests check the first against Landlab.
import { validate } from '../../../../../src/core/params/validate.ts';
import { adopt } from '../../../../../src/labs/terrain/model/files.ts';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';

/** A world on imported heights, given by a formula, with cells of `cell` metres or `{ width, height }`. */
export function floodOn({ rows, columns, heightAt, cell }, floods, others = {}) {
  const heights = Float64Array.from({ length: rows * columns }, (_, at) =>
    heightAt(Math.floor(at / columns), at % columns),
  );
  const size = typeof cell === 'number' ? { width: cell, height: cell } : cell;
  const grid = { rows, columns, heights, cell: size, heightUnit: 'metre' };
  const { params, assets } = adopt(grid, 'Test', validate(terrain.params, { flows: [] }));
  const flows = floods.map((flood) => ({ kind: 'flood', ...flood }));
  const origin = {
    params: validate(terrain.params, { ...params, flows, ...others }),
    seed: 1,
    assets,
  };
  terrain.check(origin);
  return terrain.create(origin);
}

export const rolling = (row, column) =>
  0.02 * column + 0.3 * Math.sin(row / 20) * Math.cos(column / 17);

/** Half a metre of water on rolling ground that falls to the west, walled on all sides. */
export const WET = { initialDepth: 0.5, roughness: 0.03, edges: 'closed' };

/** Metres after 300 s, from the OverlandFlow of Landlab 2.10.1: `[row, column, depth]`. */
export const LANDLAB_DEPTHS = [
  [100, 100, 0.7416],
  [256, 256, 0.5676],
  [400, 300, 0.2521],
];

const basin = (side) => ({ rows: side, columns: side, cell: 10, heightAt: rolling });
const steps = { secondsPerStep: 60 };

/** Each is run for five steps. */
export const FLOODS = {
  'flood-wet': () => floodOn(basin(512), [WET], steps),
  'flood-river': () =>
    floodOn(basin(512), [{ row: 256, column: 256, inflow: 20, edges: 'closed' }], steps),
  'flood-river-wide': () =>
    floodOn(basin(2048), [{ row: 256, column: 256, inflow: 20, edges: 'closed' }], steps),
  'flood-dry': () => floodOn(basin(512), [{}], steps),
};
