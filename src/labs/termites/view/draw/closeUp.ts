import { positionOf, PREDATOR, ranksIn, TERMITE } from '../../model/output.ts';
import { type Area, cellAt, contains } from '../../model/grid/ground.ts';
import { loadOf } from '../../model/grid/population.ts';
import type { TermiteWorld } from '../../model/world.ts';
import { character, CHIP_SHAPES, corner, heap, looseChip, predator, termite } from './glyphs.ts';
import type { Headings } from './headings.ts';
import { levelOf, type Palette } from '../colors.ts';
import type { Put } from './stamper.ts';

/** Stamps' keys: one range for each kind of glyph. */
const KEY = { corner: -1, character: 0, agent: 100, chip: 200, heap: 300 };
const HEAP_SHAPES = 4;

export function eachPatch(area: Area, visit: (x: number, y: number, at: number) => void): void {
  for (let y = area.y, at = 0; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) visit(x, y, at++);
  }
}

export function putText(put: Put, world: TermiteWorld, area: Area, palette: Palette): void {
  const ranks = ranksIn(world, area);
  eachPatch(area, (x, y, at) =>
    put(KEY.character + ranks[at], () => character(palette, ranks[at]), x, y),
  );
}

export function putGrid(put: Put, area: Area, palette: Palette): void {
  eachPatch(area, (x, y) => {
    if (x > 0 && y > 0) put(KEY.corner, () => corner(palette), x, y);
  });
}

export function putChips(put: Put, world: TermiteWorld, area: Area, palette: Palette): void {
  const { ground, params } = world;
  eachPatch(area, (x, y) => {
    const chips = ground.chips[cellAt(ground, x, y)];
    if (chips === 0) return;
    // A hash of the place, so that a chip keeps its look while it lies there.
    const hash = Math.imul(x ^ Math.imul(y, 0x85ebca6b), 0x9e3779b9) >>> 24;
    if (params.rule === 'spread') {
      const shape = hash % CHIP_SHAPES;
      put(KEY.chip + shape, () => looseChip(palette, shape), x, y);
    } else {
      const [level, shape] = [levelOf(chips), hash % HEAP_SHAPES];
      put(KEY.heap + level * HEAP_SHAPES + shape, () => heap(palette, level, shape), x, y);
    }
  });
}

/** One agent a patch, ranked as in the text display, so that a dense crowd costs no more. */
export function putAgents(
  put: Put,
  world: TermiteWorld,
  area: Area,
  palette: Palette,
  headings: Headings,
): void {
  const ranks = ranksIn(world, area);
  const hunting = headings.kind === 'predators';
  const { bodies, count } = world[headings.kind];
  for (let index = 0; index < count; index++) {
    const { x, y } = positionOf(world.ground, bodies[index]);
    const load = loadOf(bodies[index]);
    const rank = hunting ? PREDATOR : TERMITE + load;
    const at = (y - area.y) * area.width + x - area.x;
    if (!contains(area, x - area.x, y - area.y) || ranks[at] !== rank) continue;
    ranks[at] = 0;
    const heading = headings.of(world, index);
    put(
      KEY.agent + rank * 4 + heading,
      () => (hunting ? predator(palette, heading) : termite(palette, load === 1, heading)),
      x,
      y,
    );
  }
}
