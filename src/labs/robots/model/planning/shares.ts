import type { Bounds } from '../../../../core/state.ts';
import type { Rectangle } from '../room/furniture.ts';
import { MAX_TILES } from '../room/limits.ts';
import { Robot } from '../handle.ts';
import { robotCount, type RobotsWorld } from '../world.ts';
import { NAVIGATION_MEMORY } from './navigate.ts';

// A robot's share is a rectangle of tiles, without its right and top edges. Once that is empty,
// the robot helps wherever there is dirt.
const LEFT = NAVIGATION_MEMORY.length;
const BOTTOM = LEFT + 1;
const RIGHT = LEFT + 2;
const TOP = LEFT + 3;

const EDGE = { min: 0, max: MAX_TILES };
export const SHARE_MEMORY: readonly Bounds[] = [EDGE, EDGE, EDGE, EDGE];

export function inShare(robot: Robot, column: number, row: number): boolean {
  const bottom = robot.recall(BOTTOM);
  const top = robot.recall(TOP);
  if (bottom >= top) return true;
  return row >= bottom && row < top && column >= robot.recall(LEFT) && column < robot.recall(RIGHT);
}

export function giveUpShare(robot: Robot): void {
  robot.remember(TOP, 0);
}

/** Drops the clean rows at the bottom, so that a finished share is known without a search. */
export function trimShare(robot: Robot, { dirt, params: { width, height } }: RobotsWorld): void {
  const right = Math.min(width, robot.recall(RIGHT));
  for (let row = robot.recall(BOTTOM); row < Math.min(height, robot.recall(TOP)); row++) {
    for (let column = robot.recall(LEFT); column < right; column++) {
      if (dirt[row * width + column] > 0) return;
    }
    robot.remember(BOTTOM, row + 1);
  }
}

/** Where to cut an area, across or up, to leave `fraction` of its dirty tiles before the cut. */
function cutAt(world: RobotsWorld, area: Rectangle, across: boolean, fraction: number): number {
  const dirtyPerLine = new Int32Array(across ? area.width : area.height);
  for (let row = 0; row < area.height; row++) {
    const start = (area.y + row) * world.params.width + area.x;
    for (let column = 0; column < area.width; column++) {
      if (world.dirt[start + column] > 0) dirtyPerLine[across ? column : row]++;
    }
  }
  let wanted = fraction * dirtyPerLine.reduce((sum, count) => sum + count, 0);
  let cut = 0;
  while (cut < dirtyPerLine.length && wanted > dirtyPerLine[cut] / 2) wanted -= dirtyPerLine[cut++];
  return cut;
}

/** Halves the team and the area's longer side, again and again, so each robot's share is near it. */
function divide(world: RobotsWorld, area: Rectangle, team: readonly Robot[]): void {
  const { x, y, width, height } = area;
  if (team.length === 1) {
    [x, y, x + width, y + height].forEach((edge, side) => team[0].remember(LEFT + side, edge));
    return;
  }
  const across = width > height;
  const sorted = team.toSorted((first, second) =>
    across ? first.x - second.x : first.y - second.y,
  );
  const half = team.length >> 1;
  const cut = cutAt(world, area, across, half / team.length);
  const before = across ? { ...area, width: cut } : { ...area, height: cut };
  const after = across
    ? { ...area, x: x + cut, width: width - cut }
    : { ...area, y: y + cut, height: height - cut };
  divide(world, before, sorted.slice(0, half));
  divide(world, after, sorted.slice(half));
}

/** Gives every robot about as many dirty tiles. */
export function shareOut(world: RobotsWorld): void {
  const { width, height } = world.params;
  const team = Array.from({ length: robotCount(world) }, (_, index) => new Robot(world, index));
  divide(world, { x: 0, y: 0, width, height }, team);
}
