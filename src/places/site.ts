// A piece of the Earth, and the grid that covers it.
import * as z from 'zod';
import { InputError } from '../core/errors.ts';
import { cos, sin } from '../core/maths/trigonometry.ts';
import {
  type CellSize,
  type Corner,
  MERCATOR_RADIUS,
  type Position,
  RADIANS_IN_A_DEGREE,
} from '../elevation/grid.ts';
import { longitudeNear } from '../elevation/place/globe.ts';
import type { Box } from './towns.ts';

/** The side of the square, in kilometres. */
export const EXTENT = { min: 0.5, max: 200, usual: 10 };
/** Along each side. */
export const CELLS = { min: 10, max: 2048, usual: 500 };
/** In degrees. The tiles end at 85.05°, and the widest square must fit. */
export const MAX_LATITUDE = 84;
/** In metres. The tiles hold no finer detail. */
const FINEST_CELL = 5;

/** The terrain assignment's own grid. */
export const FORT_COLLINS = 'fort-collins';

export const SQUARE = z.strictObject({
  latitude: z.number().min(-MAX_LATITUDE).max(MAX_LATITUDE),
  longitude: z.number().min(-180).max(180),
  extent: z.number().min(EXTENT.min).max(EXTENT.max),
  cells: z.int().min(CELLS.min).max(CELLS.max),
});

export const SITE = z.union([z.literal(FORT_COLLINS), SQUARE]);

export type Square = z.infer<typeof SQUARE>;
export type Site = z.infer<typeof SITE>;

export function checkCovered({ latitude }: Position): void {
  if (Math.abs(latitude) <= MAX_LATITUDE) return;
  throw new InputError(
    `the tiles leave out the poles: the limit is ${MAX_LATITUDE}° north or south`,
  );
}

/** A grid of latitude and longitude. Across the 180th meridian, its longitudes run on past it. */
export interface Frame {
  readonly rows: number;
  readonly columns: number;
  readonly cell: CellSize & { readonly unit: 'degree' };
  readonly corner: Corner;
  /** A cell at the middle, in metres. */
  readonly ground: CellSize;
}

/** Of WGS 84, whose equator has the radius of Web Mercator's sphere. */
const ECCENTRICITY_SQUARED = 0.00669437999014;

export function metresInADegree(latitude: number): CellSize {
  const angle = latitude * RADIANS_IN_A_DEGREE;
  const squash = 1 - ECCENTRICITY_SQUARED * sin(angle) * sin(angle);
  const across = (MERCATOR_RADIUS * RADIANS_IN_A_DEGREE) / Math.sqrt(squash);
  return { width: across * cos(angle), height: (across * (1 - ECCENTRICITY_SQUARED)) / squash };
}

/** 450 × 600 cells of one arc-second, from 40°30′ N and 105°10′ W. */
function assignmentFrame(): Frame {
  const { width, height } = metresInADegree(40.5625);
  return {
    rows: 450,
    columns: 600,
    cell: { width: 1 / 3600, height: 1 / 3600, unit: 'degree' },
    corner: { west: -105 - 10 / 60, south: 40.5 },
    ground: { width: width / 3600, height: height / 3600 },
  };
}

export function frameOf(site: Site): Frame {
  if (site === FORT_COLLINS) return assignmentFrame();
  const metres = site.extent * 1000;
  const cells = Math.min(site.cells, Math.floor(metres / FINEST_CELL));
  const side = metres / cells;
  const degree = metresInADegree(site.latitude);
  return {
    rows: cells,
    columns: cells,
    cell: { width: side / degree.width, height: side / degree.height, unit: 'degree' },
    corner: {
      west: site.longitude - metres / 2 / degree.width,
      south: site.latitude - metres / 2 / degree.height,
    },
    ground: { width: side, height: side },
  };
}

export function boxOf({ rows, columns, cell, corner }: Frame): Box {
  const { west, south } = corner;
  return { west, south, east: west + columns * cell.width, north: south + rows * cell.height };
}

/** The position of a point that is given in shares of the box, from its north-west corner. */
export function positionIn({ west, south, east, north }: Box, x: number, y: number): Position {
  return {
    latitude: north - y * (north - south),
    longitude: longitudeNear(west + x * (east - west)),
  };
}

/** The inverse of `positionIn`. */
export function sharesIn(box: Box, { latitude, longitude }: Position): { x: number; y: number } {
  const { west, south, east, north } = box;
  return {
    x: 0.5 + longitudeNear(longitude - (west + east) / 2) / (east - west),
    y: (north - latitude) / (north - south),
  };
}

export function middleOf(site: Site): Position {
  return site === FORT_COLLINS ? positionIn(boxOf(frameOf(site)), 0.5, 0.5) : site;
}
