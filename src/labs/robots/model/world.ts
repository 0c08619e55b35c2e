import type { Origin, Outcome, World } from '../../../core/lab.ts';
import { createStream, randomBelow, randomFraction, type Stream } from '../../../core/random.ts';
import { randomFurniture, type Rectangle, stackFurniture } from './furniture.ts';
import { MAX_ROBOTS } from './limits.ts';
import type { RobotsParams } from './params.ts';
import { Routes } from './planning/routes.ts';
import { face, POSE, X, Y } from './pose.ts';
import { STRATEGIES } from './strategies/index.ts';

/** In `dirt`, a tile with furniture on it. */
export const FURNISHED = -1;

// A stream for each purpose, so that panes with other strategies share room and starting poses.
const ROOM_STREAM = 0;
const PLACING_STREAM = 1;
const STEERING_STREAM = 2;

const NO_NUMBERS = new Float64Array(0);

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

/** Lays out the parameters' furniture. The floor that it leaves bare is as dirty as at the start. */
export function furnish(world: RobotsWorld): void {
  const { params, dirt } = world;
  if (params.furniture === 'random') {
    world.furniture = [randomFurniture(params, createStream(world.seed, ROOM_STREAM))];
  } else world.furniture = params.furniture === 'none' ? [] : params.furniture;
  if (world.furniture.length === 0 && !world.openTiles) return;

  // The list of open tiles overwrites the counts as they are read.
  const tiles = stackFurniture(params, world.furniture);
  let open = 0;
  world.cleanTiles = 0;
  for (let tile = 0; tile < dirt.length; tile++) {
    if (tiles[tile] > 0) dirt[tile] = FURNISHED;
    else {
      if (dirt[tile] === FURNISHED) dirt[tile] = params.dirt;
      if (dirt[tile] === 0) world.cleanTiles++;
      tiles[open++] = tile;
    }
  }
  world.openTiles = open < dirt.length ? tiles.subarray(0, open) : undefined;
}

function resized(values: Float64Array, length: number): Float64Array {
  if (length <= values.length) return length === 0 ? NO_NUMBERS : values.subarray(0, length);
  const longer = new Float64Array(length);
  longer.set(values);
  return longer;
}

/** Takes away the last robots, or adds some at uniform valid positions and directions. */
export function setRobotCount(world: RobotsWorld, wanted: number): void {
  const count = Math.max(0, Math.min(wanted, MAX_ROBOTS));
  const kept = world.poses.length;
  const { placing, openTiles, params } = world;
  const poses = resized(world.poses, count * POSE);
  for (let at = kept; at < poses.length; at += POSE) {
    const drawn = randomBelow(placing, floorTiles(world));
    const tile = openTiles ? openTiles[drawn] : drawn;
    poses[at + X] = (tile % params.width) + randomFraction(placing);
    poses[at + Y] = Math.floor(tile / params.width) + randomFraction(placing);
    face(poses, at, 360 * randomFraction(placing), params.speed);
  }
  world.poses = poses;
  world.memory = resized(world.memory, count * world.memorySlots);
}

export function memorySlotsOf({ strategy }: RobotsParams): number {
  return STRATEGIES[strategy].memory?.length ?? 0;
}

/** A furnished room with no robots yet. */
export function createRoom({ params, seed }: Origin<RobotsParams>): RobotsWorld {
  const tiles = params.width * params.height;
  // One buffer for both grids: making one is a good part of a short trial's time.
  const grids = new ArrayBuffer(tiles * 8);
  const world: RobotsWorld = {
    tick: 0,
    params,
    dirt: new Int32Array(grids, 0, tiles).fill(params.dirt),
    visits: new Uint32Array(grids, tiles * 4, tiles),
    poses: NO_NUMBERS,
    memory: NO_NUMBERS,
    routes: new Routes(),
    planned: false,
    placing: createStream(seed, PLACING_STREAM),
    steering: createStream(seed, STEERING_STREAM),
    bumps: 0,
    wastedMoves: 0,
    progressTick: 0,
    seed,
    memorySlots: memorySlotsOf(params),
    furniture: [],
    openTiles: undefined,
    cleanTiles: params.dirt === 0 ? tiles : 0,
    unreachable: undefined,
  };
  furnish(world);
  return world;
}
