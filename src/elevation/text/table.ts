import { failAt, type Line } from '../../core/text/lines.ts';
import { MAX_FILE_CELLS, refuseOverLimit } from '../source.ts';
import { EMPTY, type Reader } from './fields.ts';

/** Lines of equal length, before it is known whether they are points or rows of heights. */
export interface Table {
  /** Each row's line in the file. */
  readonly lines: readonly number[];
  readonly width: number;
  /** The places of the rows and columns that have anything in them. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly at: (row: number, column: number) => number;
}

/** Points have up to this many fields each. Wider lines are rows of heights, with one label. */
export const MOST_POINT_FIELDS = 7;

export function readTable(body: Iterable<Line>, width: number, read: Reader): Table {
  const expected = `expected a row of ${width} values`;
  const cellsInRow = width > MOST_POINT_FIELDS ? width - 2 : 1;
  const [lines, rows]: number[][] = [[], []];
  const filled = new Uint8Array(width);
  let values = new Float64Array(16 * width);
  for (const line of body) {
    const row = read(line);
    const isEmpty = row[0] === EMPTY ? row.every((value) => value === EMPTY) : row.length === 0;
    if (isEmpty && row.length !== width) continue;
    if (row.length !== width) failAt(line, `${expected}, found ${row.length}`);
    if (lines.length * cellsInRow > MAX_FILE_CELLS) {
      refuseOverLimit(`the table has over ${lines.length} lines of ${width} values`);
    }
    if (lines.length * width === values.length) {
      const full = values;
      values = new Float64Array(2 * full.length);
      values.set(full);
    }
    for (let column = 0; column < width; column++) {
      values[lines.length * width + column] = row[column];
      if (row[column] !== EMPTY) filled[column] = 1;
    }
    if (!isEmpty) rows.push(lines.length);
    lines.push(line.number);
  }
  const columns = [...filled.keys()].filter((column) => filled[column]);
  return { lines, width, rows, columns, at: (row, column) => values[row * width + column] };
}
