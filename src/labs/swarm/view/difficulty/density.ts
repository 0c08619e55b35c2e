import type { Point } from '../../../../store/store.ts';
import { type Size, wrap } from '../../model/geometry/torus.ts';

/** Cells along the field's longer side. */
const CELLS = 160;
/** The standard deviation of each place's blur, in cells. */
const BLUR = 2.5;
const REACH = Math.ceil(3 * BLUR);

export interface Density {
  readonly columns: number;
  readonly rows: number;
  /** Row by row from y = 0, as shares of the highest. */
  readonly shares: Float32Array;
}

/** How thickly the places lie over a field, blurred across its wrapping edges. */
export function densityOf({ width, height }: Size, places: readonly Point[]): Density {
  const cell = Math.max(width, height) / CELLS;
  const [columns, rows] = [width, height].map((size) => Math.max(1, Math.round(size / cell)));
  const sums = new Float32Array(columns * rows);
  const offsets = Array.from({ length: 2 * REACH + 1 }, (_, at) => at - REACH);
  const weights = offsets.map((offset) => Math.exp(-((offset / BLUR) ** 2) / 2));
  const counts = new Uint32Array(sums.length);
  for (const { x, y } of places) {
    counts[Math.floor((y / height) * rows) * columns + Math.floor((x / width) * columns)]++;
  }
  counts.forEach((count, at) => {
    if (count === 0) return;
    const [column, row] = [at % columns, Math.floor(at / columns)];
    offsets.forEach((up, i) => {
      const first = wrap(row + up, rows) * columns;
      offsets.forEach((across, j) => {
        sums[first + wrap(column + across, columns)] += count * weights[i] * weights[j];
      });
    });
  });
  const highest = sums.reduce((most, sum) => Math.max(most, sum), 0) || 1;
  return { columns, rows, shares: sums.map((sum) => sum / highest) };
}
