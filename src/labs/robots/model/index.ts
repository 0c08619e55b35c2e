import { defineLab } from '../../../core/defineLab.ts';
import { StateReader } from '../../../core/state.ts';
import type { Origin } from '../../../core/lab.ts';
import { withCommas } from '../../../core/numbers.ts';
import { step } from './step.ts';
import { act, setParams, type RobotsAction, robotsActions } from './actions.ts';
import { sticksOut } from './room/furniture.ts';
import { outcome, reviewGoal } from './goal/outcome.ts';
import { changeThatVoidsBound, type Past } from './goal/lowerBound.ts';
import { measure, METRICS } from './metrics.ts';
import { toJson, toText } from './output.ts';
import { type RobotsParams, robotsParams } from './params.ts';
import { restore, snapshot, stateBytes } from './state.ts';
import { createRoom, setRobotCount } from './room/floor.ts';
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

export const robots = defineLab<RobotsParams, RobotsWorld, RobotsAction>({
  name: 'robots',
  title: 'Robots',
  params: robotsParams,
  metrics: METRICS,
  normalSpeed: 5,
  create,
  step,
  setParams,
  populations: [
    { path: 'robots', living: robotCount, added: ({ type }) => Number(type === 'place') },
  ],
  state: {
    snapshot,
    restore: (origin, tick, state) => restore(origin, tick, new StateReader(state)),
    bytes: stateBytes,
  },
  outcome,
  notice,
  measure,
  toJson,
  toText,
  actions: {
    schema: robotsActions,
    apply: act,
    isPlacement: () => true,
    describe: ({ type }) => (type === 'spill' ? 'Spill' : 'Robot'),
  },
});
