// The insects' rules are in `rules/`: start with `bee.ts`. What a rule can do is in `handle.ts`.
import { defineLab } from '../../../core/defineLab.ts';
import type { Lab } from '../../../core/lab.ts';
import type { Choice } from '../../../core/params/fields.ts';
import { childOf } from '../../../core/params/paths.ts';
import { applyAction, type SwarmAction, swarmActions } from './actions.ts';
import { type Element, type Kinds, playerIn } from './elements/kinds.ts';
import { swarmTextReader, textExport } from './files.ts';
import { SKILLS } from './game/bots.ts';
import { outcomeOf } from './game/game.ts';
import { STEER_DIALS } from './game/steering.ts';
import { GAME_METRICS, measure, METRICS, metricsInUse } from './metrics.ts';
import { toJson, toText } from './output.ts';
import { paramsFor, type SwarmParams } from './params.ts';
import { BUILT_IN, type BuiltInElement } from './rules/index.ts';
import { stateFor } from './state.ts';
import { step } from './step.ts';
import { createWorld, setParams, type SwarmWorld } from './world.ts';

/** Five minutes at the normal speed. */
const LONGEST_GAME = 30_000;

type SwarmLab<Entry> = Lab<SwarmParams<Entry>, SwarmWorld<Entry>, SwarmAction>;

export function createSwarmLab(): SwarmLab<BuiltInElement>;
export function createSwarmLab(kinds: Kinds, bots?: readonly Choice[]): SwarmLab<Element>;
export function createSwarmLab(kinds = BUILT_IN, bots: readonly Choice[] = []): SwarmLab<Element> {
  return defineLab<SwarmParams, SwarmWorld, SwarmAction>({
    name: 'swarm',
    title: 'Swarm',
    params: paramsFor(kinds, [...SKILLS, ...bots]),
    metrics: METRICS,
    metricsInUse: (params) => metricsInUse(kinds, params),
    normalSpeed: 100,
    create: (origin) => createWorld(origin, kinds),
    step,
    setParams,
    state: stateFor(kinds),
    game: {
      metrics: GAME_METRICS,
      isStartedBy: (value) =>
        [value].flat().some((each) => (childOf(each, 'kind') ?? each) === 'player'),
      isOn: ({ elements }) => playerIn(elements) !== undefined,
      outcome: ({ game }) => outcomeOf(game),
      setbacks: ({ game }) => game?.stings ?? [],
      steps: LONGEST_GAME,
    },
    measure,
    toJson,
    toText,
    actions: {
      schema: swarmActions,
      apply: applyAction,
      // Insects placed by hand are elements with a `start`, so they stay as parameters do.
      isPlacement: () => false,
      describe: ({ type }) => (type === 'steer' ? 'Player steered' : 'Queen moved'),
      steering: {
        ...STEER_DIALS,
        read: (action) => (action.type === 'steer' ? STEER_DIALS.read(action) : undefined),
      },
    },
    files: { readers: [swarmTextReader], exports: ({ params }) => [textExport(params)] },
  });
}

export const swarm = createSwarmLab();
