import { defineLab } from '../../../core/defineLab.ts';
import { StateReader } from '../../../core/state.ts';
import { rounded } from '../../../core/numbers.ts';
import { brush, type TerrainAction, terrainActions } from './actions.ts';
import { elevationReader } from '../../../elevation/reader.ts';
import { exportsOf } from './exports.ts';
import { adopt, flowNeedingCellSize, toJson } from './files.ts';
import { checkFlows } from './land/landscape.ts';
import { keepWalls } from './land/margin.ts';
import { measure, METRICS, metricsInUse } from './metrics.ts';
import { notice } from './notice.ts';
import { type TerrainParams, terrainParams } from './params.ts';
import { toText } from './output.ts';
import {
  create,
  restore,
  setParams,
  snapshot,
  stateBytes,
  step,
  type TerrainWorld,
} from './world.ts';

export const terrain = defineLab<TerrainParams, TerrainWorld, TerrainAction>({
  name: 'terrain',
  title: 'Terrain',
  params: terrainParams,
  metrics: METRICS,
  metricsInUse,
  normalSpeed: 10,
  create,
  step,
  setParams,
  state: {
    snapshot,
    restore: (origin, tick, state) => restore(origin, tick, new StateReader(state)),
    bytes: stateBytes,
  },
  notice,
  check: checkFlows,
  measure,
  toJson,
  toText,
  actions: {
    schema: terrainActions,
    apply: ({ land }, action) => brush(land, action),
    isPlacement: () => true,
    describe: ({ type, height }) =>
      type === 'level'
        ? `Ground levelled to ${rounded(height)} m`
        : `Ground ${height < 0 ? 'lowered' : 'raised'}`,
    keepsPlacements: (before, after) =>
      JSON.stringify(before.elevation) === JSON.stringify(after.elevation),
  },
  files: {
    readers: [elevationReader(adopt, flowNeedingCellSize)],
    assetsUsed: ({ elevation }) => ('heights' in elevation ? [elevation.heights] : []),
    upgrade: keepWalls,
    exports: exportsOf,
  },
});
