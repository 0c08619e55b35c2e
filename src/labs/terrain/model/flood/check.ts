import { InputError } from '../../../../core/errors.ts';
import { rounded } from '../../../../core/text/numbers.ts';
import type { CellSize } from '../../../../elevation/grid.ts';
import { stableSeconds } from './physics.ts';
import type { FloodSettings } from './settings.ts';

/** The most that a step may need even on dry land. A step cannot be interrupted. */
const MOST_SUB_STEPS = 20_000;

/** Refuses an entry of `flows`, at `path`, that cannot run as it stands. */
export function checkFlood(
  path: string,
  flood: FloodSettings,
  cell: CellSize,
  seconds: number,
): void {
  const { row, column, inflow } = flood;
  if ((row === undefined) !== (column === undefined) || (inflow > 0 && row === undefined)) {
    throw new InputError(`${path}: a river needs both a row and a column`);
  }
  const longest = MOST_SUB_STEPS * stableSeconds(cell, 0);
  if (seconds > longest) {
    throw new InputError(
      `secondsPerStep: the limit for a flood on cells of this size is ${rounded(Math.floor(longest * 10) / 10)}`,
    );
  }
}
