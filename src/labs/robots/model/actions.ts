import * as z from 'zod';
import type { LabActions } from '../../../core/lab.ts';
import { childOf, isList, type Settings } from '../../../core/params/paths.ts';
import type { RobotsParams } from './params.ts';
import { isOpen, spill } from './room/floor.ts';
import { furnitureOf } from './room/furniture.ts';
import { MAX_ROBOTS, MAX_SPILL_RADIUS, MAX_TILES } from './room/limits.ts';
import { face, robotCount, X } from './room/poses.ts';
import { afterEdit, type RobotsWorld, setRobotCount } from './world.ts';

const coordinate = z.number().min(-MAX_TILES).max(MAX_TILES);
const point = { x: coordinate, y: coordinate };
const radius = z.number().min(0).max(MAX_SPILL_RADIUS).default(0);
const degrees = z.number().min(0).max(360).default(0);

const schema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('spill'), ...point, radius }),
  z.strictObject({ type: z.literal('place'), ...point, direction: degrees }),
]);

export type RobotsAction = z.infer<typeof schema>;

function place(world: RobotsWorld, x: number, y: number, direction: number): void {
  if (!isOpen(world, x, y) || robotCount(world) === MAX_ROBOTS) return;
  const at = world.poses.length;
  setRobotCount(world, robotCount(world) + 1);
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  world.poses.set([x + 0, y + 0], at + X);
  face(world.poses, at, direction + 0, world.params.speed);
}

function placeOf(piece: unknown): string {
  return ['x', 'y', 'width', 'height'].map((side) => childOf(piece, side)).join();
}

/** The furniture tools set the whole list, but mean only the pieces that they add and take away. */
function carryOver(
  settings: Settings,
  from: RobotsParams,
  to: RobotsParams,
  seed: number,
): Settings {
  const { furniture } = settings;
  if (!isList(furniture)) return settings;
  const [was, is] = [furnitureOf(from, seed), furnitureOf(to, seed)];
  if (was.map(placeOf).join(' ') === is.map(placeOf).join(' ')) return settings;
  const [before, after, present] = [was, furniture, is].map((list) => new Set(list.map(placeOf)));
  const stays = is.filter((piece) => after.has(placeOf(piece)) || !before.has(placeOf(piece)));
  const added = furniture.filter(
    (piece) => !before.has(placeOf(piece)) && !present.has(placeOf(piece)),
  );
  return { ...settings, furniture: [...stays, ...added] };
}

export const actions: LabActions<RobotsParams, RobotsWorld, RobotsAction> = {
  schema,
  apply(world, action) {
    if (action.type === 'spill') spill(world, action.x, action.y, action.radius);
    else place(world, action.x, action.y, action.direction);
    afterEdit(world, { replan: true });
  },
  carryOver,
  isPlacement: () => true,
  describe: ({ type }) => (type === 'spill' ? 'Spill' : 'Robot'),
};
