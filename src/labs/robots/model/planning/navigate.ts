import { cos, sin } from '../../../../core/maths/trigonometry.ts';
import { anyDirection, type MapRobot } from '../handle.ts';
import { cornerOf, tileAt } from '../room/floor.ts';
import { directionOf, RADIANS_PER_DEGREE } from '../room/poses.ts';
import { landingPoint, movesBefore } from './hops.ts';
import { firstOffset, searchRoute } from './search.ts';

const LONGEST_ROAM = 1_000_000;

export const NAVIGATION_FIELDS = {
  /** Steps left to roam before the next search. */
  roaming: { min: 0, max: LONGEST_ROAM },
  /** Steps to roam if the next search fails. */
  nextRoam: { min: 0, max: LONGEST_ROAM },
};

export type Navigator = MapRobot<keyof typeof NAVIGATION_FIELDS>;

/** Which dirty tile a robot goes for: all that sets one navigating strategy apart from another. */
export interface Preference<Robot extends Navigator = Navigator> {
  /** Whether the robot cares for a dirty tile at all. */
  wants(this: void, robot: Robot, column: number, row: number): boolean;
  /** Of the wanted tiles a hop away, the robot goes for the one that costs least. */
  cost(robot: Robot, column: number, row: number, extraSteps: number): number;
  beforeSearch?(robot: Robot): void;
  afterFailure?(robot: Robot): void;
}

/** Steps to roam while the budget for searches is spent. */
const WAIT = 4;
/** Directions that a roaming robot tries on its map before it puts up with a bump. */
const TRIES = 32;

/** Heads for dirt a hop away, or else along a route to dirt further off, or else roams. */
export function navigate<Robot extends Navigator>(
  robot: Robot,
  preference: Preference<Robot>,
): number {
  const tile = startHop(robot, preference) ?? followRoute(robot) ?? startRoute(robot, preference);
  if (tile === undefined) return roam(robot);
  const { x, y, speed } = robot;
  const [column, row] = cornerOf(robot.room, tile);
  const landing = landingPoint(x, y, column, row, speed);
  return directionOf(landing.x - x, landing.y - y);
}

/** Claims the best dirty tile a hop away, if there is one. */
function startHop(robot: Navigator, preference: Preference): number | undefined {
  const { x, y, speed, room, routes } = robot;
  const { columns, rows, stride } = routes.offsets;
  let best: number | undefined;
  let leastCost = Infinity;
  for (let offset = firstOffset(robot); offset < columns.length; offset += stride) {
    const column = (x | 0) + columns[offset];
    const row = (y | 0) + rows[offset];
    if (room.dirt(column, row) === 0) continue;
    const extraSteps = movesBefore(x, y, column, row, speed);
    if (extraSteps === Infinity || !preference.wants(robot, column, row)) continue;
    const cost = preference.cost(robot, column, row, extraSteps);
    if (cost < leastCost && routes.isClaimable(row * room.width + column, 0, robot.id)) {
      best = row * room.width + column;
      leastCost = cost;
    }
  }
  if (best === undefined) return undefined;
  routes.start(robot.id, [best]);
  robot.memory.roaming = 0;
  return best;
}

/** The next tile of the robot's route. A route ends if the robot is off it or its goal is clean. */
function followRoute({ id, x, y, speed, room, routes }: Navigator): number | undefined {
  const route = routes.of(id);
  if (!route) return undefined;
  if (route.length > 1 && route.at(-1) === tileAt(room, x, y)) route.pop();
  const next = route[route.length - 1];
  const [column, row] = cornerOf(room, next);
  const onCourse = movesBefore(x, y, column, row, speed) < Infinity;
  const [goalColumn, goalRow] = cornerOf(room, route[0]);
  if (onCourse && room.dirt(goalColumn, goalRow) > 0) return next;
  routes.end(id);
  return undefined;
}

/** The first tile of a new route. Each failed search in a row doubles the time to the next. */
function startRoute(robot: Navigator, preference: Preference): number | undefined {
  const { memory } = robot;
  if (memory.roaming >= 1) {
    memory.roaming--;
    return undefined;
  }
  preference.beforeSearch?.(robot);
  const route = searchRoute(robot, preference.wants);
  if (route === 'must wait') memory.roaming = WAIT;
  else if (route === 'none found') {
    memory.roaming = memory.nextRoam;
    memory.nextRoam = Math.min(LONGEST_ROAM, 2 * memory.nextRoam + 1);
    preference.afterFailure?.(robot);
  } else {
    memory.nextRoam = 0;
    robot.routes.start(robot.id, route);
    return route.at(-1);
  }
  return undefined;
}

/** A move that avoids a bump. A fast robot also turns, or it might jump the same tile every time. */
function roam(robot: Navigator): number {
  const { x, y, speed, room } = robot;
  let direction = speed > 1 ? anyDirection(robot) : robot.direction;
  for (let tried = 0; tried < TRIES; tried++) {
    const radians = direction * RADIANS_PER_DEGREE;
    if (!room.blocked(x + speed * sin(radians), y + speed * cos(radians))) break;
    direction = anyDirection(robot);
  }
  return direction;
}
