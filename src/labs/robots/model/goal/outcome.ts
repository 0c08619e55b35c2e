import type { Outcome } from '../../../../core/lab.ts';
import { withCommas } from '../../../../core/numbers.ts';
import { POSE, X, Y } from '../room/poses.ts';
import { STRATEGIES } from '../rules/index.ts';
import { floorTiles, robotCount, type RobotsWorld, tileAt } from '../world.ts';

const REACHED: Outcome = { reached: true, message: 'goal reached' };

/** Patience is this many times the moves that a blind robot needs to come upon a given tile. */
const SAFETY = 100;
/** For a robot with a map, it is this many times the longest route that the room could hold. */
const ROUTE_SAFETY = 3;
/** Steps. However many robots there are, one alone may have to find a doorway. */
const LEAST_PATIENCE = 20_000;
/** Moves of all robots together. Without it, a speed close to 0 would be waited on for ever. */
const MOST_PATIENCE = 4e9;

/** The least count with count / tiles >= coverage. A plain ceil(0.55 * 400) would give 221. */
export function tilesNeeded(world: RobotsWorld): number {
  const tiles = floorTiles(world);
  const count = Math.round(world.params.coverage * tiles);
  return count / tiles >= world.params.coverage ? count : count + 1;
}

/** Steps, at speed 1, in which robots that come upon dirt by luck are as good as sure to do so. */
function patienceWithLuck(world: RobotsWorld): number {
  const { width, height } = world.params;
  // Bouncing along a narrow room is a random walk, whose time grows as the square of the length.
  const length = Math.max(width, height);
  const moves = SAFETY * (width * height + length * length);
  return Math.max(LEAST_PATIENCE, moves / Math.max(1, robotCount(world)));
}

/** Steps without lifting any dirt after which a run pauses. */
export function patience(world: RobotsWorld): number {
  const { width, height, speed, strategy, faultProbability } = world.params;
  const { knows, wanders, faulty } = STRATEGIES[strategy];
  // Up to speed 1 a map shows every way there is, and no route passes a tile twice.
  const withMap = knows === 'map' && speed <= 1 ? ROUTE_SAFETY * width * height : Infinity;
  const steps = Math.min(withMap, patienceWithLuck(world));
  // A slow robot takes long to cross a tile, and most of a fast one's moves end in a wall.
  const slowness = speed > 0 && speed < 1 ? 1 / speed : 1;
  const awkwardness = Math.max(1, speed) * slowness * (wanders ? slowness : 1);
  const working = faulty ? 1 - faultProbability : 1;
  const most = MOST_PATIENCE / Math.max(1, robotCount(world));
  return Math.ceil(Math.min((steps * awkwardness) / working, most) / 1000) * 1000;
}

/** The dirty tiles under the robots: at speed 0, every move ends where it began. */
function dirtyTilesUnderfoot(world: RobotsWorld): number {
  const tiles = new Set<number>();
  for (let at = 0; at < world.poses.length; at += POSE) {
    tiles.add(tileAt(world, world.poses[at + X], world.poses[at + Y]));
  }
  return [...tiles].filter((tile) => world.dirt[tile] > 0).length;
}

/** The dirty tiles that lie a whole move from some corner of the room. No move ends on another. */
function dirtyTilesInRange({ params: { width, height, speed }, dirt }: RobotsWorld): number {
  let count = 0;
  for (let row = 0; row < height; row++) {
    const up = Math.max(row + 1, height - row);
    for (let column = 0; column < width; column++) {
      const across = Math.max(column + 1, width - column);
      if (dirt[row * width + column] > 0 && across * across + up * up > speed * speed) count++;
    }
  }
  return count;
}

/** Only what steps cannot change counts as proof, so this need only be asked after an edit. */
function obstacle(world: RobotsWorld): string | undefined {
  const { width, height, speed, strategy, faultProbability } = world.params;
  const lacking = tilesNeeded(world) - world.cleanTiles;
  if (lacking <= 0) return undefined;
  if (robotCount(world) === 0) return 'there are no robots';
  if (STRATEGIES[strategy].faulty && faultProbability === 1) return 'every step is a fault';
  if (speed === 0 && dirtyTilesUnderfoot(world) < lacking) return 'the speed is 0';
  const overHalfTheDiagonal = 4 * speed * speed > width * width + height * height;
  if (overHalfTheDiagonal && dirtyTilesInRange(world) < lacking) {
    return 'the speed is too large for the room';
  }
  return undefined;
}

export function reviewGoal(world: RobotsWorld): void {
  const reason = obstacle(world);
  world.unreachable = reason ? { reached: false, message: `unreachable: ${reason}` } : undefined;
}

export function outcome(world: RobotsWorld): Outcome | undefined {
  if (world.cleanTiles >= tilesNeeded(world)) return REACHED;
  if (world.unreachable) return world.unreachable;
  const steps = patience(world);
  if (world.tick - world.progressTick < steps) return undefined;
  return { reached: false, message: `no progress for ${withCommas(steps)} steps` };
}
