// The world from close up, where each thing has a shape. Things are drawn from the top down.
import { packHex } from '../../../../kit/pixels.ts';
import type { Glyph, StampImage } from '../../../../kit/stamps.ts';
import type { Pen, Viewport } from '../../../../kit/viewport.ts';
import { type Area, cellAt } from '../../model/grid/ground.ts';
import { eachAgentIn, loadOf } from '../../model/grid/population.ts';
import { PREDATOR, ranksIn, TERMITE } from '../../model/output.ts';
import type { TermiteWorld } from '../../model/world.ts';
import { levelOf, type Palette } from '../colors.ts';
import { kindsShown } from '../options.ts';
import {
  character,
  corner,
  drawGlyph,
  GLYPH_REACH,
  heap,
  looseChip,
  predator,
  tally,
  termite,
  tile,
} from './glyphs.ts';
import type { Headings } from './headings.ts';

/** Above this many canvas pixels a patch, so few things are in view that they need no stamps. */
const LARGEST_STAMP = 72;
/** From this many CSS pixels a patch, stacks show their numbers and patches show their corners. */
const SMALLEST_TALLY = 26;
/** Each kind of glyph has its own range of stamp keys. */
const KEY = { corner: -1, character: 0, agent: 100, chip: 200, heap: 300, ground: 400 };
const KEYS_A_COLOR = 512;
/** Chips and heaps come in several shapes, so that they do not look like tiles. */
const CHIP_SHAPES = 16;
const HEAP_SHAPES = 4;

/** What to paint. */
export interface Frame {
  readonly world: TermiteWorld;
  readonly area: Area;
  readonly palette: Palette;
  readonly text: boolean;
  readonly showTermites: boolean;
  readonly headings: Headings;
  /** By cell, from a user's program: the colour of its chips or, with none, of its ground. */
  readonly cellColors: Int32Array | undefined;
}

/** A program's colour, a little coarser so that few stamps are needed, and what it adds to a key. */
function recolored(color = -1): { hex?: string; key: number } {
  if (color < 0) return { key: 0 };
  const coarse = color | 0x030303;
  return { hex: `#${coarse.toString(16).padStart(6, '0')}`, key: coarse * KEYS_A_COLOR };
}

/** Draws a glyph on a patch, under what is there. Glyphs with one `key` must look the same. */
type Put = (key: number, x: number, y: number, glyph: Glyph) => void;

/** Goes backward, so that a lower heap overlaps the one above it. `at` counts in reading order. */
function eachPatch(area: Area, visit: (x: number, y: number, at: number) => void): void {
  for (let y = area.y + area.height - 1, at = area.width * area.height; y >= area.y; y--) {
    for (let x = area.x + area.width - 1; x >= area.x; x--) visit(x, y, --at);
  }
}

function putText(put: Put, { world, area, palette }: Frame): void {
  const ranks = ranksIn(world, area);
  eachPatch(area, (x, y, at) =>
    put(KEY.character + ranks[at], x, y, (pen) => character(pen, palette, ranks[at])),
  );
}

/** Only the agent that the text display would show on each patch, so a dense crowd costs no more. */
function putAgents(put: Put, { world, area, palette, showTermites, headings }: Frame): void {
  const ranks = ranksIn(world, area);
  for (const kind of kindsShown(showTermites)) {
    const ownColors = kind === 'termites' ? world.program?.termiteColors : undefined;
    eachAgentIn(area, world.ground, world[kind], (index, x, y, at) => {
      const load = loadOf(world[kind].bodies[index]);
      const rank = kind === 'predators' ? PREDATOR : TERMITE + load;
      if (ranks[at] !== rank) return;
      ranks[at] = 0;
      const heading = headings[kind].of(world, index);
      const { hex, key } = recolored(ownColors?.[index]);
      put(key + KEY.agent + rank * 4 + heading, x, y, (pen) => {
        const colors = hex ? { ...palette, termite: hex, carrier: hex } : palette;
        if (rank === PREDATOR) predator(pen, colors, heading);
        else termite(pen, colors, load === 1, heading);
      });
    });
  }
}

function putChips(put: Put, { world: { ground }, area, palette: usual, cellColors }: Frame): void {
  eachPatch(area, (x, y) => {
    const chips = ground.chips[cellAt(ground, x, y)];
    if (chips === 0) return;
    const { hex, key } = recolored(cellColors?.[cellAt(ground, x, y)]);
    const palette: Palette = hex ? { ...usual, chips: [hex, hex] } : usual;
    // The shape comes from a hash of the place, so that a chip keeps its look while it lies there.
    const hash = Math.imul(x ^ Math.imul(y, 0x85ebca6b), 0x9e3779b9) >>> 24;
    // A heap of one is too thin to show a program's colour.
    if (ground.chipsStack && !(hex && chips === 1)) {
      const [level, shape] = [levelOf(chips), hash % HEAP_SHAPES];
      put(key + KEY.heap + level * HEAP_SHAPES + shape, x, y, (pen) =>
        heap(pen, palette, level, shape),
      );
    } else {
      const shape = hash % CHIP_SHAPES;
      put(key + KEY.chip + shape, x, y, (pen) => looseChip(pen, palette, shape));
    }
  });
}

function putGround(put: Put, { world: { ground }, area, cellColors }: Frame): void {
  if (!cellColors) return;
  eachPatch(area, (x, y) => {
    const cell = cellAt(ground, x, y);
    const { hex, key } = recolored(ground.chips[cell] === 0 ? cellColors[cell] : -1);
    if (hex) put(key + KEY.ground, x, y, (pen) => tile(pen, hex));
  });
}

function putEverything(frame: Frame, viewport: Viewport, put: Put): void {
  if (frame.text) return putText(put, frame);
  putAgents(put, frame);
  putChips(put, frame);
  putGround(put, frame);
  if (viewport.scale < SMALLEST_TALLY) return;
  eachPatch(frame.area, (x, y) => {
    if (x > 0 && y > 0) put(KEY.corner, x, y, (pen) => corner(pen, frame.palette));
  });
}

export function paintCloseUp(
  context: Pen,
  viewport: Viewport,
  frame: Frame,
  image: StampImage,
): void {
  const { area, palette } = frame;
  const { ground } = frame.world;
  const size = viewport.pixels.scaleX;
  // Stamps come in twelve sizes for each doubling, so that a zoom does not remake them every frame.
  const stampSize = 2 ** (Math.round(Math.log2(size) * 12) / 12);
  if (size > LARGEST_STAMP) {
    context.fillStyle = palette.ground;
    context.beginPath();
    context.rect(area.x, area.y, area.width, area.height);
    context.fill();
    context.clip();
    const topDown: [Glyph, number, number][] = [];
    putEverything(frame, viewport, (_, x, y, glyph) => topDown.push([glyph, x, y]));
    for (const [glyph, x, y] of topDown.toReversed()) drawGlyph(context, x, y, 1, glyph);
  } else if (image.begin(viewport, ground, stampSize)) {
    const { offsetX, offsetY } = image.projection;
    putEverything(frame, viewport, (key, x, y, glyph) => {
      const column = Math.floor((x + 0.5) * size + offsetX) | 0;
      const row = Math.floor((y + 0.5) * size + offsetY) | 0;
      image.press(image.stamp(key, GLYPH_REACH, glyph), column, row);
    });
    image.finish(context, packHex(palette.ground));
  }
  if (frame.text || viewport.scale < SMALLEST_TALLY) return;
  eachPatch(area, (x, y) => {
    const chips = ground.chips[cellAt(ground, x, y)];
    if (chips > 1) drawGlyph(context, x, y, 1, (pen) => tally(pen, palette, chips));
  });
}
