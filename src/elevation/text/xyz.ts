import { InputError } from '../../core/errors.ts';
import { checkSize, type Source } from '../source.ts';
import type { Table } from './table.ts';

const X_NAME = /^\W*(?:point_|utm_)?(?:x|xcoord|lon|long|lng|longitude|east|easting)(?![a-z])/;
const Y_NAME = /^\W*(?:point_|utm_)?(?:y|ycoord|lat|latitude|north|northing)(?![a-z])/;
const Z_NAME =
  /^\W*(?:point_)?(?:z|zcoord|h|height|elev|elevation|alt|altitude|value|dem|grid_code)(?![a-z])/;

/** How far a rounded coordinate may lie from its cell's middle, in cells. */
const TOLERANCE = 0.2;

/** Points that fill less of their grid than this are scattered, and only happen to be rounded. */
const LEAST_FILL = 0.1;

/** Three unnamed columns of up to this many lines may be a small matrix. */
const MOST_MATRIX_LINES = 32;

/** Wider lines than this are rows of heights, whatever they hold. */
const MOST_FIELDS = 7;

/** No grid within the limits that is worth running has more places along a side. */
const MOST_PLACES = 1 << 17;

interface Axis {
  readonly least: number;
  readonly step: number;
  readonly count: number;
}

/** The evenly spaced places that a column's coordinates lie on, if they do. */
function axisOf({ values, columns }: Table, column: number): Axis | undefined {
  const distinct = new Set<number>();
  for (let at = column; at < values.length && distinct.size <= MOST_PLACES; at += columns) {
    if (values[at] !== values[at - columns]) distinct.add(values[at]);
  }
  if (distinct.has(NaN) || distinct.size < 2 || distinct.size > MOST_PLACES) return undefined;
  const places = Float64Array.from(distinct).toSorted();
  const gaps = places.subarray(1).map((place, index) => place - places[index]);
  // Coordinates that differ only by a float's noise are one place.
  const noise = (places[places.length - 1] - places[0]) * 1e-9;
  const narrowest = gaps.reduce(
    (least, gap) => (gap > noise ? Math.min(least, gap) : least),
    Infinity,
  );
  const steps = gaps.reduce((sum, gap) => sum + Math.round(gap / narrowest), 0);
  const least = places[0];
  const step = (places[places.length - 1] - least) / steps;
  const regular = places.every((place) => {
    const index = (place - least) / step;
    return Math.abs(index - Math.round(index)) <= TOLERANCE;
  });
  return regular ? { least, step, count: steps + 1 } : undefined;
}

export function namesCoordinates(heading: string): boolean {
  const names = heading.toLowerCase().split(/[\s,;]+/);
  return [X_NAME, Y_NAME].every((name) => names.some((text) => name.test(text)));
}

/** Points in columns of an unknown order must not pass for a narrow matrix of heights. */
function refuseUnnamedPoints(table: Table): void {
  if (table.columns > MOST_FIELDS) return;
  const counts = Array.from({ length: table.columns }, (_, at) => axisOf(table, at)?.count ?? 0);
  const first = counts.findIndex(
    (count, at) => Math.min(count, counts[at + 1]) > 3 && count * counts[at + 1] === table.rows,
  );
  if (first < 0) return;
  throw new InputError(
    `columns ${first + 1} and ${first + 2} look like coordinates; name the columns x, y and z in a first line`,
  );
}

/** Which columns the heading names as x, y and z. */
export function namedColumns(names: readonly string[], columns: number): number[] | undefined {
  if (names.length !== columns) return undefined;
  const [x, y, z] = [X_NAME, Y_NAME, Z_NAME].map((name) =>
    names.findIndex((text) => name.test(text)),
  );
  if (x < 0 || y < 0) return undefined;
  if (z >= 0) return [x, y, z];
  if (columns === 3) return [x, y, 3 - x - y];
  throw new InputError('the heading names x and y, but no column of heights; name it z');
}

function gridded(table: Table, [x, y, z]: readonly number[], across: Axis, up: Axis): Source {
  const { values } = table;
  const [rows, columns] = [up.count, across.count];
  checkSize(rows, columns);
  return {
    rows,
    columns,
    cell: { width: across.step, height: up.step },
    corner: { west: across.least - across.step / 2, south: up.least - up.step / 2 },
    readHeights() {
      const heights = new Float64Array(rows * columns).fill(NaN);
      for (let point = 0; point < table.rows; point++) {
        const at = point * table.columns;
        const row = rows - 1 - Math.round((values[at + y] - up.least) / up.step);
        const cell = row * columns + Math.round((values[at + x] - across.least) / across.step);
        if (!Number.isNaN(heights[cell]) && heights[cell] !== values[at + z]) {
          table.fail(
            point,
            `the point ${values[at + x]}, ${values[at + y]} already has another height`,
          );
        }
        heights[cell] = values[at + z];
      }
      return heights;
    },
  };
}

/** Undefined if the table is not one of points. `declared` says that the file's name claims it is. */
export function openXyz(table: Table, declared: boolean): Source | undefined {
  const named = namedColumns(table.names, table.columns);
  if (!named && table.columns !== 3) {
    if (declared && table.columns <= MOST_FIELDS)
      table.fail(0, `expected x, y and z, found ${table.columns} values`);
    refuseUnnamedPoints(table);
    return undefined;
  }
  const order = named ?? [0, 1, 2];
  const surelyPoints = declared || named !== undefined || table.rows > MOST_MATRIX_LINES;
  for (let point = 0; surelyPoints && point < table.rows; point++) {
    const at = point * table.columns;
    if (Number.isNaN(table.values[at + order[0]] + table.values[at + order[1]]))
      table.fail(point, 'the point lacks its x or its y');
  }
  const [across, up] = [axisOf(table, order[0]), axisOf(table, order[1])];
  if (across && up) {
    const fill = table.rows / (across.count * up.count);
    if (surelyPoints ? fill >= LEAST_FILL : fill > 0.5 && fill <= 1 && table.rows > 3) {
      return gridded(table, order, across, up);
    }
  }
  if (!named && !(across && up)) refuseUnnamedPoints(table);
  if (!surelyPoints) return undefined;
  throw new InputError(
    'the x, y, z points do not lie on a regular grid; make a grid of them first, as gdal_grid does',
  );
}
