// A person's steering. It comes in coarse steps, so that minutes of it fit in a link.
import * as z from 'zod';
import { headingOf } from '../../../../core/maths/headings.ts';
import { NO_BOT } from '../elements/player.ts';
import type { Game } from './game.ts';

/** Degrees. */
const HEADING_STEP = 5;
const HEADINGS = 360 / HEADING_STEP;
const THROTTLE_STEPS = 4;

/**
 * The fewest steps from one steer of a pointer or stick to the next. A hand never keeps still, so
 * without a gap a faster screen would make a longer link.
 */
export const STEER_GAP = 2;

export const steerSchema = z.strictObject({
  type: z.literal('steer'),
  heading: z
    .int()
    .min(0)
    .max(360 - HEADING_STEP)
    .multipleOf(HEADING_STEP)
    .meta({ description: 'Degrees clockwise from north.' }),
  throttle: z
    .number()
    .min(0)
    .max(1)
    .multipleOf(1 / THROTTLE_STEPS)
    .default(1)
    .meta({ description: "The share of the player's speed." }),
});

export type Steer = z.output<typeof steerSchema>;

/** The action for a stick that is pushed this far right and up. A push of 1 or more is full speed. */
export function steerToward(east: number, north: number): Steer {
  const push = Math.min(1, Math.sqrt(east * east + north * north));
  const throttle = Math.round(push * THROTTLE_STEPS) / THROTTLE_STEPS;
  const steps = throttle > 0 ? Math.round(headingOf(east, north) / HEADING_STEP) : 0;
  return { type: 'steer', heading: (steps % HEADINGS) * HEADING_STEP, throttle };
}

/** Whether the action would change anything. A player that a bot steers takes no notice. */
export function changesCourse(game: Game, { heading, throttle }: Steer): boolean {
  if (game.player.bot !== NO_BOT) return false;
  return throttle !== game.throttle || (throttle > 0 && heading !== game.heading);
}

/** It holds until the next one. A player that stops still faces the way that it went. */
export function steer(game: Game, action: Steer): void {
  if (!changesCourse(game, action)) return;
  game.throttle = action.throttle;
  if (action.throttle > 0) game.heading = action.heading;
}

/** A steer as whole numbers, and back. Saved games rely on these. */
export const STEER_DIALS = {
  sizes: [HEADINGS, THROTTLE_STEPS + 1],
  read: ({ heading, throttle }: Steer): number[] => [
    heading / HEADING_STEP,
    Math.round(throttle * THROTTLE_STEPS),
  ],
  action: ([heading, throttle]: readonly number[]): Steer => ({
    type: 'steer',
    heading: heading * HEADING_STEP,
    throttle: throttle / THROTTLE_STEPS,
  }),
};
