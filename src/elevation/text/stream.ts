import { withCommas } from '../../core/numbers.ts';
import type { Interview } from '../interview.ts';
import { sizeText } from '../source.ts';
import type { Lines } from './lines.ts';

/** Fewer lines than this say too little of how a file is laid out. */
const TELLING_LINES = 20;

/** For each length of line: how many lines have it, and the first of them. */
type Lengths = Map<number, { count: number; line: number }>;

function checkLines(lines: Lines, lengths: Lengths, rows: number, columns: number): void {
  const all = [...lengths];
  const lineCount = all.reduce((sum, [, { count }]) => sum + count, 0);
  const fullLines = lengths.get(columns)?.count ?? 0;
  const odd = all.find(([length]) => length !== columns);
  if (odd && fullLines >= lineCount / 2 && Math.abs(lineCount - rows) <= 1) {
    const total = all.reduce((sum, [length, { count }]) => sum + length * count, 0);
    // Rows may be wrapped anywhere, but not so that most lines are rows and the rest make up for it.
    if (total !== rows * columns || (lineCount === rows && fullLines > lineCount / 2)) {
      lines.fail(`expected a row of ${columns} heights, found ${odd[0]}`, odd[1].line);
    }
  }
  const across = lengths.get(rows);
  if (rows !== columns && rows > TELLING_LINES && across?.count === columns) {
    lines.fail(
      `found ${columns} rows of ${rows} heights, but the header says ${rows} rows of ${columns}`,
      across.line,
    );
  }
}

/** Reads heights that run on from the reader's place to the end of the file, wrapped in any way. */
export function readStream(
  lines: Lines,
  rows: number,
  columns: number,
  interview: Interview,
): Float64Array {
  const heights = new Float64Array(rows * columns);
  const lengths: Lengths = new Map();
  let count = 0;
  let lastLine = lines.line;
  do {
    const before = count;
    let gaps = 0;
    while (lines.nextField()) {
      // A spreadsheet pads short lines with separators, so an empty field counts only before a value.
      if (lines.kind === 'empty') gaps++;
      else {
        for (; gaps > 0; gaps--) heights[count++] = NaN;
        heights[count++] = lines.height();
      }
    }
    if (count === before) continue;
    if (before <= heights.length) lastLine = lines.line;
    const seen = lengths.get(count - before);
    if (seen) seen.count++;
    else lengths.set(count - before, { count: 1, line: lines.line });
  } while (lines.nextLine());

  checkLines(lines, lengths, rows, columns);
  if (count !== heights.length) {
    const problem = count < heights.length ? 'the heights end early' : 'there are too many heights';
    lines.fail(
      `${problem}: expected ${sizeText(rows, columns)} = ${withCommas(heights.length)}, found ${withCommas(count)}`,
      lastLine,
    );
  }
  interview.notes.push(...lines.decimals.commaNotes());
  return heights;
}
