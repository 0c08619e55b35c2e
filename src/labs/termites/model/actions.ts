import * as z from 'zod';
import { eachCellNearLine, squaredDistanceToLine } from '../../../core/maths/geometry.ts';
import { addChips, cellAt, contains, type Ground, xOf, yOf } from './grid/ground.ts';
import { MAX_PATCHES, mostChips } from './params.ts';
import {
  addAgents,
  cellOf,
  KINDS,
  MAX_POPULATION,
  type Population,
  removeAgents,
} from './grid/population.ts';
import { beforeRemoving, type TermiteWorld, totalChips } from './world.ts';

const MAX_BRUSH_RADIUS = 100;

const coordinate = z
  .int()
  .min(-MAX_BRUSH_RADIUS)
  .max(MAX_PATCHES + MAX_BRUSH_RADIUS);
const patch = { x: coordinate, y: coordinate };

export const ERASABLE = ['chips', ...KINDS] as const;

const brushFields = {
  ...patch,
  /** Where the brush is dragged to, in a straight line. */
  to: z.strictObject(patch).optional(),
  /** In patches. A radius of 0 is one patch. */
  radius: z.number().min(0).max(MAX_BRUSH_RADIUS).default(0),
};

export const termiteActions = z.discriminatedUnion('type', [
  z.strictObject({
    /** `paint` puts a chip on each empty patch under the brush, and `erase` clears them all. */
    type: z.enum(['paint', 'erase']),
    ...brushFields,
  }),
  z.strictObject({
    /** Removes the things listed in `what` from under the brush. */
    type: z.literal('remove'),
    what: z.array(z.enum(ERASABLE)).min(1).max(ERASABLE.length),
    ...brushFields,
  }),
  z.strictObject({
    type: z.literal('drop'),
    kind: z.enum(KINDS),
    ...patch,
    count: z.int().min(1).max(MAX_POPULATION).default(1),
  }),
]);

export type TermiteAction = z.output<typeof termiteActions>;

type Brush = Exclude<TermiteAction, { type: 'drop' }>;

/** Half a patch at least, so that a slanting line has no gaps. */
function radiusOf({ radius }: Brush): number {
  return Math.max(0.5, radius);
}

function covers(brush: Brush, column: number, row: number): boolean {
  const { x, y, to = brush } = brush;
  const radius = radiusOf(brush);
  return squaredDistanceToLine(column - x, row - y, to.x - x, to.y - y) <= radius * radius;
}

/** Visits each patch that the brush covers. */
function sweep(ground: Ground, brush: Brush, visit: (cell: number) => void): void {
  const { x, y, to = brush } = brush;
  eachCellNearLine(
    [ground.width, ground.height],
    [x, y],
    [to.x, to.y],
    radiusOf(brush),
    (column, row) => visit(cellAt(ground, column, row)),
  );
}

function removeUnder(world: TermiteWorld, population: Population, brush: Brush): void {
  const { ground } = world;
  const caught: number[] = [];
  for (let index = 0; index < population.count; index++) {
    const cell = cellOf(population.bodies[index]);
    if (covers(brush, xOf(ground, cell), yOf(ground, cell))) caught.push(index);
  }
  for (const index of caught) beforeRemoving(world, population, index);
  removeAgents(population, caught);
}

export function act(world: TermiteWorld, action: TermiteAction): void {
  const { ground } = world;
  const { x, y } = action;
  if (action.type === 'drop') {
    if (!contains(ground, x, y)) return;
    addAgents(world[action.kind], action.count, () => cellAt(ground, x, y));
    return;
  }
  if (action.type === 'remove') {
    for (const kind of KINDS)
      if (action.what.includes(kind)) removeUnder(world, world[kind], action);
    if (!action.what.includes('chips')) return;
  }
  sweep(ground, action, (cell) => {
    const found = ground.chips[cell];
    const fits = found === 0 && totalChips(world) < mostChips(world.params, world.rule);
    const change = action.type === 'paint' ? Number(fits) : -found;
    if (change === 0) return;
    addChips(ground, cell, change);
    world.painted += change;
  });
}

/** The action, changed so as not to remove this kind of agent; undefined if it did nothing else. */
export function sparing(action: TermiteAction, kind: string): TermiteAction | undefined {
  if (action.type !== 'remove') return action;
  const what = action.what.filter((each) => each !== kind);
  return what.length > 0 ? { ...action, what } : undefined;
}

export function describe(action: TermiteAction): string {
  if (action.type === 'drop') return `Dropped ${action.kind}`;
  if (action.type === 'remove') return `Erased ${action.what.join(', ')}`;
  return action.type === 'paint' ? 'Painted chips' : 'Erased chips';
}
