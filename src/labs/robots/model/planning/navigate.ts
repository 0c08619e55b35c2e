import { randomBelow } from '../../../../core/random.ts';
import type { Bounds } from '../../../../core/state.ts';
import { cos, sin } from '../../../../core/trigonometry.ts';
import { directionOf, RADIANS_PER_DEGREE } from '../room/poses.ts';
import { anyDirection, type Robot } from '../handle.ts';
import { isOpen, type RobotsWorld, tileAt } from '../world.ts';
import { aim, landing, movesBefore, offsetsOf } from './hops.ts';
import { searchRoute, type Wants } from './search.ts';

/** What sets one strategy that knows the map apart from another. */
export interface Preference {
  /** Whether the robot cares for a dirty tile at all. */
  readonly wants: Wants;
  /** Of the wanted tiles a hop away, it goes for the one that costs least. */
  cost(robot: Robot, world: RobotsWorld, column: number, row: number, extraSteps: number): number;
  beforeSearch?(robot: Robot, world: RobotsWorld): void;
  afterFailure?(robot: Robot): void;
}

/** Steps to roam before the next search, and how many that will be if it fails too. */
const ROAMING = 0;
const NEXT_ROAM = 1;
const LONGEST_ROAM = 1_000_000;
export const NAVIGATION_MEMORY: readonly Bounds[] = [
  { min: 0, max: LONGEST_ROAM },
  { min: 0, max: LONGEST_ROAM },
];

/** Steps to roam while the budget for searches is spent. */
const WAIT = 4;
/** Directions that a roaming robot tries on its map before it puts up with a bump. */
const TRIES = 32;

/** The best dirty tile a hop away, or -1. */
function bestHop(robot: Robot, world: RobotsWorld, preference: Preference): number {
  const { x, y, speed } = robot;
  const { width, height } = world.params;
  const { columns, rows, stride } = offsetsOf(world.params);
  let best = -1;
  let leastCost = Infinity;
  const first = stride > 1 ? randomBelow(world.steering, stride) : 0;
  for (let offset = first; offset < columns.length; offset += stride) {
    const column = (x | 0) + columns[offset];
    const row = (y | 0) + rows[offset];
    if (column < 0 || column >= width || row < 0 || row >= height) continue;
    if (world.dirt[row * width + column] <= 0) continue;
    const extraSteps = movesBefore(x, y, column, row, speed);
    if (extraSteps === Infinity || !preference.wants(robot, column, row)) continue;
    const cost = preference.cost(robot, world, column, row, extraSteps);
    if (cost < leastCost && world.routes.isClaimable(row * width + column, 0, robot.index)) {
      best = row * width + column;
      leastCost = cost;
    }
  }
  return best;
}

/** The next tile of the robot's route, or -1 if it has none that is still of use. */
function nextOnRoute(robot: Robot, world: RobotsWorld): number {
  const route = world.routes.of(robot.index);
  if (!route) return -1;
  const { x, y, speed } = robot;
  const { width } = world.params;
  if (route.length > 1 && route.at(-1) === tileAt(world, x, y)) route.pop();
  const next = route[route.length - 1];
  const onCourse = movesBefore(x, y, next % width, Math.floor(next / width), speed) < Infinity;
  if (onCourse && world.dirt[route[0]] > 0) return next;
  world.routes.end(robot.index);
  return -1;
}

/** The first tile of a new route, or -1. Each failure in a row doubles the time to the next try. */
function setOff(robot: Robot, world: RobotsWorld, preference: Preference): number {
  if (robot.recall(ROAMING) >= 1) {
    robot.remember(ROAMING, robot.recall(ROAMING) - 1);
    return -1;
  }
  preference.beforeSearch?.(robot, world);
  const route = searchRoute(robot, world, preference.wants);
  if (route === 'must wait') robot.remember(ROAMING, WAIT);
  else if (route === 'none found') {
    robot.remember(ROAMING, robot.recall(NEXT_ROAM));
    robot.remember(NEXT_ROAM, Math.min(LONGEST_ROAM, 2 * robot.recall(NEXT_ROAM) + 1));
    preference.afterFailure?.(robot);
  } else {
    robot.remember(NEXT_ROAM, 0);
    world.routes.start(robot.index, route);
    return route[route.length - 1];
  }
  return -1;
}

/** A random move. It gets a fast robot out of a stride that carries it over a tile every time. */
function roam(robot: Robot, world: RobotsWorld): number {
  const { x, y, speed } = robot;
  let direction = speed > 1 ? anyDirection(robot) : robot.direction;
  for (let tried = 0; tried < TRIES; tried++) {
    const radians = direction * RADIANS_PER_DEGREE;
    if (isOpen(world, x + speed * sin(radians), y + speed * cos(radians))) break;
    direction = anyDirection(robot);
  }
  return direction;
}

/** Heads for dirt a hop away, or else along a route to some, or else roams. */
export function navigate(robot: Robot, world: RobotsWorld, preference: Preference): number {
  let tile = bestHop(robot, world, preference);
  if (tile >= 0) {
    world.routes.start(robot.index, [tile]);
    robot.remember(ROAMING, 0);
  } else tile = nextOnRoute(robot, world);
  if (tile < 0) tile = setOff(robot, world, preference);
  if (tile < 0) return roam(robot, world);

  const { x, y, speed } = robot;
  const { width } = world.params;
  aim(x, y, tile % width, Math.floor(tile / width), speed);
  return directionOf(landing.x - x, landing.y - y);
}
