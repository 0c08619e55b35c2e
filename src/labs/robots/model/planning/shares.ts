import type { MapRobot, Room } from '../handle.ts';
import type { Rectangle } from '../room/furniture.ts';
import { MAX_TILES } from '../room/limits.ts';
import type { Pose } from '../room/poses.ts';

const EDGE = { min: 0, max: MAX_TILES };

/** A robot's share of the floor: a rectangle of tiles, without its right and top edges. */
export const SHARE_FIELDS = { left: EDGE, bottom: EDGE, right: EDGE, top: EDGE };

type Side = keyof typeof SHARE_FIELDS;

/** Once its share is empty, a robot helps wherever there is dirt. */
export function inShare({ memory }: MapRobot<Side>, column: number, row: number): boolean {
  const { bottom, top } = memory;
  if (bottom >= top) return true;
  return row >= bottom && row < top && column >= memory.left && column < memory.right;
}

export function giveUpShare({ memory }: MapRobot<Side>): void {
  memory.top = 0;
}

/** Drops the clean rows at the bottom, so that a finished share is known without a search. */
export function trimShare({ memory, room }: MapRobot<Side>): void {
  const right = Math.min(room.width, memory.right);
  for (let row = memory.bottom; row < Math.min(room.height, memory.top); row++) {
    for (let column = memory.left; column < right; column++) if (room.dirt(column, row) > 0) return;
    memory.bottom = row + 1;
  }
}

/** The columns (if `across`) or rows of an area that hold `fraction` of its dirty tiles. */
function linesHolding(room: Room, area: Rectangle, across: boolean, fraction: number): number {
  const dirtyPerLine = new Int32Array(across ? area.width : area.height);
  for (let row = 0; row < area.height; row++) {
    for (let column = 0; column < area.width; column++) {
      if (room.dirt(area.x + column, area.y + row) > 0) dirtyPerLine[across ? column : row]++;
    }
  }
  let wanted = fraction * dirtyPerLine.reduce((sum, count) => sum + count, 0);
  let cut = 0;
  while (cut < dirtyPerLine.length && wanted > dirtyPerLine[cut] / 2) wanted -= dirtyPerLine[cut++];
  return cut;
}

/** Gives each robot about as many dirty tiles, near it, by halving team and floor again and again. */
export function shareOut(robots: readonly Pose[], room: Room): Record<Side, number>[] {
  const shares: Record<Side, number>[] = [];
  function divide(area: Rectangle, team: readonly Pose[]): void {
    const { x, y, width, height } = area;
    if (team.length === 1) {
      shares[team[0].id] = { left: x, bottom: y, right: x + width, top: y + height };
      return;
    }
    const across = width > height;
    const sorted = team.toSorted((a, b) => (across ? a.x - b.x : a.y - b.y));
    const half = team.length >> 1;
    const cut = linesHolding(room, area, across, half / team.length);
    const rest = across ? { x: x + cut, width: width - cut } : { y: y + cut, height: height - cut };
    divide(across ? { ...area, width: cut } : { ...area, height: cut }, sorted.slice(0, half));
    divide({ ...area, ...rest }, sorted.slice(half));
  }
  divide({ x: 0, y: 0, width: room.width, height: room.height }, robots);
  return shares;
}
