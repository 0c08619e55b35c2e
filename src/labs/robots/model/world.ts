import type { Origin } from '../../../core/lab.ts';
import { clamp } from '../../../core/text/numbers.ts';
import {
  createStream,
  randomBelow,
  randomFraction,
  type Stream,
} from '../../../core/maths/random.ts';
import type { RunningProgram } from '../../../programs/support.ts';
import type { Strategies, Surroundings } from './handle.ts';
import type { RobotsParams } from './params.ts';
import { Routes } from './planning/routes.ts';
import {
  cornerOf,
  floorTiles,
  furnish,
  FURNISHED,
  nearestOpenTiles,
  tileAt,
} from './room/floor.ts';
import { isSameFurniture } from './room/furniture.ts';
import { MAX_ROBOTS } from './room/limits.ts';
import { DIRECTION, face, POSE, robotCount, X, Y } from './room/poses.ts';

// A random stream for each purpose, so that every strategy gets the same room and starting poses.
const PLACING_STREAM = 1;
const STEERING_STREAM = 2;

const NO_NUMBERS = new Float64Array(0);

export interface RobotsWorld extends Surroundings {
  params: RobotsParams;
  readonly strategies: Strategies;
  /** The moves that have ended on each tile. */
  visits: Uint32Array;
  /** Whether the strategy has planned since the floor or the robots last changed. */
  planned: boolean;
  placing: Stream;
  bumps: number;
  /** Moves that ended on a tile that was clean already. */
  wastedMoves: number;
  /** The last step at which dirt was lifted or an edit was made. */
  progressTick: number;
  /** The last answer of `obstacleToGoal`, which holds until the next edit. */
  obstacle: string | false | undefined;
  /** The user's program that is the strategy, if one is. See `programs/index.ts`. */
  program: RunningProgram | undefined;
}

export function strategyOf({ strategies, params }: RobotsWorld): Strategies[string] {
  return strategies[params.strategy];
}

/** A furnished room with no robots yet. */
export function createRoom(
  strategies: Strategies,
  { params, seed }: Origin<RobotsParams>,
): RobotsWorld {
  const tiles = params.width * params.height;
  const world: RobotsWorld = {
    tick: 0,
    params,
    seed,
    strategies,
    dirt: new Int32Array(tiles).fill(params.dirt),
    visits: new Uint32Array(tiles),
    furniture: [],
    openTiles: undefined,
    cleanTiles: params.dirt === 0 ? tiles : 0,
    poses: NO_NUMBERS,
    memory: NO_NUMBERS,
    routes: new Routes(params),
    planned: false,
    placing: createStream(seed, PLACING_STREAM),
    steering: createStream(seed, STEERING_STREAM),
    bumps: 0,
    wastedMoves: 0,
    progressTick: 0,
    obstacle: undefined,
    program: undefined,
  };
  furnish(world);
  return world;
}

export function createWorld(strategies: Strategies, origin: Origin<RobotsParams>): RobotsWorld {
  const world = createRoom(strategies, origin);
  setRobotCount(world, origin.params.robots);
  return world;
}

function resized(values: Float64Array, length: number): Float64Array {
  if (length === values.length) return values;
  if (length < values.length) return values.subarray(0, length);
  const longer = new Float64Array(length);
  longer.set(values);
  return longer;
}

/** Takes away the last robots, or adds some at random places on the open floor, facing any way. */
export function setRobotCount(world: RobotsWorld, wanted: number): void {
  const count = clamp(wanted, 0, MAX_ROBOTS);
  const { placing, openTiles, params } = world;
  const poses = resized(world.poses, count * POSE);
  for (let at = world.poses.length; at < poses.length; at += POSE) {
    const drawn = randomBelow(placing, floorTiles(world));
    const tile = openTiles ? openTiles[drawn] : drawn;
    poses[at + X] = (tile % params.width) + randomFraction(placing);
    poses[at + Y] = Math.floor(tile / params.width) + randomFraction(placing);
    face(poses, at, 360 * randomFraction(placing), params.speed);
  }
  world.poses = poses;
  world.memory = resized(world.memory, count * Object.keys(strategyOf(world).fields).length);
}

function pushRobotsOffFurniture(world: RobotsWorld): void {
  const { poses, params } = world;
  let nearest: Int32Array | undefined;
  for (let at = 0; at < poses.length; at += POSE) {
    const tile = tileAt(params, poses[at + X], poses[at + Y]);
    if (world.dirt[tile] !== FURNISHED) continue;
    nearest ??= nearestOpenTiles(world);
    const [x, y] = cornerOf(params, nearest[tile]);
    poses.set([x + 0.5, y + 0.5], at + X);
  }
}

/** Any edit gives a stopped run a fresh chance. One to the floor or the robots also voids plans. */
export function afterEdit(world: RobotsWorld, { replan }: { readonly replan: boolean }): void {
  world.progressTick = world.tick;
  world.obstacle = undefined;
  if (!replan) return;
  if (strategyOf(world).navigates) world.memory.fill(0);
  world.routes = new Routes(world.params);
  world.planned = false;
}

export function setParams(world: RobotsWorld, params: RobotsParams): void {
  const before = world.params;
  const refurnished = !isSameFurniture(params.furniture, before.furniture);
  const changed = (name: keyof RobotsParams): boolean => params[name] !== before[name];
  world.params = params;
  if (changed('strategy')) world.memory = NO_NUMBERS;
  if (refurnished) {
    furnish(world);
    pushRobotsOffFurniture(world);
  }
  for (let at = 0; at < world.poses.length; at += POSE) {
    face(world.poses, at, world.poses[at + DIRECTION], params.speed);
  }
  setRobotCount(world, robotCount(world) + params.robots - before.robots);
  const replan = refurnished || changed('strategy') || changed('robots') || changed('speed');
  afterEdit(world, { replan });
}
