import { dsvFormat } from 'd3-dsv';
import { InputError, quoted } from '../core/errors.ts';
import { failAt, type Line, linesOf } from '../core/text/lines.ts';
import { isNumeric, type NumberKind, parseDecimal, readNumber } from '../core/text/numbers.ts';

export interface TableRow {
  /** Counted from 1, as in an editor. */
  readonly line: number;
  /** Trimmed, and one for each column. */
  readonly cells: readonly string[];
}

export interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly TableRow[];
  /** A cell's number, with the decimal mark that the file uses elsewhere, or an `InputError`. */
  number(cell: string, kind?: NumberKind): number;
}

const SEPARATORS = [',', ';', '\t', '|', ' '];

/** How far down the header may be, below titles and notes. */
const HEADER_LINES = 50;

const FORMATS = new Map(SEPARATORS.map((separator) => [separator, dsvFormat(separator)]));

function cellsOf({ text }: Line, separator: string): string[] {
  // A space after a separator would hide the quote that follows it.
  const tight =
    separator === ' ' ? text.trim().replace(/\s+/g, ' ') : text.replace(/(?<=^|[,;|]) +"/g, '"');
  const [cells = []] = FORMATS.get(separator)?.parseRows(tight) ?? [];
  return cells.map((cell) => cell.trim());
}

interface Header {
  readonly at: number;
  readonly separator: string;
  readonly names: readonly string[];
}

function findHeader(
  lines: readonly Line[],
  isHeader: (cells: string[]) => boolean,
): Header | undefined {
  // Spaces come last, since a title is full of them.
  for (const separators of [SEPARATORS.slice(0, -1), [' ']]) {
    for (const [at, line] of lines.slice(0, HEADER_LINES).entries()) {
      const readings = separators
        .map((separator) => ({ at, separator, names: cellsOf(line, separator) }))
        .filter(({ names }) => isHeader(names.filter(Boolean)));
      if (readings.length > 0)
        return readings.toSorted((a, b) => b.names.length - a.names.length)[0];
    }
  }
  return undefined;
}

/** `1,250` or `1.250`: thousands, or three decimal places. */
const TWO_READINGS = /^[+−-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** Reads numbers by the one decimal mark that the file's other numbers show, if they show one. */
function numberReader(rows: readonly TableRow[], separator: string): Table['number'] {
  const marks = new Set<string>();
  for (const cell of rows.flatMap(({ cells }) => cells)) {
    if (TWO_READINGS.test(cell) || !isNumeric(cell)) continue;
    const last = /[.,](?=[^.,]*$)/.exec(cell)?.[0];
    // A mark that comes twice sets off thousands, so the decimal mark is the other one.
    if (last)
      marks.add(cell.indexOf(last) === cell.lastIndexOf(last) ? last : last === '.' ? ',' : '.');
  }
  const [mark] = marks.size === 1 ? marks : [];
  return (cell, kind) => {
    if (!TWO_READINGS.test(cell)) return readNumber(cell, kind);
    const [decimal, thousands] = [parseDecimal(cell) ?? NaN, readNumber(cell.replace(/[.,]/, ''))];
    if (mark) return cell.includes(mark) ? decimal : thousands;
    // Semicolons come from the countries that write thousands with a point.
    if (separator !== ';' || kind?.integer) return readNumber(cell, kind);
    throw new InputError(
      `${quoted(cell)} could mean ${thousands} or ${decimal}; write one of those`,
    );
  };
}

/**
 * A CSV as spreadsheets and scripts save it: with any usual separator, titles above the header,
 * `#` comments and empty rows. The header is the first line whose names `isHeader` accepts. Columns
 * with no name, such as row numbers, are left out. Undefined if there is no header.
 */
export function readTable(text: string, isHeader: (names: string[]) => boolean): Table | undefined {
  const lines = [...linesOf(text)].filter(
    (line) => !/^[\s",;|]*$|^"?\s*#(?:\s|$|#)/.test(line.text),
  );
  const header = findHeader(lines, isHeader);
  if (!header) return undefined;
  const { at, separator, names } = header;
  const kept = names.flatMap((name, column) => (name === '' ? [] : column));
  const columns = kept.map((column) => names[column]);
  const twice = columns.find((name, column) => columns.indexOf(name) !== column);
  if (twice) failAt(lines[at], `the column ${quoted(twice)} is given twice`);

  const rows = lines.slice(at + 1).flatMap((line): TableRow | [] => {
    const cells = cellsOf(line, separator);
    if (cells.slice(kept[kept.length - 1] + 1).some(Boolean)) {
      const hint = separator === ',' ? '; a number with a comma in it needs quotes' : '';
      failAt(line, `this row has more cells than the header has names${hint}`);
    }
    // Files that were joined end to end repeat their header.
    if (kept.every((column) => cells[column] === names[column])) return [];
    return { line: line.number, cells: kept.map((column) => cells[column] ?? '') };
  });
  return { columns, rows, number: numberReader(rows, separator) };
}
