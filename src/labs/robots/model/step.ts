import { randomBits } from '../../../core/random.ts';
import { outcome, patience, tilesNeeded } from './goal/outcome.ts';
import { EAST, face, NORTH, POSE, X, Y } from './room/poses.ts';
import { STRATEGIES } from './rules/index.ts';
import { Robot, type Steering } from './handle.ts';
import { FURNISHED, type RobotsWorld } from './world.ts';

/** A fault is decided by 30 random bits, which every engine compares as a small integer. */
const FAULT_RANGE = 1 << 30;

function steer(world: RobotsWorld, robot: Robot, index: number, choose: Steering): void {
  robot.index = index;
  face(world.poses, index * POSE, choose(robot, world), robot.speed);
}

/** The one body that every strategy steers: it moves, bumps, cleans, and may have a fault. */
export function step(world: RobotsWorld, count = 1): void {
  if (count === 0 || outcome(world)) return;
  const { dirt, visits, poses, steering, params } = world;
  const strategy = STRATEGIES[params.strategy];
  if (!world.planned) strategy.plan?.(world);
  world.planned = true;

  // `| 0` tells the engine once that these are integers, so that it does not ask at every move.
  const width = params.width | 0;
  const height = params.height | 0;
  const capacity = params.capacity | 0;
  const needed = tilesNeeded(world) | 0;
  const faults = strategy.faulty ? (params.faultProbability * FAULT_RANGE) | 0 : 0;
  const degreesPerFault = 360 / faults;
  const { speed } = params;
  const { beforeMove, afterBump } = strategy;
  const robot = new Robot(world);
  const end = poses.length;
  const stepsOfPatience = patience(world);
  const last = world.tick + count;
  let { tick, cleanTiles, progressTick, bumps, wastedMoves } = world;

  while (tick < last && cleanTiles < needed && tick - progressTick < stepsOfPatience) {
    let lifted = 0;
    for (let index = 0, at = 0; at < end; index++, at += POSE) {
      // A draw that falls among the faults is uniform among them, so it gives the direction too.
      const luck = faults > 0 ? randomBits(steering) >>> 2 : 0;
      let direction = 0;
      if (luck < faults) direction = luck * degreesPerFault;
      else {
        if (beforeMove !== undefined) steer(world, robot, index, beforeMove);
        const x = poses[at + X] + poses[at + EAST];
        const y = poses[at + Y] + poses[at + NORTH];
        const tile = (Math.imul(y, width) + (x | 0)) | 0;
        const found = x >= 0 && x < width && y >= 0 && y < height ? dirt[tile] : FURNISHED;
        if (found !== FURNISHED) {
          poses[at + X] = x;
          poses[at + Y] = y;
          visits[tile]++;
          // Sign bits stand in for two tests that the processor would often guess wrong.
          const wasDirty = (0 - found) >>> 31;
          const stillDirty = (capacity - found) >>> 31;
          dirt[tile] = Math.imul(stillDirty, found - capacity);
          cleanTiles += wasDirty - stillDirty;
          wastedMoves += 1 - wasDirty;
          lifted |= wasDirty;
          continue;
        }
        bumps++;
        robot.index = index;
        direction = afterBump(robot);
      }
      // Faults and bumps share this one call, so that the engine finds room to inline it.
      face(poses, at, direction, speed);
    }
    world.tick = ++tick;
    progressTick += lifted * (tick - progressTick);
  }
  world.cleanTiles = cleanTiles;
  world.progressTick = progressTick;
  world.bumps = bumps;
  world.wastedMoves = wastedMoves;
}
