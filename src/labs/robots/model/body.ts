import { randomFraction } from '../../../core/random.ts';
import { patience, tilesNeeded } from './goal.ts';
import { EAST, face, NORTH, POSE, X, Y } from './pose.ts';
import { STRATEGIES } from './strategies/index.ts';
import { anyDirection, Robot } from './strategy.ts';
import { FURNISHED, type RobotsWorld } from './world.ts';

/** The one body that every strategy steers: it moves, bumps, cleans, and may have a fault. */
export function step(world: RobotsWorld, count: number): void {
  if (world.unreachable) return;
  const { dirt, visits, poses, steering } = world;
  const { width, height, speed, capacity, faultProbability } = world.params;
  const strategy = STRATEGIES[world.params.strategy];
  const faultRate = strategy.faulty ? faultProbability : 0;
  const steers = strategy.beforeMove !== undefined;
  const robot = new Robot(world);
  const needed = tilesNeeded(world);
  const stepsOfPatience = patience(world);
  const last = world.tick + count;

  while (
    world.tick < last &&
    world.cleanTiles < needed &&
    world.tick - world.progressTick < stepsOfPatience
  ) {
    if (!world.planned) {
      strategy.plan?.(world);
      world.planned = true;
    }
    for (let index = 0, at = 0; at < poses.length; index++, at += POSE) {
      robot.index = index;
      if (faultRate > 0 && randomFraction(steering) < faultRate) {
        face(poses, at, anyDirection(robot));
        continue;
      }
      if (steers && strategy.beforeMove) face(poses, at, strategy.beforeMove(robot, world));

      const x = poses[at + X] + speed * poses[at + EAST];
      const y = poses[at + Y] + speed * poses[at + NORTH];
      const inside = x >= 0 && x < width && y >= 0 && y < height;
      const tile = (y | 0) * width + (x | 0);
      const found = inside ? dirt[tile] : FURNISHED;
      if (found === FURNISHED) {
        world.bumps++;
        face(poses, at, strategy.afterBump(robot));
        continue;
      }
      poses[at + X] = x;
      poses[at + Y] = y;
      visits[tile]++;
      if (found === 0) world.wastedMoves++;
      else {
        dirt[tile] = Math.max(0, found - capacity);
        if (found <= capacity) world.cleanTiles++;
        world.progressTick = world.tick + 1;
      }
    }
    world.tick++;
  }
}
