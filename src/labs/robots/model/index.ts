// Robot vacuums. The rules are the strategies in `rules`, of which `standard.ts` is the shortest.
// A strategy only picks directions (`handle.ts`); `step.ts` moves the robots and cleans the floor.
import { defineLab } from '../../../core/defineLab.ts';
import type { Lab } from '../../../core/lab.ts';
import { actions, type RobotsAction } from './actions.ts';
import { outcome } from './goal/outcome.ts';
import type { Strategies } from './handle.ts';
import { distributions, measure, METRICS, notice } from './metrics.ts';
import { toJson, toText } from './output.ts';
import { declareParams, type RobotsParams } from './params.ts';
import { robotCount } from './room/poses.ts';
import { BUILT_IN } from './rules/index.ts';
import { declareState } from './state.ts';
import { step } from './step.ts';
import { createWorld, type RobotsWorld, setParams } from './world.ts';

export type RobotsLab = Lab<RobotsParams, RobotsWorld, RobotsAction>;

export function createRobotsLab(strategies: Strategies = BUILT_IN): RobotsLab {
  return defineLab<RobotsParams, RobotsWorld, RobotsAction>({
    name: 'robots',
    title: 'Robots',
    normalSpeed: 5,
    params: declareParams(strategies),
    state: declareState(strategies),
    create: (origin) => createWorld(strategies, origin),
    step,
    setParams,
    actions,
    populations: [
      { path: 'robots', living: robotCount, added: ({ type }) => Number(type === 'place') },
    ],
    outcome,
    metrics: METRICS,
    measure,
    distributions,
    notice,
    toJson,
    toText,
  });
}

export const robots = createRobotsLab();
