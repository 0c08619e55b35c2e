import type { Lab } from '../../../core/lab.ts';
import { act, type TermiteAction, termiteActions } from './actions.ts';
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
  step,
  retune,
  act,
  isPlacement: () => true,
  snapshot,
  restore,
  stateBytes,
  notice,
  measure,
  toJson,
  toText,
  exports: ({ params }) => [parameterExport(params)],
};
