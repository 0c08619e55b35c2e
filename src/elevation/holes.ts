import { InputError } from '../core/errors.ts';
import { withCommas } from '../core/text/numbers.ts';
import { MAX_HEIGHT } from './grid.ts';

/** The marks for a missing cell that programs write without declaring them. */
const USUAL_MARKS = [-9999, -32767, -32768, -99999, -999999];

/** A sea floor can be at -9999. It is a mark only if the rest of the ground is this far above. */
const CLEARANCE = 100;

/** Beyond this, a value is a float's extreme: another usual mark, spelt in many ways. */
const EXTREME = 1e30;

/** A declared mark may have passed through single precision on its way into the cells. */
export function removeMark(heights: Float64Array, mark: number): void {
  const single = Math.fround(mark);
  for (let index = 0; index < heights.length; index++) {
    if (heights[index] === mark || heights[index] === single) heights[index] = NaN;
  }
}

/**
 * Turns undeclared marks into holes, refuses what cannot be ground, and converts the rest from a
 * unit of so many `metres`. Returns notes.
 */
export function settleHoles(heights: Float64Array, columns: number, metres = 1): string[] {
  const marks = new Map<number, number>();
  let lowest = Infinity;
  for (let index = 0; index < heights.length; index++) {
    const height = heights[index];
    if (Math.abs(height) > EXTREME) heights[index] = NaN;
    else if (Math.abs(height * metres) > MAX_HEIGHT) {
      throw new InputError(
        `row ${Math.floor(index / columns)}, column ${index % columns} has the height ${height}; ` +
          `expected at most ${withCommas(MAX_HEIGHT)} m either side of 0`,
      );
    } else if (height <= USUAL_MARKS[0] && USUAL_MARKS.includes(height)) {
      marks.set(height, (marks.get(height) ?? 0) + 1);
    } else if (height < lowest) lowest = height;
  }
  if (lowest === Infinity) throw new InputError('every cell of the grid is missing');

  const found = [...marks].filter(([mark]) => mark + CLEARANCE < lowest);
  for (const [mark] of found) removeMark(heights, mark);
  // Adding 0 keeps a depth of 0 from becoming a height of -0.
  if (metres !== 1) heights.forEach((height, index) => (heights[index] = height * metres + 0));
  return found.map(
    ([mark, count]) =>
      `The value ${mark} was taken to mean a missing cell (${withCommas(count)} of them).`,
  );
}
