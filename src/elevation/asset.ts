// A grid as a document holds it: plain numbers and arrays.
import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod';
import { MAX_BYTES } from '../core/limits.ts';
import type { State, StateArray } from '../core/state/state.ts';
import { array, counter, number, refuseState } from '../core/state/stateParts.ts';
import {
  CELL_SIZE_BOUNDS,
  type CellSize,
  type CellUnit,
  CORNER_BOUNDS,
  type Grid,
  type Layout,
  type MapSystem,
  MAX_HEIGHT,
  MAX_RUNNING_CELLS,
} from './grid.ts';
import { LENGTH_UNITS } from './lengthUnits.ts';

/** An asset holds its unit's place in this list, so only add to its end. */
const CELL_UNITS: readonly CellUnit[] = [
  ...new Set(['metre', 'degree', 'foot', 'web-mercator', 'other', ...LENGTH_UNITS] as const),
];

const MAP_SYSTEM = z.strictObject({
  wkt: z.string(),
  geoKeys: z
    .record(z.string().regex(/^\d{4}$/), z.union([z.number(), z.string(), z.array(z.number())]))
    .optional(),
});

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
  const bounds = { min: -MAX_HEIGHT, max: MAX_HEIGHT, missing: true };
  const metres = array(Float64Array, length, bounds);
  if (state.heights instanceof Float64Array) return metres.read(state, 'heights');
  const whole = WHOLE_TYPES.find(({ Type }) => state.heights instanceof Type);
  if (!whole) return new Float64Array(array(Float32Array, length, bounds).read(state, 'heights'));
  const divisor = counter({ min: 1, max: Math.max(...DIVISORS) }).read(state, 'divisor');
  const heights = new Float64Array(array<StateArray>(whole.Type, length).read(state, 'heights'));
  for (let index = 0; index < length; index++) {
    heights[index] = heights[index] === whole.hole ? NaN : heights[index] / divisor;
  }
  return metres.read({ heights }, 'heights');
}

export function gridToAsset(grid: Grid): State {
  const { rows, columns, heights, heightUnit, seaLevel, cell, corner, system, ground } = grid;
  return {
    rows,
    columns,
    ...pack(heights),
    ...(heightUnit && { heightUnit: LENGTH_UNITS.indexOf(heightUnit) }),
    ...(seaLevel !== undefined && { seaLevel }),
    ...(cell && { cellWidth: cell.width, cellHeight: cell.height }),
    ...(cell?.unit && { cellUnit: CELL_UNITS.indexOf(cell.unit) }),
    ...corner,
    ...(system && { system: strToU8(JSON.stringify(system)) }),
    ...(ground && { groundWidth: ground.width, groundHeight: ground.height }),
  };
}

function readSize(state: State, name: string): CellSize {
  return {
    width: number(CELL_SIZE_BOUNDS).read(state, `${name}Width`),
    height: number(CELL_SIZE_BOUNDS).read(state, `${name}Height`),
  };
}

function readUnit<Unit>(state: State, name: string, units: readonly Unit[]): Unit {
  return units[counter({ min: 0, max: units.length - 1 }).read(state, name)];
}

function readSystem(state: State): MapSystem {
  const text = strFromU8(array(Uint8Array, { start: 0, max: MAX_BYTES }).read(state, 'system'));
  try {
    return MAP_SYSTEM.parse(JSON.parse(text));
  } catch {
    return refuseState('system', 'is not a coordinate system');
  }
}

function readPlace(state: State): Partial<Layout> {
  return {
    cell: {
      ...readSize(state, 'cell'),
      ...('cellUnit' in state && { unit: readUnit(state, 'cellUnit', CELL_UNITS) }),
    },
    ...('west' in state && {
      corner: {
        west: number(CORNER_BOUNDS).read(state, 'west'),
        south: number(CORNER_BOUNDS).read(state, 'south'),
      },
    }),
    ...('system' in state && { system: readSystem(state) }),
    ...('groundWidth' in state && { ground: readSize(state, 'ground') }),
  };
}

/** All but the heights, which is quick whatever the size. */
export function layoutFromAsset(state: State): Layout {
  const rows = counter({ min: 1, max: MAX_RUNNING_CELLS }).read(state, 'rows');
  const columns = counter({ min: 1, max: MAX_RUNNING_CELLS }).read(state, 'columns');
  if (rows * columns > MAX_RUNNING_CELLS) {
    refuseState('heights', `are ${rows} × ${columns}, over the limit of 2048 × 2048 cells in area`);
  }
  return {
    rows,
    columns,
    ...('heightUnit' in state && { heightUnit: readUnit(state, 'heightUnit', LENGTH_UNITS) }),
    ...('seaLevel' in state && {
      seaLevel: number({ min: -MAX_HEIGHT, max: MAX_HEIGHT }).read(state, 'seaLevel'),
    }),
    ...('cellWidth' in state && readPlace(state)),
  };
}

export function gridFromAsset(state: State): Grid {
  const layout = layoutFromAsset(state);
  const heights = unpack(state, layout.rows * layout.columns);
  if (heights.every(Number.isNaN)) refuseState('heights', 'are all missing');
  return { ...layout, heights };
}
