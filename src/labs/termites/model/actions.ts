import * as z from 'zod';
import { addChips, cellAt, contains, type Ground } from './ground.ts';
import { MAX_PATCHES, MAX_POPULATION, mostChips } from './params.ts';
import { addAgents } from './population.ts';
import { type TermiteWorld, totalChips } from './world.ts';

export const MAX_BRUSH_RADIUS = 100;

const coordinate = z
  .int()
  .min(-MAX_BRUSH_RADIUS)
  .max(MAX_PATCHES + MAX_BRUSH_RADIUS);
const patch = { x: coordinate, y: coordinate };

export const termiteActions = z.discriminatedUnion('type', [
  z.strictObject({
    /** `paint` puts a chip on each empty patch under the brush, and `erase` clears them all. */
    type: z.enum(['paint', 'erase']),
    ...patch,
    /** In patches. A radius of 0 is one patch. */
    radius: z.number().min(0).max(MAX_BRUSH_RADIUS).default(0),
  }),
  z.strictObject({
    type: z.literal('drop'),
    kind: z.enum(['termites', 'predators']),
    ...patch,
    count: z.int().min(1).max(MAX_POPULATION).default(1),
  }),
]);

export type TermiteAction = z.output<typeof termiteActions>;

function cellsInDisc(ground: Ground, x: number, y: number, radius: number): number[] {
  const cells: number[] = [];
  const reach = Math.floor(radius);
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const inDisc = across * across + down * down <= radius * radius;
      if (inDisc && contains(ground, x + across, y + down)) {
        cells.push(cellAt(ground, x + across, y + down));
      }
    }
  }
  return cells;
}

export function act(world: TermiteWorld, action: TermiteAction): void {
  const { ground } = world;
  const { x, y } = action;
  if (action.type === 'drop') {
    if (!contains(ground, x, y)) return;
    addAgents(world[action.kind], action.count, () => cellAt(ground, x, y));
    return;
  }
  for (const cell of cellsInDisc(ground, x, y, action.radius)) {
    const found = ground.chips[cell];
    const fits = found === 0 && totalChips(world) < mostChips(world.params);
    const change = action.type === 'erase' ? -found : Number(fits);
    if (change === 0) continue;
    addChips(ground, cell, change);
    world.painted += change;
  }
}
