import { InputError } from '../core/errors.ts';
import { withCommas } from '../core/numbers.ts';
import type { Layout } from './grid.ts';

const MAX_FILE_SIDE = 4096;
export const MAX_FILE_CELLS = MAX_FILE_SIDE * MAX_FILE_SIDE;

/** An opened file. Its heights come on request, so that questions need not wait for them. */
export interface Source extends Layout {
  /** Row by row from the north-west corner, with NaN where the file marks a cell as missing. */
  readHeights(): Float64Array;
  /** Only where the file says. */
  readonly heightUnit?: 'metre' | 'foot';
}

export function sizeText(rows: number, columns: number): string {
  return `${withCommas(rows)} × ${withCommas(columns)}`;
}

export function refuseOverLimit(found: string): never {
  throw new InputError(
    `${found}, over the limit of ${MAX_FILE_SIDE} × ${MAX_FILE_SIDE} cells in area for an elevation file`,
  );
}

/** Every format calls this with what its header claims, before it allocates anything. */
export function checkSize(rows: number, columns: number): void {
  if (![rows, columns].every((side) => Number.isInteger(side) && side >= 1)) {
    throw new InputError(
      `the grid has ${rows} rows and ${columns} columns; expected whole numbers from 1 up`,
    );
  }
  if (rows * columns > MAX_FILE_CELLS) refuseOverLimit(`the grid is ${sizeText(rows, columns)}`);
}
