import { randomBits } from '../../../core/maths/random.ts';
import { outcome, patience, tilesNeeded } from './goal/outcome.ts';
import type { Robot, Strategy, Turn, Until } from './handle.ts';
import { FURNISHED } from './room/floor.ts';
import { EAST, face, NORTH, POSE, X, Y } from './room/poses.ts';
import { type RobotsWorld, strategyOf } from './world.ts';

/** A fault is decided by 30 random bits, which every engine compares as a small integer. */
const FAULT_RANGE = 1 << 30;

export function step(world: RobotsWorld, count: number): void {
  if (count === 0 || outcome(world)) return;
  const strategy = strategyOf(world);
  const until = { last: world.tick + count, needed: tilesNeeded(world), patience: patience(world) };
  if ('drive' in strategy) return strategy.drive(world, until);
  if (!world.planned) strategy.prepare?.(world);
  world.planned = true;
  const turn = { world, id: 0 };
  drive(world, strategy, strategy.createHandle(turn), turn, until);
}

/**
 * In each step, each robot asks its strategy for a direction and tries one move. If the move ends on
 * open floor, the robot cleans that tile. If not, it has bumped: it stays, and its strategy turns it.
 * V8 inlines only so much into one function, so whatever is done once belongs in `step`.
 */
function drive(
  world: RobotsWorld,
  strategy: Strategy,
  robot: Robot,
  turn: Turn,
  until: Until,
): void {
  const { dirt, visits, poses, steering, params } = world;
  // `| 0` marks these as integers, so that V8 does not check their type at every move.
  const width = params.width | 0;
  const height = params.height | 0;
  const capacity = params.capacity | 0;
  const needed = until.needed | 0;
  const faults = strategy.faulty ? (params.faultProbability * FAULT_RANGE) | 0 : 0;
  const degreesPerFault = 360 / faults;
  const { speed } = params;
  const { beforeMove, afterBump } = strategy;
  const end = poses.length;
  const { last, patience: stepsOfPatience } = until;
  let { tick, cleanTiles, progressTick, bumps, wastedMoves } = world;

  while (tick < last && cleanTiles < needed && tick - progressTick < stepsOfPatience) {
    let lifted = 0;
    for (let id = 0, at = 0; at < end; id++, at += POSE) {
      // A draw below `faults` is a fault. It is uniform in that range, so it gives the direction too.
      const draw = faults > 0 ? randomBits(steering) >>> 2 : 0;
      let direction = 0;
      if (draw < faults) direction = draw * degreesPerFault;
      else {
        if (beforeMove !== undefined) {
          turn.id = id;
          face(poses, at, beforeMove(robot), speed);
        }
        const x = poses[at + X] + poses[at + EAST];
        const y = poses[at + Y] + poses[at + NORTH];
        const tile = (Math.imul(y, width) + (x | 0)) | 0;
        const found = x >= 0 && x < width && y >= 0 && y < height ? dirt[tile] : FURNISHED;
        if (found !== FURNISHED) {
          poses[at + X] = x;
          poses[at + Y] = y;
          visits[tile]++;
          // 1 or 0 for `found > 0` and `found > capacity`. An `if` here would often be mispredicted.
          const wasDirty = (0 - found) >>> 31;
          const stillDirty = (capacity - found) >>> 31;
          dirt[tile] = Math.imul(stillDirty, found - capacity);
          cleanTiles += wasDirty - stillDirty;
          wastedMoves += 1 - wasDirty;
          lifted |= wasDirty;
          continue;
        }
        bumps++;
        turn.id = id;
        direction = afterBump(robot);
      }
      // Faults and bumps share one call, which keeps the loop small enough for V8 to inline it.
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
