import { exp } from '../core/exponential.ts';
import { StateReader, type State, type StateArray } from '../core/state.ts';
import { cos } from '../core/trigonometry.ts';

/** The most cells that a running terrain may have. */
export const MAX_RUNNING_CELLS = 2048 * 2048;

/** The highest and deepest ground: Everest in millimetres fits, and no sum of heights overflows. */
export const MAX_HEIGHT = 1e7;

export const CELL_SIZE_BOUNDS = { min: 1e-9, max: 1e7 };
export const CORNER_BOUNDS = { min: -1e9, max: 1e9 };

/** A saved grid holds its unit's place in this list, so only add to its end. */
export const CELL_UNITS = ['metre', 'degree', 'foot', 'web-mercator'] as const;
export type CellUnit = (typeof CELL_UNITS)[number];

/** A cell's extent west to east and north to south. */
export interface CellSize {
  readonly width: number;
  readonly height: number;
}

export interface Grid {
  readonly rows: number;
  readonly columns: number;
  /** Row by row from the north-west corner. NaN is a hole. */
  readonly heights: Float64Array;
  /** As the source gave it. Without a unit, it is taken as metres. */
  readonly cell?: CellSize & { readonly unit?: CellUnit };
  /** The outer south-west corner, in the unit of `cell`. */
  readonly corner?: { readonly west: number; readonly south: number };
}

export type Layout = Omit<Grid, 'heights'>;

export const METRES_IN_A_FOOT = 0.3048;
const EARTH_RADIUS = 6_371_008.8;
const MERCATOR_RADIUS = 6_378_137;
const RADIANS_IN_A_DEGREE = Math.PI / 180;

/** In metres, at the middle of the grid. Undefined if the source did not say. */
export function groundCellSize(grid: Layout): CellSize | undefined {
  if (!grid.cell) return undefined;
  const { width, height, unit } = grid.cell;
  const middle = grid.corner ? grid.corner.south + (grid.rows * height) / 2 : 0;
  if (unit === 'degree') {
    const metres = EARTH_RADIUS * RADIANS_IN_A_DEGREE;
    const latitude = Math.min(Math.abs(middle), 89.9) * RADIANS_IN_A_DEGREE;
    return { width: width * metres * cos(latitude), height: height * metres };
  }
  if (unit === 'web-mercator') {
    // That map stretches the ground by the hyperbolic cosine of the northing.
    const growth = exp(Math.min(Math.abs(middle) / MERCATOR_RADIUS, Math.PI));
    const stretch = (growth + 1 / growth) / 2;
    return { width: width / stretch, height: height / stretch };
  }
  const metres = unit === 'foot' ? METRES_IN_A_FOOT : 1;
  return { width: width * metres, height: height * metres };
}

/**
 * Most heights are whole numbers, tenths or hundredths, so they are stored as whole numbers and a
 * divisor wherever that gives back the very same values. A type's lowest value marks a hole.
 */
const WHOLE_TYPES = [
  { Type: Int16Array, hole: -0x8000, max: 0x7fff },
  { Type: Int32Array, hole: -0x80000000, max: 0x7fffffff },
];
const DIVISORS = [1, 10, 100, 1000];

function packWhole(heights: Float64Array, type: number, divisor: number): StateArray | undefined {
  const { Type, hole, max } = WHOLE_TYPES[type];
  const packed = new Type(heights.length);
  for (let index = 0; index < heights.length; index++) {
    const height = heights[index];
    const whole = Math.round(height * divisor);
    if (Number.isNaN(height)) packed[index] = hole;
    else if (whole / divisor === height && Math.abs(whole) <= max) packed[index] = whole;
    else return undefined;
  }
  return packed;
}

function pack(heights: Float64Array): { heights: StateArray; divisor: number } {
  for (const type of WHOLE_TYPES.keys()) {
    for (const divisor of DIVISORS) {
      const packed = packWhole(heights, type, divisor);
      if (packed) return { heights: packed, divisor };
    }
  }
  const single = heights.every((height) => Object.is(Math.fround(height), height));
  return { heights: single ? new Float32Array(heights) : heights, divisor: 1 };
}

function unpack(state: State, length: number): Float64Array {
  const reader = new StateReader(state);
  const bounds = { length, min: -MAX_HEIGHT, max: MAX_HEIGHT, missing: true };
  if (state.heights instanceof Float64Array) return reader.array('heights', Float64Array, bounds);
  const whole = WHOLE_TYPES.find(({ Type }) => state.heights instanceof Type);
  if (!whole) return new Float64Array(reader.view('heights', Float32Array, bounds));
  const divisor = reader.integer('divisor', { min: 1, max: Math.max(...DIVISORS) });
  const heights = new Float64Array(reader.view<StateArray>('heights', whole.Type, { length }));
  for (let index = 0; index < length; index++) {
    heights[index] = heights[index] === whole.hole ? NaN : heights[index] / divisor;
  }
  return new StateReader({ heights }).view('heights', Float64Array, bounds);
}

export function gridToAsset({ rows, columns, heights, cell, corner }: Grid): State {
  return {
    rows,
    columns,
    ...pack(heights),
    ...(cell && { cellWidth: cell.width, cellHeight: cell.height }),
    ...(cell?.unit && { cellUnit: CELL_UNITS.indexOf(cell.unit) }),
    ...corner,
  };
}

/** All but the heights, which is quick whatever the size. */
export function layoutFromAsset(state: State): Layout {
  const reader = new StateReader(state);
  const rows = reader.integer('rows', { min: 1, max: MAX_RUNNING_CELLS });
  const columns = reader.integer('columns', { min: 1, max: MAX_RUNNING_CELLS });
  if (rows * columns > MAX_RUNNING_CELLS) {
    reader.fail('heights', `are ${rows} × ${columns}, over the limit of 2048 × 2048 cells in area`);
  }
  if (!reader.has('cellWidth')) return { rows, columns };
  const cell = {
    width: reader.number('cellWidth', CELL_SIZE_BOUNDS),
    height: reader.number('cellHeight', CELL_SIZE_BOUNDS),
    ...(reader.has('cellUnit') && {
      unit: CELL_UNITS[reader.integer('cellUnit', { min: 0, max: CELL_UNITS.length - 1 })],
    }),
  };
  if (!reader.has('west')) return { rows, columns, cell };
  const corner = {
    west: reader.number('west', CORNER_BOUNDS),
    south: reader.number('south', CORNER_BOUNDS),
  };
  return { rows, columns, cell, corner };
}

export function gridFromAsset(state: State): Grid {
  const layout = layoutFromAsset(state);
  const heights = unpack(state, layout.rows * layout.columns);
  if (heights.every(Number.isNaN)) new StateReader(state).fail('heights', 'are all missing');
  return { ...layout, heights };
}
