import type { Lab, Origin } from '../../../core/lab.ts';
import { step } from './body.ts';
import { act, retune, type RobotsAction, robotsActions } from './edits.ts';
import { sticksOut } from './furniture.ts';
import { outcome, reviewGoal } from './goal.ts';
import { measure, METRICS } from './metrics.ts';
import { toJson, toText } from './output.ts';
import { type RobotsParams, robotsParams } from './params.ts';
import { restore, snapshot, stateBytes } from './saving.ts';
import { createRoom, setRobotCount } from './setup.ts';
import type { RobotsWorld } from './world.ts';

function create(origin: Origin<RobotsParams>): RobotsWorld {
  const world = createRoom(origin);
  setRobotCount(world, origin.params.robots);
  reviewGoal(world);
  return world;
}

/** Such furniture is kept, so that making a room smaller and larger again loses none. */
function notice({ params, furniture }: RobotsWorld): string | undefined {
  const index = furniture.findIndex((piece) => sticksOut(params, piece));
  if (index < 0) return undefined;
  return `furniture.${index} reaches beyond the ${params.width} × ${params.height} room; only what is inside counts`;
}

export const robots: Lab<RobotsParams, RobotsWorld, RobotsAction> = {
  name: 'robots',
  title: 'Robots',
  params: robotsParams,
  actions: robotsActions,
  metrics: METRICS,
  normalSpeed: 5,
  readers: [],
  create,
  step,
  retune,
  act,
  isPlacement: () => true,
  snapshot,
  restore,
  stateBytes,
  outcome,
  notice,
  measure,
  toJson,
  toText,
};
