import { failAt, type Line } from '../../core/lines.ts';
import { withCommas } from '../../core/numbers.ts';
import { sizeText } from '../source.ts';
import { EMPTY, type Reader } from './fields.ts';

/** Up to this many lines say too little of how a file is laid out. */
const FEW_LINES = 20;

/** Reads heights, however wrapped. `size` is the rows, the columns and any numbers to skip. */
export function readStream(lines: Iterable<Line>, read: Reader, size: number[]): Float64Array {
  const [rows, columns, skip = 0] = size;
  const heights = new Float64Array(rows * columns);
  let [count, last, lineCount, fullLines, crossLines] = [-skip, 1, 0, 0, 0];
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
