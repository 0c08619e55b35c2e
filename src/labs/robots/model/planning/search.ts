import { randomBelow } from '../../../../core/random.ts';
import type { Robot } from '../handle.ts';
import { robotCount, type RobotsWorld } from '../world.ts';
import { aim, landing, movesBefore, offsetsOf } from './hops.ts';

// Searches share a budget, counted in hops looked at, so that a step costs about the same in any
// room. A search of the tiles close by is always allowed. A longer one runs to its end, and then
// no other starts until the steps since have paid for it.
const ALWAYS_ALLOWED = 512;
const ALLOWED_PER_STEP = 32_768;
const ALLOWED_PER_ROBOT_STEP = 64;
/** Steps' worth of budget that can be spent ahead. */
const OVERDRAFT = 8;

/** A breadth-first search's workspace, by tile. It outlives no search, so all worlds share it. */
class Workspace {
  readonly queue: Int32Array;
  readonly cameFrom: Int32Array;
  readonly reached: Uint8Array;
  /** Where on the tile a fast robot would land. A slow one can get to any point of it. */
  readonly x: Float64Array;
  readonly y: Float64Array;

  constructor(tiles: number) {
    this.queue = new Int32Array(tiles);
    this.cameFrom = new Int32Array(tiles);
    this.reached = new Uint8Array(tiles);
    this.x = new Float64Array(tiles);
    this.y = new Float64Array(tiles);
  }
}

let workspace = new Workspace(0);

const START = -1;

export type Wants = (robot: Robot, column: number, row: number) => boolean;

function routeTo(goal: number): number[] {
  const route: number[] = [];
  for (let tile = goal; tile !== START; tile = workspace.cameFrom[tile]) route.push(tile);
  return route;
}

/** The fewest hops to a dirty tile that is wanted and can be claimed, as tiles, the last one first. */
export function searchRoute(
  robot: Robot,
  world: RobotsWorld,
  wants: Wants,
): number[] | 'none found' | 'must wait' {
  const { dirt, routes, tick } = world;
  const { width, height, speed } = world.params;
  const { columns, rows, stride } = offsetsOf(world.params);
  if (workspace.queue.length < dirt.length) workspace = new Workspace(dirt.length);
  const { queue, cameFrom, reached, x: landedX, y: landedY } = workspace;
  const limit = routes.busyUntil <= tick + OVERDRAFT ? Infinity : ALWAYS_ALLOWED;
  const fast = speed > 1;
  let [queued, looked, goal] = [0, 0, -1];

  // The robot's own tile is not marked as reached: it may have to leave it to land on it.
  let next = -1;
  let [hops, nextRing] = [1, 0];
  for (; next < queued && goal < 0 && looked < limit; next++) {
    if (next === nextRing) [hops, nextRing] = [hops + 1, queued];
    const from = next < 0 ? START : queue[next];
    const x = next < 0 ? robot.x : fast ? landedX[from] : from % width;
    const y = next < 0 ? robot.y : fast ? landedY[from] : (from / width) | 0;
    const first = stride > 1 ? randomBelow(world.steering, stride) : 0;
    for (let offset = first; offset < columns.length; offset += stride, looked++) {
      const column = (x | 0) + columns[offset];
      const row = (y | 0) + rows[offset];
      if (column < 0 || column >= width || row < 0 || row >= height) continue;
      const tile = row * width + column;
      if (reached[tile] === 1 || dirt[tile] < 0) continue;
      if ((fast || next < 0) && movesBefore(x, y, column, row, speed) === Infinity) continue;
      if (fast) {
        aim(x, y, column, row, speed);
        landedX[tile] = landing.x;
        landedY[tile] = landing.y;
      }
      reached[tile] = 1;
      cameFrom[tile] = from;
      queue[queued++] = tile;
      if (
        dirt[tile] > 0 &&
        wants(robot, column, row) &&
        routes.isClaimable(tile, hops, robot.index)
      ) {
        goal = tile;
        break;
      }
    }
  }
  for (let at = 0; at < queued; at++) reached[queue[at]] = 0;

  if (limit === Infinity && looked > ALWAYS_ALLOWED) {
    const perStep = ALLOWED_PER_STEP + ALLOWED_PER_ROBOT_STEP * robotCount(world);
    routes.busyUntil = Math.max(routes.busyUntil, tick) + looked / perStep;
  }
  if (goal >= 0) return routeTo(goal);
  return next < queued ? 'must wait' : 'none found';
}
