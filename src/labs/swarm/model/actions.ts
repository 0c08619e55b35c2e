import * as z from 'zod';
import { atan2 } from '../../../core/maths/trigonometry.ts';
import { coordinate, MAX_ID } from './elements/settings.ts';
import { steer, steerSchema } from './game/steering.ts';
import { setHeading } from './geometry/flight.ts';
import { shortWay, wrap } from './geometry/torus.ts';
import type { SwarmWorld } from './world.ts';

/** Steps. A hold has a limit, so a queen flies again even if the edit that frees her is removed. */
export const MAX_HOLD = 10_000;

export const swarmActions = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('moveQueen'),
    swarm: z.int().min(1).max(MAX_ID).meta({ description: "The swarm's id." }),
    x: coordinate,
    y: coordinate,
    hold: z.int().min(0).max(MAX_HOLD).default(0).meta({ description: 'Steps that she stays.' }),
  }),
  steerSchema,
]);

export type SwarmAction = z.output<typeof swarmActions>;

/** Puts a queen down, facing the way that she was carried. */
function moveQueen(world: SwarmWorld, action: Extract<SwarmAction, { type: 'moveQueen' }>): void {
  const { width, height, elements } = world.params;
  const at = world.groups.findIndex(
    ({ breed, element }) => breed.role === 'queen' && elements[element].id === action.swarm,
  );
  if (at < 0) return;
  const queen = world.groups[at].first;
  const [x, y] = [wrap(action.x, width), wrap(action.y, height)];
  const carriedX = shortWay(x - world.x[queen], width);
  const carriedY = shortWay(y - world.y[queen], height);
  if (carriedX !== 0 || carriedY !== 0) setHeading(world, queen, atan2(carriedY, carriedX));
  world.x[queen] = x;
  world.y[queen] = y;
  world.holds[at] = action.hold;
}

export function applyAction(world: SwarmWorld, action: SwarmAction): void {
  if (action.type === 'moveQueen') moveQueen(world, action);
  else if (world.game) steer(world.game, action);
}
