import { InputError } from '../core/errors.ts';
import { withCommas } from '../core/text/numbers.ts';
import type { Layout } from './grid.ts';
import type { LengthUnit } from './lengthUnits.ts';
import type { Description } from './place/description.ts';

const MAX_FILE_SIDE = 4096;
export const MAX_FILE_CELLS = MAX_FILE_SIDE * MAX_FILE_SIDE;

/**
 * What a format's reader found in a file. Whatever the file does not say is left out, never
 * guessed: `readGrid` looks for it in the companion files, and asks where it is still in doubt.
 */
export interface Source extends Pick<
  Layout,
  'rows' | 'columns' | 'cell' | 'corner' | 'heightUnit'
> {
  /** The numbers count down from sea level. */
  readonly areDepths?: boolean;
  /** A unit that a title or a comment mentions, which may or may not be that of the heights. */
  readonly mentionedUnit?: LengthUnit;
  /** What a GeoTIFF says, which may be more than `cell`, `corner` and `heightUnit` can. */
  readonly description?: Description;
  /** Its heights are no longer the stored numbers, so what GDAL's notes say of those does not apply. */
  readonly decoded?: boolean;
  /** For a picture, whose dialog opens anyway and may as well take a cell size. */
  readonly offerCellSize?: boolean;
  /**
   * The file's own numbers, row by row from the north-west corner, with NaN where it marks a cell
   * as missing. It is called once, even while questions are open, since they show a preview.
   */
  readHeights(): Float64Array;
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
