// The termites' rules are in `rules/`: start with `stack.ts`. Predators and hatching are in `step.ts`.
import { defineLab } from '../../../core/defineLab.ts';
import type { Lab } from '../../../core/lab.ts';
import { act, describe, sparing, type TermiteAction, termiteActions } from './actions.ts';
import { termiteFiles } from './files.ts';
import { KINDS } from './grid/population.ts';
import { distributions, measure, METRICS, notice } from './metrics.ts';
import { toJson, toText } from './output.ts';
import { paramsFor, type TermiteParams } from './params.ts';
import { BUILT_IN } from './rules/index.ts';
import { stateFor } from './state.ts';
import { step } from './step.ts';
import { createWorld, setParams, type TermiteWorld } from './world.ts';

export function createTermitesLab(
  rules = BUILT_IN,
): Lab<TermiteParams, TermiteWorld, TermiteAction> {
  const params = paramsFor(rules);
  return defineLab<TermiteParams, TermiteWorld, TermiteAction>({
    name: 'termites',
    title: 'Termites',
    params,
    metrics: METRICS,
    normalSpeed: 60,
    create: (origin) => createWorld(origin, rules),
    step,
    setParams,
    populations: KINDS.map((kind) => ({
      path: kind,
      living: (world) => world[kind].count,
      added: (action) => (action.type === 'drop' && action.kind === kind ? action.count : 0),
      sparing: (action) => sparing(action, kind),
    })),
    state: stateFor(rules),
    notice,
    measure,
    distributions,
    toJson,
    toText,
    actions: { schema: termiteActions, apply: act, isPlacement: () => true, describe },
    files: termiteFiles(params),
  });
}

export const termites = createTermitesLab();
