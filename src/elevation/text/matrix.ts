// One row of heights a line, with or without labels along the top and the side.
import { InputError } from '../../core/errors.ts';
import type { Line } from '../../core/text/lines.ts';
import type { Interview } from '../interview.ts';
import { checkSize, type Source } from '../source.ts';
import { EMPTY } from './fields.ts';
import { placeOf, X_NAME, Y_NAME } from './names.ts';
import type { Table } from './table.ts';

const LABELS = { none: 'None', row: 'The first row', column: 'The first column', both: 'Both' };
const EDGES = { north: 'North: the labels number the rows', south: 'South: they are coordinates' };
const EMPTIES = { holes: 'Holes in the land', padding: 'Padding: leave them out' };

/** The equal step, to within rounding, in which the values rise or fall. NaN if there is none. */
export function stepOf(values: readonly number[]): number {
  const step = (values[values.length - 1] - values[0]) / (values.length - 1);
  const error = (value: number, n: number): number => Math.abs(value - values[0] - n * step);
  return values.every((value, n) => error(value, n) < Math.abs(step) / 10) ? step : NaN;
}

/** As pandas and R number their rows and columns. */
const isNumbering = (run: readonly number[]): boolean =>
  stepOf(run) === 1 && [0, 1].includes(run[0]);

/** Labels go in equal steps. So does a made-up ramp, but then its next row or column does too. */
function looksLikeLabels([edge, next]: readonly number[][]): boolean {
  const isLong = edge.length >= ([0, 1].includes(edge[0]) ? 3 : 4) && next.some(Number.isFinite);
  return isLong && Number.isFinite(stepOf(edge)) && !(Math.abs(stepOf(edge) - stepOf(next)) < 1e-9);
}

function labelsOf(table: Table, name: string | undefined, interview: Interview): string {
  const { rows, columns, at } = table;
  const tops = [0, 1].map((n) => columns.map((column) => at(rows[n], column)));
  const sides = [0, 1].map((n) => rows.map((row) => at(row, columns[n])));
  const [top, side] = [tops, sides].map((runs) => runs.map((run) => run.slice(1)));
  const isCornered =
    tops[0][0] === EMPTY && (Number.isFinite(stepOf(top[0])) || looksLikeLabels(side));
  const isBoth = isCornered || (looksLikeLabels(top) && looksLikeLabels(side));
  const row = isBoth || looksLikeLabels(tops);
  const column = isBoth || looksLikeLabels(sides) || name !== undefined;
  if (!interview.has('labels')) {
    const isSure = name !== undefined || looksLikeLabels(top) || isNumbering(side[0]);
    if (isCornered && isSure && Number.isFinite(stepOf(side[0]) + stepOf(top[0]))) return 'both';
    if (name !== undefined && Number.isFinite(stepOf(sides[0]))) return 'column';
    if (!row && !column) return 'none';
  }
  const prompt = "The table's edge looks like labels. Which numbers are labels, not heights?";
  const suggestion = row && column ? 'both' : row ? 'row' : 'column';
  // A short run of 0, 1, 2 can well be heights.
  const [edge] = row ? tops : sides;
  const fallback = row !== column && edge.length < 5 && isNumbering(edge) ? 'none' : undefined;
  return interview.choice({ option: 'labels', prompt, suggestion, fallback }, LABELS);
}

/** The table with its empty rows and columns, if they are holes. */
function withEmpty(
  table: Table,
  hasRowLabels: boolean,
  heading: string,
  interview: Interview,
): Table {
  const { lines, width, rows, columns, at } = table;
  // Where rows have labels, a row of holes has one too.
  const line = hasRowLabels ? undefined : lines.find((_, row) => rows[row] !== row);
  if (!line && columns.length === width) return table;
  // A file that wrote holes as empty cells would most likely have some among its heights too.
  const isSolid = rows.every((row) =>
    columns.slice(Number(hasRowLabels)).every((column) => at(row, column) !== EMPTY),
  );
  // A spreadsheet pads a title's line with separators, so a heading that ends in one is a title and
  // not a line of names.
  const isTitle = /[,;\t] *$/.test(heading);
  const hasSpacer = isTitle && rows[0] + rows.length === lines.length;
  const isLastNamed = !isTitle && heading.split(/[,;\t]/).length === width;
  const hasClosingSeparator =
    columns.length === width - 1 && columns.at(-1) === width - 2 && !isLastNamed;
  const isPadding = (!line || hasSpacer) && (columns.length === width || hasClosingSeparator);
  if (isSolid && isPadding && !interview.has('empty')) {
    if (line) interview.notes.push(`Empty rows under the title, from line ${line}, were left out.`);
    if (hasClosingSeparator)
      interview.notes.push('The separator that ends each line was left out.');
    return table;
  }
  const prompt = `${line ? `Line ${line}` : 'A column'} is empty. What are empty rows and columns?`;
  const meaning = interview.choice({ option: 'empty', prompt, suggestion: 'padding' }, EMPTIES);
  const all = { rows: line ? [...lines.keys()] : rows, columns: [...Array(width).keys()] };
  return meaning === 'holes' ? { ...table, ...all } : table;
}

/** Rising coordinates start in the south, and row numbers in the north. Steps of one may be either. */
function startsSouth(ys: readonly number[], name: string, interview: Interview): boolean {
  const isSure = stepOf(ys) !== 1 || (isNumbering(ys) && !Y_NAME.test(name));
  if (isSure && !interview.has('first-row')) return ys[1] > ys[0] && !isNumbering(ys);
  const prompt = `The rows are labelled ${ys[0]}, ${ys[1]} and so on. Which edge is the first row?`;
  return interview.choice({ option: 'first-row', prompt, suggestion: 'south' }, EDGES) === 'south';
}

/** `name` stands over the first column, and marks it as labels. */
export function openMatrix(
  whole: Table,
  headings: readonly Line[],
  name: string | undefined,
  interview: Interview,
): Source {
  if (X_NAME.test(name?.split(' ')[0] ?? '')) {
    throw new InputError('the table has x down its side; transpose it, so that x runs across');
  }
  const labels = labelsOf(whole, name, interview);
  const [top, left] = ['row', 'column'].map((edge) => Number(labels === edge || labels === 'both'));
  const { at, ...table } = withEmpty(whole, left === 1, headings.at(-1)?.text ?? '', interview);
  const [rows, columns] = [table.rows.slice(top), table.columns.slice(left)];
  checkSize(rows.length, columns.length);
  const xs = top ? columns.map((column) => at(table.rows[0], column)) : [];
  const ys = left ? rows.map((row) => at(row, table.columns[0])) : [];
  const southFirst = left && startsSouth(ys, name ?? '', interview);
  if (southFirst) rows.reverse();
  if (southFirst) interview.notes.push("The rows' labels rise, so the last row is taken as north.");
  if (xs[1] < xs[0]) columns.reverse();
  const heights = new Float64Array(rows.length * columns.length);
  let cell = 0;
  for (const row of rows) {
    for (const n of columns) heights[cell++] = at(row, n) === EMPTY ? NaN : at(row, n);
  }
  const steps = [xs, ys].map((run) => Math.abs(stepOf(run)));
  const least = [xs, ys].map((run) => Math.min(run[0], run[run.length - 1]));
  const isPlaced = steps[0] * steps[1] > 0 && !isNumbering(xs) && (southFirst || ys[1] < ys[0]);
  const place = isPlaced ? placeOf([...least, ...steps], name ?? '') : {};
  return { ...place, rows: rows.length, columns: columns.length, readHeights: () => heights };
}
