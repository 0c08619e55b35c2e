// The player's part of a step. It moves while the insects do, so whole paths are compared.
import { eastOf, northOf } from '../../../../core/maths/headings.ts';
import { type Sweep, touchesOrigin, touchesOutline } from '../geometry/contact.ts';
import { shortWay, wrap } from '../geometry/torus.ts';
import type { Rule } from '../handle.ts';
import type { SwarmWorld } from '../world.ts';
import { type Game, isLeft, isWon, safeSteps } from './game.ts';

/** Pixels. An insect stings as a disc that is as wide as it is drawn. */
export const STING_RADIUS: Readonly<Record<Rule['shape'], number>> = { triangle: 2.5, disc: 6 };

/** The insects have made their moves, and the player is about to make its own. */
function meetsInsect({ x, y, groups, params }: SwarmWorld, game: Game, path: Sweep): boolean {
  const { flownX, flownY } = game;
  const { width, height } = params;
  const endX = wrap(path.x + path.byX, width);
  const endY = wrap(path.y + path.byY, height);
  for (const { breed, first, end } of groups) {
    const radius = path.radius + STING_RADIUS[breed.rule.shape];
    for (let insect = first; insect < end; insect++) {
      // The insect's path as the player sees it, traced back from the end of the step.
      const apartX = shortWay(x[insect] - endX, width);
      const byX = path.byX - flownX[insect];
      if (Math.abs(apartX) > radius + Math.abs(byX)) continue;
      const apartY = shortWay(y[insect] - endY, height);
      const byY = path.byY - flownY[insect];
      if (Math.abs(apartY) > radius + Math.abs(byY)) continue;
      if (touchesOrigin(params, { x: apartX, y: apartY, byX, byY, radius })) return true;
    }
  }
  return false;
}

/** Ends the step that `world.tick` already counts. Nothing stings in the step that wins. */
export function movePlayer(world: SwarmWorld, game: Game): void {
  const { params, tick } = world;
  const { x, y, heading, throttle, player } = game;
  const distance = throttle * player.speed;
  const [byX, byY] = [distance * eastOf(heading), distance * northOf(heading)];
  const path = { x, y, byX, byY, radius: player.radius };
  game.x = wrap(x + byX, params.width);
  game.y = wrap(y + byY, params.height);
  for (const flower of game.flowers) {
    if (!isLeft(flower) || !touchesOutline(params, path, flower.outline)) continue;
    flower.collectedAt = tick;
    game.score++;
  }
  if (isWon(game) || safeSteps(game, tick - 1) > 0) return;
  if (meetsInsect(world, game, path)) game.stings.push({ tick, x: game.x, y: game.y });
}
