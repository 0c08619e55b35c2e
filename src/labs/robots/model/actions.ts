import * as z from 'zod';
import { reviewGoal } from './goal/outcome.ts';
import { MAX_ROBOTS, MAX_TILES } from './room/limits.ts';
import type { RobotsParams } from './params.ts';
import { Routes } from './planning/routes.ts';
import { DIRECTION, face, POSE, X, Y } from './room/poses.ts';
import { furnish, memorySlotsOf, setRobotCount } from './room/floor.ts';
import { STRATEGIES } from './rules/index.ts';
import { FURNISHED, isOpen, robotCount, type RobotsWorld, tileAt } from './world.ts';

/** Tiles. */
const MAX_SPILL_RADIUS = 100;

const coordinate = z.number().min(-MAX_TILES).max(MAX_TILES);
const point = { x: coordinate, y: coordinate };

export const robotsActions = z.discriminatedUnion('type', [
  /** Makes the tiles whose centres lie within `radius` of a point twice as dirty as at the start. */
  z.strictObject({
    type: z.literal('spill'),
    ...point,
    radius: z.number().min(0).max(MAX_SPILL_RADIUS).default(0),
  }),
  z.strictObject({
    type: z.literal('place'),
    ...point,
    direction: z.number().min(0).max(360).default(0),
  }),
]);

export type RobotsAction = z.infer<typeof robotsActions>;

/** The most that a tile can hold. It is more than the floor began with, so a spill always shows. */
export function spiltDirt({ dirt }: RobotsParams): number {
  return Math.max(1, 2 * dirt);
}

/** For each tile, an open one that is the fewest tiles away, by spreading out from all of them. */
function nearestOpenTiles({ dirt, params: { width } }: RobotsWorld): Int32Array {
  const nearest = new Int32Array(dirt.length).fill(-1);
  const queue = new Int32Array(dirt.length);
  let queued = 0;
  function reach(tile: number, from: number): void {
    if (tile < 0 || tile >= dirt.length || nearest[tile] >= 0) return;
    nearest[tile] = from;
    queue[queued++] = tile;
  }
  for (let tile = 0; tile < dirt.length; tile++) if (dirt[tile] !== FURNISHED) reach(tile, tile);
  for (let next = 0; next < queued; next++) {
    const tile = queue[next];
    if (tile % width > 0) reach(tile - 1, nearest[tile]);
    if (tile % width < width - 1) reach(tile + 1, nearest[tile]);
    reach(tile - width, nearest[tile]);
    reach(tile + width, nearest[tile]);
  }
  return nearest;
}

function pushRobotsOffFurniture(world: RobotsWorld): void {
  const { poses, params } = world;
  let nearest: Int32Array | undefined;
  for (let at = 0; at < poses.length; at += POSE) {
    const tile = tileAt(world, poses[at + X], poses[at + Y]);
    if (world.dirt[tile] !== FURNISHED) continue;
    nearest ??= nearestOpenTiles(world);
    poses[at + X] = (nearest[tile] % params.width) + 0.5;
    poses[at + Y] = Math.floor(nearest[tile] / params.width) + 0.5;
  }
}

/** What a robot worked out from the map no longer holds once the map or the team has changed. */
function dropPlans(world: RobotsWorld): void {
  if (STRATEGIES[world.params.strategy].knows === 'map') world.memory.fill(0);
  world.routes = new Routes(world.dirt.length);
  world.planned = false;
}

/** Any edit gives a run that had stopped a fresh chance. */
function resume(world: RobotsWorld): void {
  world.progressTick = world.tick;
  reviewGoal(world);
}

function isSameFurniture(first: RobotsParams['furniture'], second: typeof first): boolean {
  if (first === second) return true;
  if (typeof first === 'string' || first.length !== second.length) return false;
  return first.every(
    (piece, at) => piece === second[at] || JSON.stringify(piece) === JSON.stringify(second[at]),
  );
}

export function setParams(world: RobotsWorld, params: RobotsParams): void {
  const before = world.params;
  const refurnished = !isSameFurniture(params.furniture, before.furniture);
  const changed = (name: keyof RobotsParams): boolean => params[name] !== before[name];
  world.params = params;
  if (changed('strategy')) {
    world.memorySlots = memorySlotsOf(params);
    world.memory = new Float64Array(robotCount(world) * world.memorySlots);
  }
  if (refurnished) {
    furnish(world);
    pushRobotsOffFurniture(world);
  }
  for (let at = 0; at < world.poses.length; at += POSE) {
    face(world.poses, at, world.poses[at + DIRECTION], params.speed);
  }
  setRobotCount(world, robotCount(world) + params.robots - before.robots);
  if (refurnished || (['strategy', 'robots', 'speed'] as const).some(changed)) dropPlans(world);
  resume(world);
}

export function spill(world: RobotsWorld, x: number, y: number, radius: number): void {
  for (let row = Math.floor(y - radius); row <= y + radius; row++) {
    for (let column = Math.floor(x - radius); column <= x + radius; column++) {
      const [across, up] = [column + 0.5 - x, row + 0.5 - y];
      const underPoint = column === Math.floor(x) && row === Math.floor(y);
      const covered = underPoint || across * across + up * up <= radius * radius;
      if (!covered || !isOpen(world, column, row)) continue;
      const tile = tileAt(world, column, row);
      if (world.dirt[tile] === 0) world.cleanTiles--;
      world.dirt[tile] = spiltDirt(world.params);
    }
  }
}

function place(world: RobotsWorld, x: number, y: number, direction: number): void {
  if (!isOpen(world, x, y) || robotCount(world) === MAX_ROBOTS) return;
  const at = world.poses.length;
  setRobotCount(world, robotCount(world) + 1);
  // Adding 0 turns -0, which a saved file cannot spell, into 0.
  world.poses[at + X] = x + 0;
  world.poses[at + Y] = y + 0;
  face(world.poses, at, direction + 0, world.params.speed);
}

export function act(world: RobotsWorld, action: RobotsAction): void {
  if (action.type === 'spill') spill(world, action.x, action.y, action.radius);
  else place(world, action.x, action.y, action.direction);
  dropPlans(world);
  resume(world);
}
