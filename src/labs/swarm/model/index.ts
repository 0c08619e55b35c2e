import type { Lab } from '../../../core/lab.ts';
import { act, type SwarmAction, swarmActions } from './actions.ts';
import { measure, METRICS, metricsInUse } from './metrics.ts';
import { toJson, toText } from './output.ts';
import { swarmParams, type SwarmParams } from './params.ts';
import { restore, snapshot, stateBytes } from './state.ts';
import { step } from './step.ts';
import { swarmTextReader, textExport } from './textFile.ts';
import { createWorld, retune, type SwarmWorld } from './world.ts';

export const swarm: Lab<SwarmParams, SwarmWorld, SwarmAction> = {
  name: 'swarm',
  title: 'Swarm',
  params: swarmParams,
  actions: swarmActions,
  metrics: METRICS,
  metricsInUse,
  normalSpeed: 100,
  readers: [swarmTextReader],
  create: createWorld,
  step: (world, count = 1) => step(world, count),
  retune,
  act,
  // Insects placed by hand are elements with a `start`, so they stay as parameters do.
  isPlacement: () => false,
  describe: () => 'Queen moved',
  snapshot,
  restore,
  stateBytes,
  measure,
  toJson,
  toText,
  exports: ({ params }) => [textExport(params)],
};
