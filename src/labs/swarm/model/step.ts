import { queenOf } from './elements/groups.ts';
import { steerByBot } from './game/bots.ts';
import { outcomeOf } from './game/game.ts';
import { movePlayer } from './game/turn.ts';
import { InsectHandle, NO_QUEEN } from './handle.ts';
import { stepCrowd } from './tuned/crowds.ts';
import { streamsOf, type SwarmWorld } from './world.ts';

/** The groups move in the order of the list, each queen before her drones. */
function moveInsects(world: SwarmWorld, count: number): void {
  const { groups, holds, game } = world;
  const streams = streamsOf(world);
  const insect = new InsectHandle(world);
  for (let taken = 0; taken < count; taken++) {
    for (let at = 0; at < groups.length; at++) {
      const group = groups[at];
      const { breed, traits, first, end } = group;
      if (holds[at] > 0) {
        holds[at]--;
        game?.flownX.fill(0, first, end);
        game?.flownY.fill(0, first, end);
        continue;
      }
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

/** A bot decides on what a person would see. Then the insects move, and the player with them. */
export function stepOnce(world: SwarmWorld, moveOtherInsects?: () => void): void {
  const { game } = world;
  if (game) steerByBot(world, game);
  moveInsects(world, 1);
  moveOtherInsects?.();
  if (game) movePlayer(world, game);
}

export function step(world: SwarmWorld, count: number): void {
  if (!world.game) return moveInsects(world, count);
  for (let taken = 0; taken < count && !outcomeOf(world.game); taken++) stepOnce(world);
}
