// A grid as a document holds it: plain numbers and arrays.
import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod';
import { type State, type StateArray, StateReader } from '../core/state.ts';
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

function readSize(reader: StateReader, name: string): CellSize {
  return {
    width: reader.number(`${name}Width`, CELL_SIZE_BOUNDS),
    height: reader.number(`${name}Height`, CELL_SIZE_BOUNDS),
  };
}

function readUnit<Unit>(reader: StateReader, name: string, units: readonly Unit[]): Unit {
  return units[reader.integer(name, { min: 0, max: units.length - 1 })];
}

function readSystem(reader: StateReader): MapSystem {
  const text = strFromU8(reader.view('system', Uint8Array));
  try {
    return MAP_SYSTEM.parse(JSON.parse(text));
  } catch {
    return reader.fail('system', 'is not a coordinate system');
  }
}

function readPlace(reader: StateReader): Partial<Layout> {
  return {
    cell: {
      ...readSize(reader, 'cell'),
      ...(reader.has('cellUnit') && { unit: readUnit(reader, 'cellUnit', CELL_UNITS) }),
    },
    ...(reader.has('west') && {
      corner: {
        west: reader.number('west', CORNER_BOUNDS),
        south: reader.number('south', CORNER_BOUNDS),
      },
    }),
    ...(reader.has('system') && { system: readSystem(reader) }),
    ...(reader.has('groundWidth') && { ground: readSize(reader, 'ground') }),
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
  return {
    rows,
    columns,
    ...(reader.has('heightUnit') && { heightUnit: readUnit(reader, 'heightUnit', LENGTH_UNITS) }),
    ...(reader.has('seaLevel') && {
      seaLevel: reader.number('seaLevel', { min: -MAX_HEIGHT, max: MAX_HEIGHT }),
    }),
    ...(reader.has('cellWidth') && readPlace(reader)),
  };
}

export function gridFromAsset(state: State): Grid {
  const layout = layoutFromAsset(state);
  const heights = unpack(state, layout.rows * layout.columns);
  if (heights.every(Number.isNaN)) new StateReader(state).fail('heights', 'are all missing');
  return { ...layout, heights };
}
