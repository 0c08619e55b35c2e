import * as z from 'zod';
import {
  choiceField,
  customField,
  FRACTION,
  numberField,
  wholeRange,
  withEntryNames,
} from '../../../core/params/fields.ts';
import { withCommas } from '../../../core/text/numbers.ts';
import { listOf } from '../../../core/params/validate.ts';
import { KNOWLEDGE, type Strategies } from './handle.ts';
import { fillsRoom, type Rectangle } from './room/furniture.ts';
import { MAX_DIRT, MAX_PIECES, MAX_ROBOTS, MAX_TILES } from './room/limits.ts';

function tilesField(label: string, help: string, min: number, restart = false): z.ZodNumber {
  const slider = { min, max: 100, step: 1 };
  const range = { integer: true, min, max: MAX_TILES, slider };
  return numberField({ label, help, unit: 'tiles', restart, ...range });
}

const piece = z.strictObject({
  x: tilesField('Left', 'From the left wall to this piece.', 0),
  y: tilesField('Bottom', 'From the bottom wall to this piece.', 0),
  width: tilesField('Width', 'The width of this piece.', 1),
  height: tilesField('Height', 'The height of this piece.', 1),
});

/** Every parameter but the strategy, whose choices depend on the lab's table of strategies. */
const table = z.strictObject({
  robots: numberField({
    label: 'Robots',
    help: 'How many robots share the floor. They never collide.',
    ...wholeRange(0, MAX_ROBOTS),
    slider: { min: 1, max: 30, step: 1 },
  }).default(1),
  speed: numberField({
    label: 'Speed',
    help: 'The length of every move. Only its end is checked, so above 1 a robot can jump a thin wall.',
    unit: 'tiles a step',
    min: 0,
    max: MAX_TILES,
    slider: { min: 0.1, max: 3, step: 0.1 },
  }).default(1),
  capacity: numberField({
    label: 'Capacity',
    help: 'The dirt that a move takes from the tile it ends on.',
    unit: 'dirt a move',
    ...wholeRange(1, MAX_DIRT),
    slider: { min: 1, max: 10, step: 1 },
  }).default(1),
  faultProbability: numberField({
    label: 'Fault probability',
    help: 'The chance that a Faulty robot spends a step on a random turn. The others have no fault.',
    ...FRACTION,
  }).default(0.15),
  coverage: numberField({
    label: 'Coverage goal',
    help: 'The run ends when this fraction of the floor is fully clean.',
    ...FRACTION,
  }).default(0.8),
  width: tilesField('Width', 'The width of the room.', 1, true).default(20),
  height: tilesField('Height', 'The height of the room.', 1, true).default(20),
  dirt: numberField({
    label: 'Dirt',
    help: 'The dirt on every tile at the start.',
    unit: 'a tile',
    restart: true,
    ...wholeRange(0, MAX_DIRT),
    slider: { min: 1, max: 10, step: 1 },
  }).default(3),
  furniture: customField(
    {
      label: 'Furniture',
      help: '"none", "random" for one rectangle drawn from the seed, or a list of { x, y, width, height } in tiles.',
    },
    z.union([
      z.enum(['none', 'random']),
      withEntryNames(listOf(piece), (_, index) => `Piece ${index + 1}`).max(MAX_PIECES),
    ]),
  ).default('none'),
});

export type RobotsParams = Readonly<{ strategy: string } & z.infer<typeof table>>;

/** Lists of furniture that were found to leave some floor free, with the room's size. */
const roomy = new WeakMap<readonly Rectangle[], string>();

/** The answer is cached, because working it out visits every tile and every edit asks again. */
function leavesFloor(params: RobotsParams, pieces: readonly Rectangle[]): boolean {
  const size = `${params.width} × ${params.height}`;
  if (roomy.get(pieces) !== size && fillsRoom(params, pieces)) return false;
  roomy.set(pieces, size);
  return true;
}

function checkRoom(params: RobotsParams, context: z.RefinementCtx): void {
  const { width, height, furniture } = params;
  const refuse = (name: string, message: string): void =>
    context.addIssue({ code: 'custom', path: [name], message });
  if (context.issues.length > 0) return;
  if (width * height > MAX_TILES) {
    const size = `${withCommas(width)} × ${withCommas(height)}`;
    refuse('width', `a room of ${size} tiles is over the limit of 1000 × 1000 in area`);
  } else if (furniture === 'random' && Math.min(width, height) < 2) {
    refuse('furniture', 'random furniture needs a room of at least 2 × 2 tiles');
  } else if (Array.isArray(furniture) && !leavesFloor(params, furniture)) {
    refuse('furniture', 'it covers the whole floor; leave at least one tile free');
  }
}

export function declareParams(strategies: Strategies): z.ZodType<RobotsParams> {
  const choices = Object.entries(strategies).map(([value, { label, help, knows }]) => ({
    value,
    label,
    help: `${help} Knows: ${KNOWLEDGE[knows]}.`,
  }));
  const help = 'How a robot picks its direction.';
  const strategy = choiceField({ label: 'Strategy', help, choices }).default(choices[0].value);
  return z.strictObject({ strategy, ...table.shape }).superRefine(checkRoom);
}
