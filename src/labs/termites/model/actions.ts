import * as z from 'zod';
import { clamp } from '../../../core/numbers.ts';
import { addChips, cellAt, contains, type Ground } from './ground.ts';
import { MAX_PATCHES, MAX_POPULATION, mostChips } from './params.ts';
import { addAgents } from './population.ts';
import { type TermiteWorld, totalChips } from './world.ts';

const MAX_BRUSH_RADIUS = 100;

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
    /** Where the brush is dragged to, in a straight line. */
    to: z.strictObject(patch).optional(),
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

type Brush = Extract<TermiteAction, { type: 'paint' | 'erase' }>;

/** Visits each patch within the brush's radius of its line, and looks at few others. */
function sweep(ground: Ground, brush: Brush, visit: (cell: number) => void): void {
  const { x, y, to = brush } = brush;
  // Half a patch at least, so that a slanting line has no gaps.
  const radius = Math.max(0.5, brush.radius);
  const [dx, dy] = [to.x - x, to.y - y];
  const lengthSquared = Math.max(1, dx * dx + dy * dy);
  const xAtRow = (row: number): number => x + dx * clamp((row - y) / dy, 0, 1);
  const lastRow = Math.min(ground.height - 1, Math.max(y, to.y) + radius);
  for (let row = Math.max(0, Math.ceil(Math.min(y, to.y) - radius)); row <= lastRow; row++) {
    const ends = dy === 0 ? [x, to.x] : [xAtRow(row - radius), xAtRow(row + radius)];
    const first = Math.max(0, Math.floor(Math.min(...ends) - radius));
    const last = Math.min(ground.width - 1, Math.ceil(Math.max(...ends) + radius));
    for (let column = first; column <= last; column++) {
      const along = clamp(((column - x) * dx + (row - y) * dy) / lengthSquared, 0, 1);
      const offX = column - x - along * dx;
      const offY = row - y - along * dy;
      if (offX * offX + offY * offY <= radius * radius) visit(cellAt(ground, column, row));
    }
  }
}

export function act(world: TermiteWorld, action: TermiteAction): void {
  const { ground } = world;
  const { x, y } = action;
  if (action.type === 'drop') {
    if (!contains(ground, x, y)) return;
    addAgents(world[action.kind], action.count, () => cellAt(ground, x, y));
    return;
  }
  sweep(ground, action, (cell) => {
    const found = ground.chips[cell];
    const fits = found === 0 && totalChips(world) < mostChips(world.params);
    const change = action.type === 'erase' ? -found : Number(fits);
    if (change === 0) return;
    addChips(ground, cell, change);
    world.painted += change;
  });
}
