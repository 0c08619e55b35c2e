// Where a grid lies and how large its cells are, from all that its file and the user say.
import { InputError } from '../../core/errors.ts';
import {
  CELL_SIZE_BOUNDS,
  type CellSize,
  type CellUnit,
  CORNER_BOUNDS,
  EARTH_RADIUS,
  type Grid,
  groundCellSize,
  type Layout,
  scaledCell,
} from '../grid.ts';
import type { Interview } from '../interview.ts';
import { UNITS } from '../lengthUnits.ts';
import type { Source } from '../source.ts';
import { askCellSize } from './cellSize.ts';
import { type Placed, settleCellUnit } from './cellUnit.ts';
import type { Description, SystemFacts } from './description.ts';
import { agree, measureCell, measureGrid } from './ground.ts';
import {
  isUpright,
  lengthOf,
  shifted,
  type Size,
  type Transform,
  turnedNorthUp,
  type Vector,
} from './transform.ts';

export interface Place {
  readonly layout: Layout;
  /** Puts the stored heights north first and west first. */
  readonly reorder: (stored: Float64Array) => Float64Array;
  /** Adds the cells' true size to the grid as it will be kept, which may have been reduced. */
  readonly measured: (grid: Grid) => Grid;
  /** In metres of a map whose scale could not be found, so that the layout has no size. */
  readonly statedSize?: CellSize;
}

export type NeedsCellSize = (size: Size) => string | undefined;

function withCellSize(place: Place, size: CellSize): Place {
  return { ...place, layout: { ...place.layout, cell: { ...size, unit: 'metre' } } };
}

/** South African and Czech maps count west and south. Undefined for any other. */
function eastAndNorth(transform: Transform, facts?: SystemFacts): Transform | undefined {
  const axes = typeof facts?.projection === 'object' ? facts.projection.axes : 'en';
  if (axes !== 'ws' && axes !== 'sw') return undefined;
  const turn = ({ x, y }: Vector): Vector => (axes === 'ws' ? { x: -x, y: -y } : { x: -y, y: -x });
  const { origin, across, down } = transform;
  return { origin: origin && turn(origin), across: turn(across), down: turn(down) };
}

function factsOfUnit(unit: CellUnit = 'metre'): SystemFacts {
  if (unit === 'degree') return { globe: { degreesPerUnit: 1, radius: EARTH_RADIUS } };
  return unit === 'web-mercator' || unit === 'other' ? {} : { metresPerUnit: UNITS[unit].metres };
}

function layoutOf({ rows, columns }: Layout, { origin, across, down }: Transform): Placed {
  const cell = { width: lengthOf(across), height: lengthOf(down) };
  return {
    rows,
    columns,
    cell,
    ...(origin && { corner: { west: origin.x, south: origin.y - rows * cell.height } }),
  };
}

/** The grid with its `ground`, if its unit alone would give another size. */
function withGround(grid: Grid, map: SystemFacts, exported: CellSize | undefined): Grid {
  const size = grid.cell && measureGrid({ ...grid, cell: grid.cell }, map);
  if (!size) return grid;
  // An export gives its exact size, which rounding might otherwise move by a last digit. If another
  // program has since resampled the file, that size no longer agrees and is passed over.
  // Degrees are measured here on a sphere, but those of a fetched place on the ellipsoid.
  const tolerance = grid.cell?.unit === 'degree' ? 7e-3 : 1e-4;
  const ground = exported && agree(size, exported, tolerance) ? exported : size;
  const byUnit = groundCellSize(grid);
  return byUnit && agree(ground, byUnit, 0) ? grid : { ...grid, ground };
}

/** By the file alone, but for a question on its unit. */
function placeByFile(
  source: Source,
  said: Description,
  facts: SystemFacts | undefined,
  interview: Interview,
): Place {
  const { cell, corner } = source;
  // A text grid's own header counts before any companion, as in GDAL.
  const stored = cell ? undefined : said.transform;
  const reversed = stored && eastAndNorth(stored, facts);
  const turned = stored && turnedNorthUp(source, reversed ?? stored);
  const { rows, columns } = turned ?? source;
  const nowhere: Place = {
    layout: { rows, columns },
    reorder: turned?.reorder ?? ((heights) => heights),
    measured: (grid) => grid,
  };
  const given = turned
    ? layoutOf(turned, turned.transform)
    : cell && { rows, columns, cell, ...(corner && { corner }) };
  if (!given || facts?.sizeless || interview.has('cell-size')) return nowhere;
  checkPlace(given);

  const { unit, fromSystem } = settleCellUnit(given, facts, interview);
  const map = fromSystem && facts ? facts : factsOfUnit(unit);
  const unmeasured = { ...nowhere, statedSize: scaledCell(given.cell, map.metresPerUnit ?? 1) };
  if (turned && (reversed || !isUpright(turned.transform))) {
    const { across, down } = turned.transform;
    const middle = shifted(turned.transform, columns / 2, rows / 2).origin ?? { x: 0, y: 0 };
    const size = measureCell(map, middle, [across, down]);
    interview.notes.push(
      isUpright(turned.transform)
        ? 'The map counts west and south. It was turned north up, and its position is left out.'
        : 'The grid is rotated, so its top is not quite north and its position is left out.',
    );
    return size ? withCellSize(nowhere, size) : unmeasured;
  }

  const system = given.corner && map.kept;
  const layout = {
    ...given,
    cell: { ...given.cell, ...(unit && { unit }) },
    ...(system && { system }),
  };
  if (!measureGrid(layout, map)) return unmeasured;
  return { ...nowhere, layout, measured: (grid) => withGround(grid, map, said.ground) };
}

/** `neededBy` gives the name of whatever could not run on so many cells without their size. */
export function settlePlace(
  source: Source,
  said: Description,
  facts: SystemFacts | undefined,
  interview: Interview,
  neededBy?: NeedsCellSize,
): Place {
  const place = placeByFile(source, said, facts, interview);
  if (place.layout.cell) return place;
  const size = askCellSize(source, place.statedSize, neededBy?.(place.layout), interview);
  return size ? withCellSize(place, size) : place;
}

/** Refuses here, in a file's terms, what a saved grid could not hold. */
export function checkPlace({ cell, corner, ground }: Layout): void {
  const sizes = [cell, ground].flatMap((size) => (size ? [size.width, size.height] : []));
  const checks = [
    { name: 'cell size', values: sizes, ...CELL_SIZE_BOUNDS },
    { name: 'corner', values: corner ? [corner.west, corner.south] : [], ...CORNER_BOUNDS },
  ];
  for (const { name, values, min, max } of checks) {
    if (values.every((value) => value >= min && value <= max)) continue;
    throw new InputError(`the grid's ${name} is ${values.join(', ')}; expected ${min} to ${max}`);
  }
}
