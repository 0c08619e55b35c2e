import type { Lab } from '../../../core/lab.ts';
import { act, describe, sparing, type TermiteAction, termiteActions } from './actions.ts';
import { toJson, toText } from './display.ts';
import { measure, METRICS, notice } from './metrics.ts';
import { parameterExport, parameterReader } from './parameterFile.ts';
import { type TermiteParams, termiteParams } from './params.ts';
import { restore, snapshot, stateBytes } from './state.ts';
import { step } from './step.ts';
import { createWorld, retune, type TermiteWorld } from './world.ts';

export const termites: Lab<TermiteParams, TermiteWorld, TermiteAction> = {
  name: 'termites',
  title: 'Termites',
  params: termiteParams,
  actions: termiteActions,
  metrics: METRICS,
  normalSpeed: 60,
  readers: [parameterReader],
  create: createWorld,
  step: (world, count = 1) => step(world, count),
  retune,
  act,
  isPlacement: () => true,
  describe,
  populations: (['termites', 'predators'] as const).map((kind) => ({
    path: kind,
    living: (world) => world[kind].count,
    added: (action) => (action.type === 'drop' && action.kind === kind ? action.count : 0),
    sparing: (action) => sparing(action, kind),
  })),
  snapshot,
  restore,
  stateBytes,
  notice,
  measure,
  toJson,
  toText,
  exports: ({ params }) => [parameterExport(params)],
};
