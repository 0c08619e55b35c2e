import * as z from 'zod';
import { eachCellNearLine, squaredDistanceToLine } from '../../../core/maths/geometry.ts';
import type { LabActions } from '../../../core/lab.ts';
import { isSame } from '../../../core/params/paths.ts';
import { rounded } from '../../../core/text/numbers.ts';
import { MAX_HEIGHT, MAX_RUNNING_CELLS } from '../../../elevation/grid.ts';
import { fillHollow } from './flood/filling.ts';
import { type Land, MAX_FUEL } from './land/land.ts';
import type { TerrainParams } from './params.ts';
import type { TerrainWorld } from './world.ts';

const MAX_BRUSH_RADIUS = 100;
export const MAX_DABS = 256;
/** In cells. A wall any thinner could have gaps at its corners. */
const THINNEST_WALL = 0.75;
const MAX_FILLS = 16;

const index = z.int().min(0).max(MAX_RUNNING_CELLS);
/** A row and a column. */
const place = z.tuple([index, index]);
/** From one cell to another, or to itself. */
const line = z.tuple([place, place]);

const size = {
  /** In cells. */
  radius: z.number().min(0.5).max(MAX_BRUSH_RADIUS),
  height: z.number().min(-MAX_HEIGHT).max(MAX_HEIGHT),
};
/** `cells` has each touch of the brush. */
const dabs = { cells: z.array(place).max(MAX_DABS), ...size };

const schema = z.discriminatedUnion('type', [
  /** Each touch adds a rounded mound `height` metres high, or a hollow if that is negative. */
  z.strictObject({ type: z.literal('raise'), ...dabs }),
  /** Each touch brings the ground to `height`, with sloping sides: a dam's crest or a canal's bed. */
  z.strictObject({ type: z.literal('level'), ...dabs }),
  /**
   * Adds a rounded bank `height` metres high between two cells, or a trench if that is negative.
   * `joins` lists the stroke's earlier lines: where banks overlap, their heights do not add up.
   */
  z.strictObject({
    type: z.literal('ridge'),
    cells: line,
    joins: z.array(line).max(MAX_DABS).default([]),
    ...size,
  }),
  /** A watertight wall between two cells, whose level crest is at `height`. It lowers no ground. */
  z.strictObject({ type: z.literal('dam'), cells: line, ...size }),
  /** The same, but its crest is `height` metres above the land as it was before any brush. */
  z.strictObject({ type: z.literal('levee'), cells: line, ...size }),
  /** Each touch takes away all that brushes have raised within `radius` of it: a gap in a dam. */
  z.strictObject({ type: z.literal('breach'), cells: dabs.cells, radius: size.radius }),
  /** Paints a wildfire's fuel between two cells, as a multiple of the usual: 0 is a firebreak. */
  z.strictObject({
    type: z.literal('fuel'),
    cells: line,
    radius: size.radius,
    fuel: z.number().min(0).max(MAX_FUEL),
  }),
  /** Fills the hollow at each cell with a flood's water, up to `height` or else to its brim. */
  z.strictObject({
    type: z.literal('fill'),
    cells: z.array(place).max(MAX_FILLS),
    height: size.height.optional(),
  }),
]);

export type TerrainAction = z.output<typeof schema>;
export type Line = z.output<typeof line>;

/** 1 on the brush's line, falling smoothly to 0 at `radius`. `squared` is the distance squared. */
function strengthOf(squared: number, radius: number): number {
  const inside = Math.max(0, 1 - squared / (radius * radius));
  return inside * inside;
}

function strengthAt(row: number, column: number, [from, to]: Line, radius: number): number {
  const [down, across] = [row - from[0], column - from[1]];
  return strengthOf(squaredDistanceToLine(down, across, to[0] - from[0], to[1] - from[1]), radius);
}

type Visit = (cell: number, strength: number, row: number, column: number) => void;

/** Visits each cell of ground that a brush drawn along the line reaches. */
function sweep(land: Land, [from, to]: Line, radius: number, visit: Visit): void {
  const { rows, columns } = land.grid;
  eachCellNearLine(
    [columns, rows],
    [from[1], from[0]],
    [to[1], to[0]],
    radius,
    (column, row, squared) => {
      const strength = strengthOf(squared, radius);
      const cell = row * columns + column;
      if (strength > 0 && !Number.isNaN(land.heights[cell])) visit(cell, strength, row, column);
    },
  );
}

function brush(
  land: Land,
  action: Exclude<TerrainAction, { type: 'breach' | 'fill' | 'fuel' }>,
): void {
  const { radius, height } = action;
  if (action.type === 'ridge') {
    sweep(land, action.cells, radius, (cell, strength, row, column) => {
      const made = action.joins.reduce(
        (most, earlier) => Math.max(most, strengthAt(row, column, earlier, radius)),
        0,
      );
      if (strength > made) land.sculpt(cell, height * (strength - made));
    });
    return;
  }
  if (action.type === 'dam' || action.type === 'levee') {
    sweep(land, action.cells, Math.max(radius, THINNEST_WALL), (cell) => {
      const crest = action.type === 'dam' ? height : land.grid.heights[cell] + height;
      if (crest > land.heights[cell]) land.sculpt(cell, crest - land.heights[cell]);
    });
    return;
  }
  for (const touch of action.cells) {
    sweep(land, [touch, touch], radius, (cell, strength) => {
      const gap = height - land.heights[cell];
      const raises = action.type === 'raise';
      land.sculpt(cell, raises ? height * strength : gap * Math.min(1, 2 * strength));
    });
  }
}

function breach(land: Land, touch: Line[0], radius: number): void {
  sweep(land, [touch, touch], radius, (cell) => {
    const raised = land.sculpted?.values[cell] ?? 0;
    if (raised > 0) land.sculpt(cell, -raised);
  });
}

function apply({ land, flood }: TerrainWorld, action: TerrainAction): void {
  if (action.type === 'breach') {
    for (const touch of action.cells) breach(land, touch, action.radius);
  } else if (action.type === 'fill') {
    for (const [row, column] of action.cells) {
      const fits = row < land.grid.rows && column < land.grid.columns;
      if (flood && fits) fillHollow(flood, land.cellAt({ row, column }), action.height);
    }
  } else if (action.type === 'fuel') {
    sweep(land, action.cells, action.radius, (cell) => land.paintFuel(cell, action.fuel));
  } else brush(land, action);
}

function describe(action: TerrainAction): string {
  if (action.type === 'breach') return 'Breach';
  if (action.type === 'dam') return `Dam built to ${rounded(action.height)} m`;
  if (action.type === 'levee') return `Levee of ${rounded(action.height)} m built`;
  if (action.type === 'fuel') return action.fuel === 0 ? 'Firebreak cut' : 'Fuel painted';
  if (action.type === 'fill') return 'Lake filled';
  if (action.type === 'level') return `Ground levelled to ${rounded(action.height)} m`;
  return `Ground ${action.height < 0 ? 'lowered' : 'raised'}`;
}

export const actions: LabActions<TerrainParams, TerrainWorld, TerrainAction> = {
  schema,
  apply,
  // Restart mends a dam that broke during the run.
  isPlacement: ({ type }, tick) => type !== 'breach' || tick === 0,
  describe,
  keepsPlacements: (before, after) => isSame(before.elevation, after.elevation),
};
