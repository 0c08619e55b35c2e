import type { Lab } from '../../../core/lab.ts';
import { rounded } from '../../../core/numbers.ts';
import { brush, type TerrainAction, terrainActions } from './brush.ts';
import { elevationReader } from '../../../elevation/reader.ts';
import { exportsOf } from './exports.ts';
import { adopt, flowNeedingCellSize, toJson } from './files.ts';
import { checkFlows } from './landscape.ts';
import { keepWalls } from './margin.ts';
import { measure, METRICS, metricsInUse } from './metrics.ts';
import { notice } from './notice.ts';
import { type TerrainParams, terrainParams } from './params.ts';
import { toText } from './text.ts';
import { create, restore, retune, snapshot, stateBytes, step, type TerrainWorld } from './world.ts';

export const terrain: Lab<TerrainParams, TerrainWorld, TerrainAction> = {
  name: 'terrain',
  title: 'Terrain',
  params: terrainParams,
  actions: terrainActions,
  metrics: METRICS,
  metricsInUse,
  normalSpeed: 10,
  readers: [elevationReader(adopt, flowNeedingCellSize)],
  create,
  step: (world, count = 1) => step(world, count),
  retune,
  act: ({ land }, action) => brush(land, action),
  isPlacement: () => true,
  describe: ({ type, height }) =>
    type === 'level'
      ? `Ground levelled to ${rounded(height)} m`
      : `Ground ${height < 0 ? 'lowered' : 'raised'}`,
  keepsPlacements: (before, after) =>
    JSON.stringify(before.elevation) === JSON.stringify(after.elevation),
  snapshot,
  restore,
  stateBytes,
  assetsUsed: ({ elevation }) => ('heights' in elevation ? [elevation.heights] : []),
  notice,
  check: checkFlows,
  upgrade: keepWalls,
  measure,
  toJson,
  toText,
  exports: exportsOf,
};
