import { exp } from '../core/maths/exponential.ts';
import { cos } from '../core/maths/trigonometry.ts';
import { type LengthUnit, UNITS } from './lengthUnits.ts';

/** The most cells that a running terrain may have. */
export const MAX_RUNNING_CELLS = 2048 * 2048;

/** The highest and deepest ground: Everest in millimetres fits, and no sum of heights overflows. */
export const MAX_HEIGHT = 1e7;

export const CELL_SIZE_BOUNDS = { min: 1e-9, max: 1e7 };
export const CORNER_BOUNDS = { min: -1e9, max: 1e9 };

/** `other` is a unit that only the grid's coordinate system defines, such as a grad or a chain. */
export type CellUnit = LengthUnit | 'degree' | 'web-mercator' | 'other';

/** A cell's extent west to east and north to south. */
export interface CellSize {
  readonly width: number;
  readonly height: number;
}

/** The outer south-west corner, in the unit of the cells. */
export interface Corner {
  readonly west: number;
  readonly south: number;
}

/** In degrees north and east: on WGS 84, for land on Earth. */
export interface Position {
  readonly latitude: number;
  readonly longitude: number;
}

/** A map's coordinate system, without its heights, as the two exported formats spell it. */
export interface MapSystem {
  /** Well-known text, as in a `.prj` file. */
  readonly wkt: string;
  /** A GeoTIFF's keys by their number, if it came from one. */
  readonly geoKeys?: Readonly<Record<number, number | string | readonly number[]>>;
}

export interface Grid {
  readonly rows: number;
  readonly columns: number;
  /** In metres, row by row from the north-west corner. NaN is a hole. */
  readonly heights: Float64Array;
  /** What the source's heights were taken to be in. Version 1.0 did not record it. */
  readonly heightUnit?: LengthUnit;
  /** Ground below this is under a sea that never fills. The generated island has one. */
  readonly seaLevel?: number;
  /** As the source gave it. Without a unit, it is taken as metres. */
  readonly cell?: CellSize & { readonly unit?: CellUnit };
  readonly corner?: Corner;
  readonly system?: MapSystem;
  /** A cell in metres, where its unit alone does not tell, as on a map that stretches the ground. */
  readonly ground?: CellSize;
}

export type Layout = Omit<Grid, 'heights'>;

export const EARTH_RADIUS = 6_371_008.8;
export const MERCATOR_RADIUS = 6_378_137;
export const RADIANS_IN_A_DEGREE = Math.PI / 180;

export function scaledCell({ width, height }: CellSize, factor: number): CellSize {
  return { width: width * factor, height: height * factor };
}

/** In metres, at the middle of the grid. Undefined if the source did not say. */
export function groundCellSize({ rows, cell, corner, ground }: Layout): CellSize | undefined {
  if (ground || !cell || cell.unit === 'other') return ground;
  const { width, height, unit = 'metre' } = cell;
  const middle = corner ? corner.south + (rows * height) / 2 : 0;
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
  return scaledCell(cell, UNITS[unit].metres);
}

/** The lowest and the highest of the heights that are not holes. */
export function heightRange(heights: Float64Array): { lowest: number; highest: number } {
  let [lowest, highest] = [Infinity, -Infinity];
  for (let cell = 0; cell < heights.length; cell++) {
    if (heights[cell] < lowest) lowest = heights[cell];
    if (heights[cell] > highest) highest = heights[cell];
  }
  return { lowest, highest };
}
