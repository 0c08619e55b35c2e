// One point a line, on a regular grid.
import { InputError } from '../../core/errors.ts';
import { failAt } from '../../core/text/lines.ts';
import { checkSize, type Source } from '../source.ts';
import { EMPTY } from './fields.ts';
import type { TextLayout } from './layout.ts';
import { namesOn, placeOf, unitIn, X_NAME, Y_NAME, Z_NAME } from './names.ts';
import { MOST_POINT_FIELDS, type Table } from './table.ts';

/** How far a rounded coordinate may lie from its cell's middle, in cells. */
const TOLERANCE = 0.2;
/** Points that fill less of their grid than this are scattered, and only happen to be rounded. */
const LEAST_FILL = 0.1;
/** Three unnamed columns of up to this many lines may be a small matrix. */
const MOST_MATRIX_LINES = 32;
/** Points that are closer together than this are hardly in metres. */
const FINEST_METRES = 0.1;
const SCATTERED = 'the x, y, z points do not lie on a regular grid; gdal_grid makes one of them';

/** The columns of x, y and z, each with its name. */
type Columns = readonly (readonly [column: number, name: string])[];

/** The evenly spaced places that a column's coordinates lie on. Their count is NaN if they do not. */
function axisOf({ rows, at }: Table, column: number): Record<'least' | 'step' | 'count', number> {
  const distinct = new Set<number>();
  for (let n = 0; n < rows.length; n++) distinct.add(at(rows[n], column));
  const places = Float64Array.from(distinct).toSorted();
  const [least, span] = [places[0], places[places.length - 1] - places[0]];
  // Coordinates that differ only by a float's noise are one place.
  const gaps = places.map((place, n) => place - places[n - 1]).filter((gap) => gap > span * 1e-9);
  const [narrowest] = gaps.toSorted();
  const steps = gaps.reduce((sum, gap) => sum + Math.round(gap / narrowest), 0);
  const indexes = places.map((place) => ((place - least) * steps) / span);
  const isEven = steps > 0 && indexes.every((n) => Math.abs(n - Math.round(n)) <= TOLERANCE);
  return { least, step: span / steps, count: isEven ? steps + 1 : NaN };
}

/** Surveyors' E and N, and cells' numbers, as x and y. A spreadsheet's A, B, C name nothing. */
function withAxes(names: readonly string[]): readonly string[] {
  if (names.join().includes('a,b,c,d,e')) return [];
  if (names.some((name) => Y_NAME.test(name))) return names;
  return names.map((name) =>
    name.replace(/^(?:e\b|col$|column$)/, 'x $&').replace(/^(?:n\b|row$)/, 'y $&'),
  );
}

export function namedColumns(layout: TextLayout, width: number): Columns | undefined {
  const { headings, separator, opening } = layout;
  const lines = headings.map((line) => withAxes(namesOn(line, separator)));
  const fits = ({ length }: readonly string[]): boolean => length === width || length === width - 1;
  const at = lines.findIndex((names) => fits(names) && names.some((name) => Y_NAME.test(name)));
  const names = lines[at] ?? [];
  const named = (word: RegExp): number[] => [...names.keys()].filter((n) => word.test(names[n]));
  const [xs, ys] = [named(X_NAME), named(Y_NAME)];
  if (xs.length === 0 || xs[0] === ys[0]) return undefined;
  const others = (word: RegExp): number[] => named(word).filter((n) => ![...xs, ...ys].includes(n));
  const [z] = [/./, Z_NAME, /\bz\b/].map(others).find(({ length }) => length === 1) ?? [];
  if (z === undefined) failAt(headings[at], 'no one column is named as the heights; name it z');
  // R leaves its column of row numbers unnamed, and a line of units may stand under the names.
  const shift = /[,;]\s*$/.test(opening[0].text) ? 0 : width - names.length;
  const units = lines[at + 1]?.length === names.length ? lines[at + 1] : [];
  return [xs[0], ys[0], z].map((n) => [n + shift, `${names[n]} ${units[n] ?? ''}`]);
}

/** Three unnamed columns are x, y and z if they make a grid, or are too many or too far apart. */
export function unnamedColumns(table: Table, isDeclared: boolean): Columns | undefined {
  const { rows, columns, at } = table;
  const xyz = columns.map((column) => [column, ''] as const);
  if (columns.length === 3 && (isDeclared || rows.length > MOST_MATRIX_LINES)) return xyz;
  if (columns.length > MOST_POINT_FIELDS) return undefined;
  const counts = columns.map((column) => axisOf(table, column).count);
  const fills = counts.map((count, n) => rows.length / (count * counts[n + 1]));
  const pair = fills.findIndex((fill, n) => fill === 1 && Math.min(counts[n], counts[n + 1]) > 3);
  if (pair > 0 || (pair === 0 && columns.length > 3)) {
    const found = `columns ${pair + 1} and ${pair + 2} look like coordinates`;
    throw new InputError(`${found}; name the columns x, y and z in a first line`);
  }
  if (columns.length !== 3) {
    const problem = `expected x, y and z, found ${columns.length} values`;
    return isDeclared ? failAt({ number: table.lines[rows[0]] }, problem) : undefined;
  }
  // No ground is as high as a northing.
  const isApart = Math.abs(at(rows[0], columns[1])) > 1e5;
  const isGrid = rows.length > 3 && fills[0] > 0.5 && fills[0] <= 1;
  return isGrid || isApart ? xyz : undefined;
}

export function openPoints(table: Table, [[x, xName], [y, yName], [z, zName]]: Columns): Source {
  const { at, rows: points } = table;
  const fail = (row: number, problem: string): never =>
    failAt({ number: table.lines[row] }, problem);
  const lacking = points.find((point) => !Number.isFinite(at(point, x) + at(point, y)));
  if (lacking !== undefined) fail(lacking, 'the point lacks its x or its y');
  const [across, up] = [axisOf(table, x), axisOf(table, y)];
  const [rows, columns] = [up.count, across.count];
  if (!(points.length >= LEAST_FILL * rows * columns)) throw new InputError(SCATTERED);
  checkSize(rows, columns);
  if (
    !xName &&
    Math.abs(across.least) <= 90 &&
    Math.abs(up.least) > 90 &&
    up.step < FINEST_METRES
  ) {
    throw new InputError(
      'the points seem to start with a latitude; name the columns lat, lon and z',
    );
  }
  // Cells that are given by number count from the north-west.
  const isNumbered = yName.startsWith('y row');
  const heights = new Float64Array(rows * columns).fill(NaN);
  for (const point of points) {
    const height = at(point, z);
    if (height === EMPTY || Number.isNaN(height)) continue;
    const rise = Math.round((at(point, y) - up.least) / up.step);
    const row = isNumbered ? rise : rows - 1 - rise;
    const cell = row * columns + Math.round((at(point, x) - across.least) / across.step);
    if (Number.isNaN(heights[cell])) heights[cell] = height;
    if (heights[cell] !== height) fail(point, 'this point already has another height');
  }
  const place = isNumbered ? {} : placeOf([across.least, up.least, across.step, up.step], xName);
  const unit = unitIn(zName);
  const heightUnit = unit === 'degree' ? undefined : unit;
  // Charts give depths above 0. Where they are below 0 already, they are heights.
  const areDepths =
    /\bdepth\b/.test(zName) && heights.reduce((sum, z) => sum + Math.sign(z || 0), 0) > 0;
  return { ...place, rows, columns, heightUnit, areDepths, readHeights: () => heights };
}
