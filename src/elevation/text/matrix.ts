import { InputError } from '../../core/errors.ts';
import type { Interview } from '../interview.ts';
import { checkSize, type Source } from '../source.ts';
import { evenlySpaced, hasLabelRow, type Table } from './table.ts';

const LABELS = {
  none: 'None: every number is a height',
  row: 'The first row',
  column: 'The first column',
  both: 'The first row and the first column',
};
type Labels = keyof typeof LABELS;

const INDEX_NAME = /^(?:|unnamed.*|index|idx?|i|rows?|y|lat.*|north.*|.*[\\/].*)$/;

/** A shorter run of 0, 1, 2 can well be heights, so the terminal does not presume. */
const TELLING_RUN = 5;

/** Whether the values count up by one from 0 or 1, as the default labels of pandas and R do. */
function counts(values: Float64Array, start: number, stride: number, count: number): boolean {
  if (count < 3 || (values[start] !== 0 && values[start] !== 1)) return false;
  for (let index = 0; index < count; index++) {
    if (values[start + index * stride] !== values[start] + index) return false;
  }
  return true;
}

function labelsOf(table: Table, interview: Interview): Labels {
  const { rows, columns, values, names } = table;
  if (!interview.has('labels')) {
    if (hasLabelRow(table)) return 'both';
    const namedIndex =
      (names.length === columns && INDEX_NAME.test(names[0])) ||
      (names.length === columns - 1 && names.length > 1 && counts(values, 0, columns, rows));
    if (namedIndex && columns > 1 && evenlySpaced(values, 0, columns, rows)) return 'column';
  }

  // On a made-up ramp the next row or column is as even as the first, and neither is labels.
  const row =
    rows > 1 && counts(values, 0, 1, columns) && !evenlySpaced(values, columns, 1, columns);
  const column =
    columns > 1 && counts(values, 0, columns, rows) && !evenlySpaced(values, 1, columns, rows);
  if (!row && !column && !interview.has('labels')) return 'none';
  const likely = row && column ? 'both' : row ? 'row' : 'column';
  return interview.choice(
    {
      option: 'labels',
      prompt: 'The edge of the table counts up by one. Which numbers are labels, not heights?',
      suggestion: likely,
      ...((row ? columns : rows) < TELLING_RUN && { fallback: 'none' }),
    },
    LABELS,
  );
}

/** Whether the rows' labels are coordinates that rise, as in a pivot table, and no mere numbering. */
function runsNorthward({ values, rows, columns }: Table, top: number): boolean {
  const [first, second] = [values[top * columns], values[(top + 1) * columns]];
  const numbered = first === 0 || first === 1 || second - first === 1;
  return second > first && !numbered && evenlySpaced(values, top * columns, columns, rows - top);
}

/** A table whose lines are rows of heights, north first, with or without labels. */
export function openMatrix(table: Table, interview: Interview): Source {
  if (table.emptyLine !== undefined) {
    throw new InputError(
      `line ${table.emptyLine}: the row is empty; delete it, or write NA in it for a row of holes`,
    );
  }
  const labels = labelsOf(table, interview);
  const top = labels === 'row' || labels === 'both' ? 1 : 0;
  const left = labels === 'column' || labels === 'both' ? 1 : 0;
  const rows = table.rows - top;
  const columns = table.columns - left;
  checkSize(rows, columns);
  const southFirst = left === 1 && runsNorthward(table, top);
  if (southFirst) interview.notes.push("The rows' labels rise, so the last row is taken as north.");
  return {
    rows,
    columns,
    readHeights() {
      const heights = new Float64Array(rows * columns);
      for (let row = 0; row < rows; row++) {
        const start = (row + top) * table.columns + left;
        heights.set(
          table.values.subarray(start, start + columns),
          (southFirst ? rows - 1 - row : row) * columns,
        );
      }
      return heights;
    },
  };
}
