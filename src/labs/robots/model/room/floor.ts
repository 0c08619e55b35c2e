import type { Origin } from '../../../../core/lab.ts';
import { createStream, randomBelow, randomFraction } from '../../../../core/random.ts';
import { randomFurniture, type Rectangle, stackFurniture } from './furniture.ts';
import { MAX_ROBOTS } from './limits.ts';
import type { RobotsParams } from '../params.ts';
import { Routes } from '../planning/routes.ts';
import { face, POSE, X, Y } from './poses.ts';
import { carve } from './slab.ts';
import { STRATEGIES } from '../rules/index.ts';
import { floorTiles, FURNISHED, type RobotsWorld } from '../world.ts';

// A stream for each purpose, so that panes with other strategies share room and starting poses.
const ROOM_STREAM = 0;
const PLACING_STREAM = 1;
const STEERING_STREAM = 2;

const NO_NUMBERS = new Float64Array(0);

export function furnitureOf(params: RobotsParams, seed: number): readonly Rectangle[] {
  const { furniture } = params;
  if (furniture === 'random') return [randomFurniture(params, createStream(seed, ROOM_STREAM))];
  return furniture === 'none' ? [] : furniture;
}

/** Lays out the parameters' furniture. The floor that it leaves bare is as dirty as at the start. */
export function furnish(world: RobotsWorld): void {
  const { params, dirt } = world;
  world.furniture = furnitureOf(params, world.seed);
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
  const longer = carve(Float64Array, length);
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
  const world: RobotsWorld = {
    tick: 0,
    params,
    dirt: carve(Int32Array, tiles).fill(params.dirt),
    visits: carve(Uint32Array, tiles),
    poses: NO_NUMBERS,
    memory: NO_NUMBERS,
    routes: new Routes(tiles),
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
