import { defineLab } from '../../../core/defineLab.ts';
import { StateReader } from '../../../core/state.ts';
import { act, type SwarmAction, swarmActions } from './actions.ts';
import { measure, METRICS, metricsInUse } from './metrics.ts';
import { toJson, toText } from './output.ts';
import { swarmParams, type SwarmParams } from './params.ts';
import { restore, snapshot, stateBytes } from './state.ts';
import { step } from './step.ts';
import { swarmTextReader, textExport } from './files.ts';
import { createWorld, setParams, type SwarmWorld } from './world.ts';

export const swarm = defineLab<SwarmParams, SwarmWorld, SwarmAction>({
  name: 'swarm',
  title: 'Swarm',
  params: swarmParams,
  metrics: METRICS,
  metricsInUse,
  normalSpeed: 100,
  create: createWorld,
  step,
  setParams,
  state: {
    snapshot,
    restore: (origin, tick, state) => restore(origin, tick, new StateReader(state)),
    bytes: stateBytes,
  },
  measure,
  toJson,
  toText,
  actions: {
    schema: swarmActions,
    apply: act,
    // Insects placed by hand are elements with a `start`, so they stay as parameters do.
    isPlacement: () => false,
    describe: () => 'Queen moved',
  },
  files: {
    readers: [swarmTextReader],
    exports: ({ params }) => [textExport(params)],
  },
});
