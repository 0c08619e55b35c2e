import { smoothNoise, whiteNoise } from '../land/noise.ts';

/** Land while it is being made. Heights run from about 0 to 1. */
export interface Relief {
  readonly rows: number;
  readonly columns: number;
  readonly heights: Float32Array;
  /** The heights that it rises toward. Ridges come near them, and valleys stay far below. */
  readonly summits: Float32Array;
}

/** What one generator says; erosion does the rest. `x` runs east and `y` south, from -1 to 1. */
export interface Landform {
  /** The broad shape, from about 0 to 1. Rivers end at the edges, and wherever it is below 0. */
  shape(x: number, y: number, seed: number): number;
  /** How deeply rivers cut, where 1 is usual. */
  readonly erosion: number;
  /** Whether it stays round on oblong land: `x` and `y` then reach 1 at the nearer edges. */
  readonly round?: boolean;
  /** Whether rivers may leave by the east edge alone. */
  readonly drainsEast?: boolean;
  /** The last touch, after erosion. */
  readonly finish?: (height: number, x: number, y: number) => number;
  /** Metres at height 0, and for each unit of height on land of the usual size. */
  readonly base: number;
  readonly rise: number;
  readonly seaLevel?: number;
}

/** Fine cells from one bend of the warp to the next, and how far it reaches in coarse cells. */
const BEND = 9;
const WARP = 1.1;

/**
 * The same land on a grid of about twice the resolution. It is warped a little on the way, so that
 * valleys which followed the coarse grid's rows and diagonals come to wind.
 */
export function refine(coarse: Relief, rows: number, columns: number, seed: number): Relief {
  const heights = new Float32Array(rows * columns);
  const summits = new Float32Array(rows * columns);
  const perRow = (coarse.rows - 1) / (rows - 1);
  const perColumn = (coarse.columns - 1) / (columns - 1);
  const warp = Float32Array.from(
    { length: 4 * (rows + columns) },
    (_, at) => WARP * smoothNoise(at / (3 * BEND), 0, seed),
  );
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const y = Math.max(0, row * perRow + warp[3 * column + rows - row]);
      const x = Math.max(0, column * perColumn + warp[3 * (row + columns) + column]);
      // Past the south and east edges the last slope carries on, which keeps the way out open.
      const top = Math.min(y | 0, coarse.rows - 2);
      const left = Math.min(x | 0, coarse.columns - 2);
      const corner = top * coarse.columns + left;
      heights[cell] = between(coarse.heights, corner, coarse.columns, x - left, y - top);
      summits[cell] = between(coarse.summits, corner, coarse.columns, x - left, y - top);
    }
  }
  return { rows, columns, heights, summits };
}

function between(
  values: Float32Array,
  corner: number,
  columns: number,
  across: number,
  down: number,
): number {
  const below = corner + columns;
  const upper = values[corner] + (values[corner + 1] - values[corner]) * across;
  const lower = values[below] + (values[below + 1] - values[below]) * across;
  return upper + (lower - upper) * down;
}

/**
 * Blends each inner cell with its neighbours, which rounds off the grid's steps. Then it adds bumps,
 * larger on high ground, from which the next round of erosion makes new gullies.
 */
export function weather(
  { rows, columns, heights, summits }: Relief,
  bumps: number,
  seed: number,
): void {
  const before = heights.slice();
  for (let row = 1; row < rows - 1; row++) {
    for (let column = 1, cell = row * columns + 1; column < columns - 1; column++, cell++) {
      const around =
        before[cell - 1] + before[cell + 1] + before[cell - columns] + before[cell + columns];
      const ruggedness = Math.min(1, 0.12 + 1.6 * Math.abs(summits[cell]));
      heights[cell] =
        before[cell] / 2 + around / 8 + bumps * ruggedness * whiteNoise(column, row, seed);
    }
  }
}
