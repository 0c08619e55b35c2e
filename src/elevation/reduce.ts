import { CROP } from '../core/formats.ts';
import { MAX_RUNNING_CELLS, type Grid, type Layout, scaledCell } from './grid.ts';
import { refuseAnswer, type Interview } from './interview.ts';
import { sizeText } from './source.ts';

/** Over this, rain or a wide flood takes only a few steps a second. */
export const QUICK_CELLS = 1024 * 1024;

function reducedSize({ rows, columns }: Layout, factor: number): [number, number] {
  return [Math.ceil(rows / factor), Math.ceil(columns / factor)];
}

function leastFactor(layout: Layout, cells: number): number {
  for (let factor = 1; ; factor++) {
    const [rows, columns] = reducedSize(layout, factor);
    if (rows * columns <= cells) return factor;
  }
}

/** How many cells along each side to merge into one. A crop is made for its detail, so it is offered whole. */
export function askReduction(layout: Layout, isCrop: boolean, interview: Interview): number {
  const least = leastFactor(layout, MAX_RUNNING_CELLS);
  const quick = leastFactor(layout, QUICK_CELLS);
  if (quick === 1 && !interview.has('reduce')) return 1;

  const size = sizeText(layout.rows, layout.columns);
  const limit = 'the limit of 2048 × 2048 cells in area for a running terrain';
  const factor = interview.number({
    option: 'reduce',
    prompt: `The ${isCrop ? 'crop' : 'grid'} is ${size} cells, ${least > 1 ? `over ${limit}` : 'and may run slowly'}. Reduce it?`,
    choices: [...new Set([least, quick, 2 * quick])].map((choice) => ({
      value: String(choice),
      label: `${choice === 1 ? 'Keep' : 'Reduce to'} ${sizeText(...reducedSize(layout, choice))}`,
    })),
    suggestion: String(isCrop ? least : quick),
    alternative: CROP,
    ...(least === 1 && { fallback: '1' }),
  });
  const most = Math.max(layout.rows, layout.columns);
  if (!Number.isInteger(factor) || factor < least || factor > most) {
    const reason = least > 1 ? `, to meet ${limit}` : '';
    refuseAnswer('reduce', factor, `a whole number from ${least} to ${most}${reason}`);
  }
  return factor;
}

/** Each new cell is the mean of the known cells that it covers, and a hole only if none is known. */
export function reduced(grid: Grid, factor: number): Grid {
  const [rows, columns] = reducedSize(grid, factor);
  const heights = new Float64Array(rows * columns);
  const counts = new Uint32Array(rows * columns);
  for (let row = 0; row < grid.rows; row++) {
    const targetRow = Math.floor(row / factor) * columns;
    for (let column = 0; column < grid.columns; column++) {
      const height = grid.heights[row * grid.columns + column];
      if (Number.isNaN(height)) continue;
      const target = targetRow + Math.floor(column / factor);
      heights[target] += height;
      counts[target]++;
    }
  }
  // Single precision is finer than any survey, and halves the saved file.
  for (let index = 0; index < heights.length; index++) {
    heights[index] = Math.fround(heights[index] / counts[index]);
  }

  const { cell, corner } = grid;
  const smaller = { ...grid, rows, columns, heights };
  if (!cell) return smaller;
  // The north-west corner stays put, so a last row that is only part covered reaches further south.
  const overhang = (rows * factor - grid.rows) * cell.height;
  return {
    ...smaller,
    cell: { ...cell, ...scaledCell(cell, factor) },
    ...(corner && { corner: { west: corner.west, south: corner.south - overhang } }),
  };
}
