// The flows' rules are in `rules/`: start with `fire.ts`. What a rule can do is in `handle.ts`.
import { defineLab } from '../../../core/defineLab.ts';
import type { Lab } from '../../../core/lab.ts';
import { actions, type TerrainAction } from './actions.ts';
import { filesFor } from './files.ts';
import type { EntryOf, FlowSettings } from './flows/settings.ts';
import { gaugeLabel } from './gauges.ts';
import type { Rules } from './handle.ts';
import { checkFlows } from './land/landscape.ts';
import {
  distributions,
  measure,
  METRICS,
  metricsInUse,
  notice,
  OPTIONAL_METRICS,
} from './metrics.ts';
import { toJson, toText } from './output.ts';
import { paramsFor, type TerrainParams } from './params.ts';
import { BUILT_IN } from './rules/index.ts';
import { stateFor } from './state.ts';
import { step } from './step.ts';
import { isTimed, stepSeconds } from './time.ts';
import { createWorld, setParams, type TerrainWorld } from './world.ts';

type TerrainLab<Entry> = Lab<TerrainParams<Entry>, TerrainWorld<Entry>, TerrainAction>;

export function createTerrainLab(): TerrainLab<EntryOf<(typeof BUILT_IN)[number]>>;
export function createTerrainLab(rules: Rules): TerrainLab<FlowSettings>;
export function createTerrainLab(rules: Rules = BUILT_IN): TerrainLab<FlowSettings> {
  return defineLab<TerrainParams, TerrainWorld, TerrainAction>({
    name: 'terrain',
    title: 'Terrain',
    normalSpeed: 10,
    params: paramsFor(rules),
    check: (origin) => checkFlows(rules, origin),
    state: stateFor(rules),
    create: (origin) => createWorld(rules, origin),
    step,
    setParams,
    actions,
    metrics: METRICS,
    optionalMetrics: OPTIONAL_METRICS,
    metricsInUse: (params) => metricsInUse(rules, params),
    metricLabel: (name, { gauges }) => gaugeLabel(name, gauges),
    secondsPerStep: (params) => (isTimed(rules, params) ? stepSeconds(params) : undefined),
    measure,
    distributions,
    notice,
    toJson,
    toText,
    files: filesFor(rules),
  });
}

export const terrain = createTerrainLab();
