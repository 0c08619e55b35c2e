import * as z from 'zod';
import { atan2 } from '../../../core/trigonometry.ts';
import { groupKey } from './elements/groups.ts';
import { coordinate, MAX_ID } from './params.ts';
import { shortWay, wrap } from './geometry/torus.ts';
import { setHeading, type SwarmWorld } from './world.ts';

/** Steps. A hold runs out, so a queen flies again even if an edit in the past drops her release. */
export const MAX_HOLD = 10_000;

export const swarmActions = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('moveQueen'),
    swarm: z.int().min(1).max(MAX_ID).meta({ description: "The swarm's id." }),
    x: coordinate,
    y: coordinate,
    hold: z.int().min(0).max(MAX_HOLD).default(0).meta({ description: 'Steps that she stays.' }),
  }),
]);

export type SwarmAction = z.output<typeof swarmActions>;

/** Puts a queen down, facing the way that she was carried. */
export function act(world: SwarmWorld, action: SwarmAction): void {
  const key = groupKey(action.swarm, 'queen');
  const at = world.groups.findIndex((group) => group.key === key);
  if (at < 0) return;
  const queen = world.groups[at].first;
  const { width, height } = world.params;
  const [x, y] = [wrap(action.x, width), wrap(action.y, height)];
  const carriedX = shortWay(x - world.x[queen], width);
  const carriedY = shortWay(y - world.y[queen], height);
  if (carriedX !== 0 || carriedY !== 0) setHeading(world, queen, atan2(carriedY, carriedX));
  world.x[queen] = x;
  world.y[queen] = y;
  world.holds[at] = action.hold;
}
