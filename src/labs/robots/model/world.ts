import type { Outcome, World } from '../../../core/lab.ts';
import type { Stream } from '../../../core/random.ts';
import type { Rectangle } from './room/furniture.ts';
import type { RobotsParams } from './params.ts';
import type { Routes } from './planning/routes.ts';
import { POSE } from './room/poses.ts';

/** In `dirt`, a tile with furniture on it. */
export const FURNISHED = -1;

export interface RobotsWorld extends World<RobotsParams> {
  /** By tile, row after row from the bottom left. */
  dirt: Int32Array;
  /** The moves that have ended on each tile. */
  visits: Uint32Array;
  /** See `pose.ts`. */
  poses: Float64Array;
  /** `memorySlots` numbers a robot, which belong to the strategy. */
  memory: Float64Array;
  routes: Routes;
  /** Whether the strategy has planned since the floor or the robots last changed. */
  planned: boolean;
  placing: Stream;
  steering: Stream;
  bumps: number;
  /** Moves that ended on a tile that was clean already. */
  wastedMoves: number;
  /** The last step at which dirt was lifted or an edit was made. */
  progressTick: number;

  // The rest follows from the above.
  readonly seed: number;
  memorySlots: number;
  furniture: readonly Rectangle[];
  /** The tiles without furniture, in order. Undefined when that is all of them. */
  openTiles: Int32Array | undefined;
  cleanTiles: number;
  /** The outcome, if it is proved that the goal cannot be reached. */
  unreachable: Outcome | undefined;
}

export function robotCount({ poses }: RobotsWorld): number {
  return poses.length / POSE;
}

export function floorTiles({ openTiles, dirt }: RobotsWorld): number {
  return (openTiles ?? dirt).length;
}

/** The tile at a position, or -1 outside the room. */
export function tileAt({ params: { width, height } }: RobotsWorld, x: number, y: number): number {
  return x >= 0 && x < width && y >= 0 && y < height ? (y | 0) * width + (x | 0) : -1;
}

export function isOpen(world: RobotsWorld, x: number, y: number): boolean {
  const tile = tileAt(world, x, y);
  return tile >= 0 && world.dirt[tile] !== FURNISHED;
}
