import { loadFloodView } from '../../../../../src/labs/terrain/view/flood/load.ts';
import { goTo, openFresh } from '../../../../store/support.ts';

await loadFloodView();

export const [ROWS, COLUMNS, FLOOR] = [31, 60, 15];
export const RIVER = { kind: 'flood', row: FLOOR, column: 5, inflow: 20 };

/** A V-shaped valley of 10 m cells. It falls east by 0.3 m a cell, and its sides rise by 2 m. */
export const groundAt = (row, column) => 100 + 2 * Math.abs(row - FLOOR) - 0.3 * column;

export function openValley({ tick = 0, panes = [{}], ...params } = {}) {
  const elevation = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (__, column) => groundAt(row, column)),
  );
  openFresh({
    lab: 'terrain',
    params: { elevation, cellSize: 10, secondsPerStep: 30, flows: [RIVER], ...params },
    panes,
  });
  goTo(tick);
}
