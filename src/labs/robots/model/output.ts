import type { TextRoom } from '../../../core/lab.ts';
import { FURNISHED } from './room/floor.ts';
import { posesOf } from './room/poses.ts';
import type { RobotsWorld } from './world.ts';

export function toJson(world: RobotsWorld): unknown {
  const { width, height } = world.params;
  return {
    dirt: Array.from({ length: height }, (_, row) =>
      Array.from(world.dirt.subarray(row * width, (row + 1) * width), (dirt) =>
        dirt === FURNISHED ? null : dirt,
      ),
    ),
    robots: posesOf(world).map(({ x, y, direction }) => ({ x, y, direction })),
  };
}

/** By the quarter turn, clockwise from north. */
const ARROWS = '^>v<';

function tileCharacter(world: RobotsWorld, tile: number): string {
  const dirt = world.dirt[tile];
  if (dirt === FURNISHED) return '#';
  if (dirt === 0) return '.';
  const most = world.params.dirt;
  if (dirt > Math.max(9, most)) return '+';
  return String(most <= 9 ? dirt : Math.ceil((9 * dirt) / most));
}

/**
 * North is up. A tile shows its dirt (in ninths if it starts above 9), `+` for a spill beyond that,
 * `.` if clean and `#` if furnished.
 */
export function toText(world: RobotsWorld, room?: TextRoom): string {
  const { width, height } = world.params;
  const stride = room ? Math.ceil(Math.max(1, width / room.columns, height / room.rows)) : 1;
  const lines = Array.from({ length: Math.ceil(height / stride) }, (_line, row) =>
    Array.from({ length: Math.ceil(width / stride) }, (_character, column) =>
      tileCharacter(world, (row * width + column) * stride),
    ),
  );
  for (const { x, y, direction } of posesOf(world)) {
    lines[Math.floor(y / stride)][Math.floor(x / stride)] = ARROWS[Math.round(direction / 90) % 4];
  }
  return lines
    .map((line) => line.join(''))
    .toReversed()
    .join('\n');
}
