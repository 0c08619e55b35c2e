import { queenOf } from './elements/groups.ts';
import { InsectHandle, NO_QUEEN } from './handle.ts';
import { stepCrowd } from './tuned/crowds.ts';
import { streamsOf, type SwarmWorld } from './world.ts';

/** The groups move in the order of the list, each queen before her drones. */
export function step(world: SwarmWorld, count: number): void {
  const { groups, holds } = world;
  const streams = streamsOf(world);
  const insect = new InsectHandle(world);
  for (let taken = 0; taken < count; taken++) {
    for (let at = 0; at < groups.length; at++) {
      if (holds[at] > 0) {
        holds[at]--;
        continue;
      }
      const group = groups[at];
      const { breed, traits, first, end } = group;
      if (!breed.rule.step) continue;
      if (end - first > 1 && stepCrowd(world, group, streams[at])) continue;
      const queen = breed.role === 'drone' ? queenOf(group) : NO_QUEEN;
      for (let index = first; index < end; index++) {
        insect.startTurn(index, traits.speed, streams[at], queen);
        breed.rule.step(insect, traits);
        insect.flyForward();
      }
    }
  }
  world.tick += count;
}
