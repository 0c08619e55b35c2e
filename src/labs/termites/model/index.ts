import { defineLab } from '../../../core/defineLab.ts';
import { StateReader } from '../../../core/state.ts';
import { act, describe, sparing, type TermiteAction, termiteActions } from './actions.ts';
import { toJson, toText } from './output.ts';
import { measure, METRICS, notice } from './metrics.ts';
import { parameterExport, parameterReader } from './files.ts';
import { type TermiteParams, termiteParams } from './params.ts';
import { restore, snapshot, stateBytes } from './state.ts';
import { step } from './step.ts';
import { createWorld, setParams, type TermiteWorld } from './world.ts';

export const termites = defineLab<TermiteParams, TermiteWorld, TermiteAction>({
  name: 'termites',
  title: 'Termites',
  params: termiteParams,
  metrics: METRICS,
  normalSpeed: 60,
  create: createWorld,
  step,
  setParams,
  populations: (['termites', 'predators'] as const).map((kind) => ({
    path: kind,
    living: (world) => world[kind].count,
    added: (action) => (action.type === 'drop' && action.kind === kind ? action.count : 0),
    sparing: (action) => sparing(action, kind),
  })),
  state: {
    snapshot,
    restore: (origin, tick, state) => restore(origin, tick, new StateReader(state)),
    bytes: stateBytes,
  },
  notice,
  measure,
  toJson,
  toText,
  actions: {
    schema: termiteActions,
    apply: act,
    isPlacement: () => true,
    describe,
  },
  files: {
    readers: [parameterReader],
    exports: ({ params }) => [parameterExport(params)],
  },
});
