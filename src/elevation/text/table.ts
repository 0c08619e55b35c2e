import type { Interview } from '../interview.ts';
import { MAX_FILE_CELLS, refuseOverLimit } from '../source.ts';
import type { Lines } from './lines.ts';
import { namedColumns } from './xyz.ts';

/** Lines of equal length, before it is known whether they are points or rows of heights. */
export interface Table {
  readonly rows: number;
  readonly columns: number;
  /** Row by row. NaN where a field is empty or missing. */
  readonly values: Float64Array;
  /** The fields of the line of words above the numbers, in lower case. */
  readonly names: readonly string[];
  /** Whether the first field is a word or empty, as where a row and a column of labels meet. */
  readonly cornered: boolean;
  /** The first line between two rows that has separators and nothing else. */
  readonly emptyLine: number | undefined;
  /** Throws for a row, naming its line. */
  fail(row: number, problem: string): never;
}

/** Points have up to this many fields each. Wider lines are rows of heights, with one label. */
const MOST_POINT_FIELDS = 4;

function namesOf(heading: Lines | undefined, { separator }: Lines): string[] {
  if (!heading) return [];
  const line = heading.fork();
  line.separator = separator;
  const names = [];
  while (names.length <= MAX_FILE_CELLS && line.nextField())
    names.push(line.fieldText().toLowerCase());
  return names.at(-1) === '' ? names.slice(0, -1) : names;
}

/** The number of fields on the line, and whether the last of them is empty. */
function shapeOf(line: Lines): { fields: number; trailing: boolean } {
  let fields = 0;
  while (line.nextField()) fields++;
  return { fields, trailing: line.kind === 'empty' };
}

function readRows(start: Lines, heading: Lines | undefined, interview: Interview): Table {
  const counter = start.fork();
  let rows = 1;
  while (counter.nextLine()) rows++;

  // Labels with no corner, as R writes them and as blanks leave them, are one short of the rows.
  const ahead = start.fork();
  const first = shapeOf(ahead);
  const second = ahead.nextLine() ? shapeOf(ahead) : first;
  const third = ahead.nextLine() ? shapeOf(ahead) : first;
  const noCorner = second.fields === first.fields + 1 && third.fields === second.fields;
  const fields = noCorner ? second.fields : first.fields;
  const cells = fields <= MOST_POINT_FIELDS ? rows : (rows - 1) * (fields - 2);
  if (cells > MAX_FILE_CELLS) refuseOverLimit(`the table has ${rows} lines of ${fields} values`);

  const values = new Float64Array(rows * fields).fill(NaN);
  const lines = start.fork();
  let cornered = noCorner;
  const names = namesOf(heading, start);
  const pointColumns = namedColumns(names, fields);
  let trailing = fields > 1 && !pointColumns;
  let emptyLine: number | undefined;
  for (let row = 0; row < rows; row++, lines.nextLine()) {
    if (row > 0) emptyLine ??= lines.emptyRowAbove;
    let column = noCorner && row === 0 ? 1 : 0;
    for (; lines.nextField(); column++) {
      if (pointColumns && !pointColumns.includes(column)) continue;
      if (row === 0 && column === 0 && (lines.kind === 'word' || lines.kind === 'empty'))
        cornered = true;
      else if (column < fields) values[row * fields + column] = lines.height();
    }
    if (column !== fields) lines.fail(`expected a row of ${fields} values, found ${column}`);
    trailing &&= lines.kind === 'empty';
  }

  // A separator at the end of every line does not start a column.
  const columns = trailing ? fields - 1 : fields;
  if (trailing) {
    for (let row = 1; row < rows; row++)
      values.copyWithin(row * columns, row * fields, row * fields + columns);
  }
  const fail = (row: number, problem: string): never => {
    const finder = start.fork();
    for (let skipped = 0; skipped < row; skipped++) finder.nextLine();
    return finder.fail(problem);
  };
  const table = {
    rows,
    columns,
    values: values.subarray(0, rows * columns),
    names,
    emptyLine,
    cornered,
    fail,
  };
  if (cornered && !hasLabelRow(table)) {
    if (noCorner) fail(0, `expected a row of ${fields} values, found ${first.fields}`);
    const corner = start.fork();
    corner.nextField();
    corner.height();
  }
  interview.notes.push(...lines.decimals.commaNotes());
  return table;
}

/** Whether `count` values, `stride` apart from `start`, rise or fall in equal steps, as labels do. */
export function evenlySpaced(
  values: Float64Array,
  start: number,
  stride: number,
  count: number,
): boolean {
  if (count < 2) return count === 1 && !Number.isNaN(values[start]);
  const step = (values[start + (count - 1) * stride] - values[start]) / (count - 1);
  for (let index = 0; index < count; index++) {
    const error = values[start + index * stride] - values[start] - index * step;
    if (!(Math.abs(error) < Math.abs(step) / 10)) return false;
  }
  return true;
}

/** Whether the first row and column are labels that meet in a corner without a number. */
export function hasLabelRow({ rows, columns, values, cornered }: Table): boolean {
  return (
    cornered &&
    evenlySpaced(values, 1, 1, columns - 1) &&
    evenlySpaced(values, columns, columns, rows - 1)
  );
}

/** Whether tabs part fields of which some are empty, rather than line the numbers up. */
function hasEmptyTabbedFields(start: Lines): boolean {
  const lines = start.fork();
  lines.separator = '\t';
  const lengths = new Set<number>();
  const gaps = new Set<string>();
  do {
    const empty = [];
    let column = 0;
    for (; lines.nextField(); column++) {
      if (lines.kind === 'word' && column > 0) return false;
      if (lines.kind === 'empty') empty.push(column);
    }
    lengths.add(column);
    gaps.add(empty.join());
  } while (lengths.size === 1 && lines.nextLine());
  // Tabs that only indent or pad leave the same fields empty on every line.
  return lengths.size === 1 && gaps.size > 1;
}

/** Reads from the reader's line to the end of the file. */
export function readTable(lines: Lines, heading: Lines | undefined, interview: Interview): Table {
  if (lines.separator === ' ' && lines.text().includes('\t') && hasEmptyTabbedFields(lines)) {
    lines.separator = '\t';
  }
  return readRows(lines, heading, interview);
}
