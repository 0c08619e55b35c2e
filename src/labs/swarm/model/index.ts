// The insects' rules are in `rules/`: start with `bee.ts`. What a rule can do is in `handle.ts`.
import { defineLab } from '../../../core/defineLab.ts';
import type { Lab } from '../../../core/lab.ts';
import { moveQueen, type SwarmAction, swarmActions } from './actions.ts';
import type { Element, Kinds } from './elements/kinds.ts';
import { swarmTextReader, textExport } from './files.ts';
import { measure, METRICS, metricsInUse } from './metrics.ts';
import { toJson, toText } from './output.ts';
import { paramsFor, type SwarmParams } from './params.ts';
import { BUILT_IN, type BuiltInElement } from './rules/index.ts';
import { stateFor } from './state.ts';
import { step } from './step.ts';
import { createWorld, setParams, type SwarmWorld } from './world.ts';

type SwarmLab<Entry> = Lab<SwarmParams<Entry>, SwarmWorld<Entry>, SwarmAction>;

export function createSwarmLab(): SwarmLab<BuiltInElement>;
export function createSwarmLab(kinds: Kinds): SwarmLab<Element>;
export function createSwarmLab(kinds = BUILT_IN): SwarmLab<Element> {
  return defineLab<SwarmParams, SwarmWorld, SwarmAction>({
    name: 'swarm',
    title: 'Swarm',
    params: paramsFor(kinds),
    metrics: METRICS,
    metricsInUse: (params) => metricsInUse(kinds, params),
    normalSpeed: 100,
    create: (origin) => createWorld(origin, kinds),
    step,
    setParams,
    state: stateFor(kinds),
    measure,
    toJson,
    toText,
    actions: {
      schema: swarmActions,
      apply: moveQueen,
      // Insects placed by hand are elements with a `start`, so they stay as parameters do.
      isPlacement: () => false,
      describe: () => 'Queen moved',
    },
    files: { readers: [swarmTextReader], exports: ({ params }) => [textExport(params)] },
  });
}

export const swarm = createSwarmLab();
