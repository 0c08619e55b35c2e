import type { Lab, Origin } from '../../../core/lab.ts';
import { withCommas } from '../../../core/numbers.ts';
import { step } from './body.ts';
import { act, retune, type RobotsAction, robotsActions } from './edits.ts';
import { sticksOut } from './furniture.ts';
import { outcome, reviewGoal } from './goal.ts';
import { changeThatVoidsBound, type Past } from './lowerBound.ts';
import { measure, METRICS } from './metrics.ts';
import { toJson, toText } from './output.ts';
import { type RobotsParams, robotsParams } from './params.ts';
import { restore, snapshot, stateBytes } from './saving.ts';
import { createRoom, setRobotCount } from './setup.ts';
import { robotCount, type RobotsWorld } from './world.ts';

function create(origin: Origin<RobotsParams>): RobotsWorld {
  const world = createRoom(origin);
  setRobotCount(world, origin.params.robots);
  reviewGoal(world);
  return world;
}

function notice(world: RobotsWorld, past: Past = []): string | undefined {
  const { params, furniture } = world;
  // Such furniture is kept, so that making a room smaller and larger again loses none.
  const index = furniture.findIndex((piece) => sticksOut(params, piece));
  if (index >= 0) {
    return `furniture.${index} reaches beyond the ${params.width} × ${params.height} room; only what is inside counts`;
  }
  const change = changeThatVoidsBound(world, past);
  return (
    change && `The change at step ${withCommas(change.tick)} leaves this run without a lower bound`
  );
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
  describe: ({ type }) => (type === 'spill' ? 'Spill' : 'Robot'),
  populations: [
    { path: 'robots', living: robotCount, added: ({ type }) => Number(type === 'place') },
  ],
  snapshot,
  restore,
  stateBytes,
  outcome,
  notice,
  measure,
  toJson,
  toText,
};
