// What a bot can see of the insects, whether it is built in or a user's program.
import { shortDistance } from '../geometry/torus.ts';
import type { SwarmWorld } from '../world.ts';
import type { Game } from './game.ts';

/** Calls `see` for each insect within `radius` of the player, in the order of the world's arrays. */
export function lookAround(
  { x, y, groups, params }: SwarmWorld,
  game: Game,
  radius: number,
  see: (insect: number, groupAt: number) => void,
): void {
  groups.forEach(({ first, end }, at) => {
    for (let insect = first; insect < end; insect++) {
      if (shortDistance(params, x[insect] - game.x, y[insect] - game.y) <= radius) see(insect, at);
    }
  });
}

/** Pixels in each step. */
export function speedOfInsect(world: SwarmWorld, insect: number, groupAt: number): number {
  const { key, first, traits } = world.groups[groupAt];
  if (world.holds[groupAt] > 0) return 0;
  return world.programmed?.get(key)?.speedOf(insect - first) ?? traits.speed;
}
