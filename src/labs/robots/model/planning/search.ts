import type { MapRobot } from '../handle.ts';
import { landingPoint, movesBefore } from './hops.ts';

// Searches share a budget, counted in hops looked at, so that a step costs about the same in any
// room. A short search is always allowed. A long one runs to its end, and the next long one must
// wait until enough steps have passed to pay for it.
const ALWAYS_ALLOWED = 512;
const ALLOWED_PER_STEP = 32_768;
const ALLOWED_PER_ROBOT_STEP = 64;
/** Steps' worth of budget that can be spent ahead. */
const OVERDRAFT = 8;

/** A search's arrays, by tile. Nothing in them outlives a search, so all worlds share one set. */
let workspace = {
  queue: new Int32Array(0),
  cameFrom: new Int32Array(0),
  reached: new Uint8Array(0),
  /** The x and y at which a fast robot would land. A slow one can get to any point of a tile. */
  landings: new Float64Array(0),
};

function workspaceFor(tiles: number): typeof workspace {
  if (workspace.queue.length >= tiles) return workspace;
  const [queue, cameFrom] = [new Int32Array(tiles), new Int32Array(tiles)];
  const [reached, landings] = [new Uint8Array(tiles), new Float64Array(2 * tiles)];
  return (workspace = { queue, cameFrom, reached, landings });
}

const START = -1;

/** Where to start in `routes.offsets`. A robot that tries only a sample picks one at random. */
export function firstOffset(robot: MapRobot<never>): number {
  const { stride } = robot.routes.offsets;
  return stride > 1 ? robot.randomInt(stride) : 0;
}

/**
 * A breadth-first search for the nearest dirty tile, in hops, that the robot wants and can claim.
 * It gives the tiles on the way there, the last one first.
 */
export function searchRoute<Robot extends MapRobot<never>>(
  robot: Robot,
  wants: (robot: Robot, column: number, row: number) => boolean,
): number[] | 'none found' | 'must wait' {
  const { id, room, routes, speed, tick } = robot;
  const { width, height } = room;
  const { columns, rows, stride } = routes.offsets;
  const { queue, cameFrom, reached, landings } = workspaceFor(width * height);
  const limit = routes.busyUntil <= tick + OVERDRAFT ? Infinity : ALWAYS_ALLOWED;
  const fast = speed > 1;
  let [queued, looked, goal] = [0, 0, -1];

  // The robot's own tile is not marked as reached: it may have to leave it to land on it.
  let next = -1;
  let [hops, nextRing] = [1, 0];
  for (; next < queued && goal < 0 && looked < limit; next++) {
    if (next === nextRing) [hops, nextRing] = [hops + 1, queued];
    const from = next < 0 ? START : queue[next];
    const x = next < 0 ? robot.x : fast ? landings[2 * from] : from % width;
    const y = next < 0 ? robot.y : fast ? landings[2 * from + 1] : (from / width) | 0;
    for (let offset = firstOffset(robot); offset < columns.length; offset += stride, looked++) {
      const column = (x | 0) + columns[offset];
      const row = (y | 0) + rows[offset];
      if (column < 0 || column >= width || row < 0 || row >= height) continue;
      const tile = row * width + column;
      if (reached[tile] === 1 || room.blocked(column, row)) continue;
      if ((fast || next < 0) && movesBefore(x, y, column, row, speed) === Infinity) continue;
      if (fast) {
        const landing = landingPoint(x, y, column, row, speed);
        landings[2 * tile] = landing.x;
        landings[2 * tile + 1] = landing.y;
      }
      reached[tile] = 1;
      cameFrom[tile] = from;
      queue[queued++] = tile;
      const wanted = room.dirt(column, row) > 0 && wants(robot, column, row);
      if (wanted && routes.isClaimable(tile, hops, id)) {
        goal = tile;
        break;
      }
    }
  }
  for (let at = 0; at < queued; at++) reached[queue[at]] = 0;

  if (limit === Infinity && looked > ALWAYS_ALLOWED) {
    const perStep = ALLOWED_PER_STEP + ALLOWED_PER_ROBOT_STEP * robot.robots.length;
    routes.busyUntil = Math.max(routes.busyUntil, tick) + looked / perStep;
  }
  if (goal < 0) return next < queued ? 'must wait' : 'none found';
  const route: number[] = [];
  for (let tile = goal; tile !== START; tile = cameFrom[tile]) route.push(tile);
  return route;
}
