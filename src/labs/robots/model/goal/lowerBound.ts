import type { Edit } from '../../../../core/document/change.ts';
import type { RobotsAction } from '../actions.ts';
import { floorTiles, spill, spiltDirt } from '../room/floor.ts';
import { robotCount } from '../room/poses.ts';
import { createRoom, type RobotsWorld } from '../world.ts';
import { passedGoalEarlier, tilesNeeded } from './outcome.ts';

/** What has been done to a world, its placements first. */
export type Past = readonly Edit<RobotsAction>[];

/** The bound assumes that these settings have not changed since the start. */
const FIXED_SETTINGS = /^(robots|capacity|furniture)\b/;

/** The first change during the run after which the bound no longer holds. */
export function changeThatVoidsBound(world: RobotsWorld, past: Past): Past[number] | undefined {
  const voids = (path: string): boolean =>
    FIXED_SETTINGS.test(path) || (path === 'coverage' && passedGoalEarlier(world));
  return past.find(
    (change) => change.tick > 0 && ('act' in change || Object.keys(change.set).some(voids)),
  );
}

const spiltTileCounts = new WeakMap<Past, number>();

/** Tiles that were under a spill before the first step. */
function spiltTiles({ strategies, params, seed }: RobotsWorld, past: Past): number {
  const spills = past.flatMap((each) =>
    'act' in each && each.act.type === 'spill' ? [each.act] : [],
  );
  if (spills.length === 0) return 0;
  let count = spiltTileCounts.get(past);
  if (count === undefined) {
    const room = createRoom(strategies, { params, seed, assets: {} });
    for (const { x, y, radius } of spills) spill(room, x, y, radius);
    count = room.dirt.filter((dirt) => dirt > params.dirt).length;
    spiltTileCounts.set(past, count);
  }
  return count;
}

/**
 * The steps it would take if every move of every robot lifted dirt from the cleanest tiles that make
 * up the goal. It is NaN once a change during the run has made that meaningless.
 */
export function lowerBound(world: RobotsWorld, past: Past = []): number {
  if (changeThatVoidsBound(world, past)) return NaN;
  const { params } = world;
  const needed = tilesNeeded(world);
  const plain = Math.min(needed, floorTiles(world) - spiltTiles(world, past));
  const moves =
    plain * Math.ceil(params.dirt / params.capacity) +
    (needed - plain) * Math.ceil(spiltDirt(params) / params.capacity);
  return Math.ceil(moves / Math.max(1, robotCount(world)));
}
