// Land that was clipped or reprojected ends in missing cells, short of its grid's border.
import { oncePer } from '../../../../core/oncePer.ts';
import type { Params } from '../../../../core/lab.ts';
import { childOf, isList } from '../../../../core/params/paths.ts';
import type { Grid } from '../../../../elevation/grid.ts';

/**
 * For each row, the columns where the land ends: those on the grid's border, and those that touch
 * a hole which is joined to the border.
 */
export const edgeColumns = oncePer(({ rows, columns, heights }: Grid): number[][] => {
  const [OUTSIDE, EDGE] = [1, 2];
  const marks = new Uint8Array(heights.length);
  const pending: number[] = [];
  function reach(row: number, column: number): void {
    const cell = row * columns + column;
    if (row < 0 || row >= rows || column < 0 || column >= columns || marks[cell]) return;
    marks[cell] = Number.isNaN(heights[cell]) ? OUTSIDE : EDGE;
    if (marks[cell] === OUTSIDE) pending.push(cell);
  }
  for (let row = 0; row < rows; row++) {
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(1, columns - 1);
    for (let column = 0; column < columns; column += stride) reach(row, column);
  }
  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) reach(row + down, column + across);
    }
  }
  return Array.from({ length: rows }, (_, row) => {
    const edge: number[] = [];
    for (let column = 0; column < columns; column++) {
      if (marks[row * columns + column] === EDGE) edge.push(column);
    }
    return edge;
  });
});

/** As `edgeColumns` for land whose holes are all walls. */
export function borderColumns({ rows, columns }: Grid): readonly (readonly number[])[] {
  const whole = Array.from({ length: columns }, (_, column) => column);
  const sides = [...new Set([0, columns - 1])];
  return Array.from({ length: rows }, (_, row) => (row === 0 || row === rows - 1 ? whole : sides));
}

/**
 * In format 1 every hole was a wall, and a list of heights saved then must run as it did. Saving
 * gives each flow an `id`, which tells a saved file from one written by hand.
 */
export function keepWalls(params: Params): Params {
  const { elevation, flows } = params;
  const hasHoles = isList(elevation) && elevation.flat().includes(null);
  const wasSaved = isList(flows) && flows.every((flow) => childOf(flow, 'id') !== undefined);
  return hasHoles && wasSaved ? { margin: 'wall', ...params } : params;
}
