import type { Outcome } from '../../../../core/lab.ts';
import { withCommas } from '../../../../core/text/numbers.ts';
import { floorTiles, tileAt } from '../room/floor.ts';
import { posesOf, robotCount } from '../room/poses.ts';
import { type RobotsWorld, strategyOf } from '../world.ts';

const REACHED: Outcome = { reached: true, message: 'goal reached' };

// A run gives up when no dirt has been lifted for a number of steps: its patience.

/** Patience is this many times the moves that a blind robot needs to come upon a given tile. */
const SAFETY = 100;
/** For a robot with a map, patience is this many times the longest route that the room could hold. */
const ROUTE_SAFETY = 3;
/** Steps. However many robots there are, one alone may have to find a doorway. */
const LEAST_PATIENCE = 20_000;
/** Moves of all robots together. Without this cap, a run at a speed near 0 would never give up. */
const MOST_PATIENCE = 4e9;

/** The least count with count / tiles >= coverage. A plain ceil(0.55 * 400) would give 221. */
export function tilesNeeded(world: RobotsWorld): number {
  const tiles = floorTiles(world);
  const count = Math.round(world.params.coverage * tiles);
  return count / tiles >= world.params.coverage ? count : count + 1;
}

/** Whether the goal was lowered after the run had passed it. No one step overshoots by this much. */
export function passedGoalEarlier(world: RobotsWorld): boolean {
  return world.cleanTiles - tilesNeeded(world) >= robotCount(world);
}

/** Steps in which robots that find dirt by luck, at speed 1, are almost sure to find some. */
function patienceWithLuck(world: RobotsWorld): number {
  const { width, height } = world.params;
  // Bouncing along a narrow room is a random walk, whose time grows as the square of the length.
  const length = Math.max(width, height);
  const moves = SAFETY * (width * height + length * length);
  return Math.max(LEAST_PATIENCE, moves / Math.max(1, robotCount(world)));
}

/** Steps without lifting any dirt after which a run pauses. */
export function patience(world: RobotsWorld): number {
  const { width, height, speed, faultProbability } = world.params;
  const { navigates, wanders, faulty } = strategyOf(world);
  // Up to speed 1, a robot with a map finds any route there is, and passes no tile twice on it.
  const withMap = navigates && speed <= 1 ? ROUTE_SAFETY * width * height : Infinity;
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
  const tiles = new Set(posesOf(world).map(({ x, y }) => tileAt(world.params, x, y)));
  return [...tiles].filter((tile) => world.dirt[tile] > 0).length;
}

/** The dirty tiles that a move could end on: those over a move away from some corner of the room. */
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

function findObstacle(world: RobotsWorld): string | false {
  const { width, height, speed, faultProbability } = world.params;
  const lacking = tilesNeeded(world) - world.cleanTiles;
  if (lacking <= 0) return false;
  if (robotCount(world) === 0) return 'there are no robots';
  if (strategyOf(world).faulty && faultProbability === 1) return 'every step is a fault';
  if (speed === 0 && dirtyTilesUnderfoot(world) < lacking) return 'the speed is 0';
  const overHalfTheDiagonal = 4 * speed * speed > width * width + height * height;
  const tooFast = overHalfTheDiagonal && dirtyTilesInRange(world) < lacking;
  return tooFast && 'the speed is too large for the room';
}

/** Why the goal cannot be reached, if that can be proved. Only an edit can change the answer. */
export function obstacleToGoal(world: RobotsWorld): string | false {
  return (world.obstacle ??= findObstacle(world));
}

export function outcome(world: RobotsWorld): Outcome | undefined {
  if (world.cleanTiles >= tilesNeeded(world)) return REACHED;
  const obstacle = obstacleToGoal(world);
  if (obstacle) return { reached: false, message: `unreachable: ${obstacle}` };
  const steps = patience(world);
  if (world.tick - world.progressTick < steps) return undefined;
  return { reached: false, message: `no progress for ${withCommas(steps)} steps` };
}
