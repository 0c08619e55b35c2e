import type { Grid } from '../elevation/grid.ts';

/** The terrain assignment's two flows, and the size of the land that it puts them on. */
export const DISASTER = [
  { kind: 'fire', row: 200, column: 400, amount: 1 },
  { kind: 'water', row: 300, column: 20, amount: 10 },
];
const [ROWS, COLUMNS] = [450, 600];

/** Disaster on any land: each source at the same spot of the map, or the nearest that is dry ground. */
export function disasterOn({
  rows,
  columns,
  heights,
  seaLevel = -Infinity,
}: Grid): typeof DISASTER {
  return DISASTER.map((flow) => {
    const wanted = {
      row: Math.floor(((flow.row + 0.5) * rows) / ROWS),
      column: Math.floor(((flow.column + 0.5) * columns) / COLUMNS),
    };
    let best = { ...flow, ...wanted };
    let least = Infinity;
    // More than any squared distance. A source on the border spreads nothing, and one at sea is lost.
    const far = (rows + columns) * (rows + columns);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const height = heights[row * columns + column];
        if (Number.isNaN(height)) continue;
        const isInner = row > 0 && row < rows - 1 && column > 0 && column < columns - 1;
        const down = row - wanted.row;
        const across = column - wanted.column;
        const cost = down * down + across * across + (isInner && height >= seaLevel ? 0 : far);
        if (cost < least) [best, least] = [{ ...flow, row, column }, cost];
      }
    }
    return best;
  });
}
