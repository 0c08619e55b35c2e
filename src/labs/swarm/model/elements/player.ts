import * as z from 'zod';
import {
  type Choice,
  choiceField,
  customField,
  numberField,
  wholeRange,
} from '../../../../core/params/fields.ts';
import { color, id, type Point, point, speed } from './settings.ts';

/** The `bot` of a player that a person steers. */
export const NO_BOT = 'none';

export const MAX_LIVES = 1_000_000;
const MAX_SAFE_STEPS = 1_000_000;

export interface Player {
  readonly kind: 'player';
  readonly id: number;
  readonly color: string;
  readonly speed: number;
  readonly radius: number;
  readonly lives: number;
  readonly safety: number;
  readonly headStart: number;
  readonly bot: string;
  readonly start?: Point;
}

function safeSteps(label: string, help: string): z.ZodNumber {
  const slider = { min: 0, max: 500, step: 10 };
  return numberField({ label, help, unit: 'steps', ...wholeRange(0, MAX_SAFE_STEPS), slider });
}

export function playerSchema(
  bots: readonly Choice[],
): z.ZodType<Player> & z.core.$ZodTypeDiscriminable {
  return z.strictObject({
    kind: z.literal('player'),
    id,
    color: color.default('#ffffff'),
    speed: speed.default(3),
    radius: numberField({
      label: 'Radius',
      help: 'The player is a disc. It collects the flowers and is stung by the insects that it touches.',
      unit: 'px',
      min: 0,
      max: 1_000_000,
      slider: { min: 2, max: 40, step: 1 },
    }).default(8),
    lives: numberField({
      label: 'Lives',
      help: 'Each sting costs one, and the game is lost with the last.',
      ...wholeRange(1, MAX_LIVES),
      slider: { min: 1, max: 10, step: 1 },
    }).default(3),
    safety: safeSteps('Safety', 'How long nothing can sting after a sting.').default(150),
    headStart: safeSteps('Head start', 'How long nothing can sting at the start.').default(0),
    bot: choiceField({
      label: 'Bot',
      help: 'What steers the player in place of a person.',
      choices: [{ value: NO_BOT, label: 'None' }, ...bots],
    }).default(NO_BOT),
    start: customField(
      { label: 'Start', help: 'Where it first appears, as [x, y]. Without it, in the middle.' },
      point,
    ).optional(),
  });
}
