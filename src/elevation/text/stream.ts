import { failAt, type Line } from '../../core/text/lines.ts';
import { withCommas } from '../../core/text/numbers.ts';
import type { Size } from '../place/transform.ts';
import { sizeText } from '../source.ts';
import { EMPTY, type Reader } from './fields.ts';

/** Up to this many lines say too little of how a file is laid out. */
const FEW_LINES = 20;

/** Reads heights, however their lines are wrapped. The first `skip` numbers are not heights. */
export function readStream(
  lines: Iterable<Line>,
  read: Reader,
  { rows, columns }: Size,
  skip = 0,
): Float64Array {
  const heights = new Float64Array(rows * columns);
  let [count, last] = [-skip, 1];
  // Lines with heights on them; those as long as a row; and those as long as a column.
  let [lineCount, fullLines, crossLines] = [0, 0, 0];
  let odd: { number: number; length: number } | undefined;
  for (const line of lines) {
    const values = read(line);
    // A spreadsheet pads short lines with separators.
    while (values.at(-1) === EMPTY) values.pop();
    const before = Math.max(count, 0);
    for (const value of values) heights[count++] = value === EMPTY ? NaN : value;
    const length = count - before;
    if (values.length > 0 && before <= heights.length) last = line.number;
    if (length <= 0) continue;
    lineCount++;
    if (length === rows) crossLines++;
    if (length === columns) fullLines++;
    else odd ??= { number: line.number, length };
  }

  const isWhole = count === heights.length;
  // Where most lines are rows, any other line is at fault, even if another makes up for it.
  const isByRows = isWhole
    ? lineCount === rows && 2 * fullLines > lineCount
    : Math.abs(lineCount - rows) <= 1 && 2 * fullLines >= lineCount;
  if (odd && isByRows) failAt(odd, `expected a row of ${columns} heights, found ${odd.length}`);
  if (odd && rows > FEW_LINES && crossLines === columns) {
    failAt(
      odd,
      `found ${columns} rows of ${rows} heights, but the header says ${rows} rows of ${columns}`,
    );
  }
  if (isWhole) return heights;
  const problem = count < heights.length ? 'the heights end early' : 'there are too many heights';
  const expected = `${sizeText(rows, columns)} = ${withCommas(heights.length)}`;
  return failAt({ number: last }, `${problem}: expected ${expected}, found ${withCommas(count)}`);
}
