// A survey gives a lake as its surface: ground that is exactly level, with a shore that rises from it.
import type { Grid } from '../../../../elevation/grid.ts';
import { oncePer } from '../../../../core/oncePer.ts';
import { forEachBeside } from '../flood/sides.ts';
import { Layer } from './layer.ts';
import { cellSizeOf } from './stencil.ts';

/** A smaller flat may come of rounding the heights. The area is in square metres. */
const LEAST = { cells: 25, area: 50_000 };
/** The rest of a lake's shore is its outlet or its dam. A terrace of rounded heights has about half. */
const LEAST_RISING_SHORE = 0.8;
/**
 * On land with no place on the globe, a flat is a plain if more than this share of its outline is
 * the map's border.
 */
const MOST_BORDER = 0.2;

function isOnGlobe({ system, cell }: Grid): boolean {
  return system !== undefined || cell?.unit === 'degree' || cell?.unit === 'web-mercator';
}

/** 1 in every cell of a lake. Undefined if there is none. */
export const lakesOf = oncePer((grid: Grid): { readonly layer?: Layer } => {
  const { rows, columns, heights, seaLevel = -Infinity } = grid;
  const { width, height } = cellSizeOf(grid);
  const fewest = Math.max(LEAST.cells, LEAST.area / (width * height));
  const seen = new Uint8Array(heights.length);
  const flat = new Int32Array(heights.length);
  let layer: Layer | undefined;
  let [size, level, rising, falling, sides] = [0, 0, 0, 0, 0];
  function look(near: number): void {
    sides++;
    if (heights[near] > level) rising++;
    else if (heights[near] < level) falling++;
    else if (heights[near] === level && !seen[near]) {
      seen[near] = 1;
      flat[size++] = near;
    }
  }
  for (let start = 0; start < rows * columns; start++) {
    if (seen[start] || !(heights[start] >= seaLevel)) continue;
    level = heights[start];
    seen[start] = size = 1;
    flat[0] = start;
    rising = falling = sides = 0;
    for (let at = 0; at < size; at++) forEachBeside(grid, flat[at], look);
    const [shore, border] = [rising + falling, 4 * size - sides];
    if (size < fewest || shore === 0 || rising < LEAST_RISING_SHORE * shore) continue;
    if (border > MOST_BORDER * (border + shore) && !isOnGlobe(grid)) continue;
    layer ??= new Layer(grid);
    for (const cell of flat.subarray(0, size)) layer.set(cell, 1);
  }
  return { layer };
});
