import type { Imported } from '../../../core/formats.ts';
import { hashState } from '../../../core/hash.ts';
import { gridToAsset } from '../../../elevation/asset.ts';
import { type Grid, groundCellSize } from '../../../elevation/grid.ts';
import { flowNames, hasSource, needsCellSize } from './rules/index.ts';
import { misfit, type Size } from './land/landscape.ts';
import { MAX_NAME_LENGTH, type TerrainParams } from './params.ts';
import type { TerrainWorld } from './world.ts';

/** Puts imported heights under the current flows, and leaves out the flows that do not fit them. */
export function adopt(grid: Grid, name: string, current: TerrainParams): Imported<TerrainParams> {
  const asset = gridToAsset(grid);
  const key = hashState(asset);
  const names = flowNames(current.flows);
  const problems = current.flows.map((flow) => (hasSource(flow) ? misfit(flow, grid) : undefined));
  return {
    params: {
      elevation: { heights: key, name: name.slice(0, MAX_NAME_LENGTH) },
      flows: current.flows.filter((_, index) => !problems[index]),
    },
    assets: { [key]: asset },
    notes: problems.flatMap((problem, index) =>
      problem ? `${names[index]} was left out: ${problem}.` : [],
    ),
  };
}

/** The name of a flow that would be kept on land of this size, and would need its cells' size. */
export function flowNeedingCellSize(size: Size, { flows }: TerrainParams): string | undefined {
  const index = flows.findIndex(
    (flow) => needsCellSize(flow) && !(hasSource(flow) && misfit(flow, size)),
  );
  return flowNames(flows)[index];
}

export function toJson({ land, flows }: TerrainWorld): unknown {
  const { rows, columns } = land.grid;
  const table = (values: Float64Array): (number | null)[][] =>
    Array.from({ length: rows }, (_, row) =>
      Array.from(values.subarray(row * columns, (row + 1) * columns), (value) =>
        Number.isNaN(value) ? null : value,
      ),
    );
  return {
    elevation: table(land.heights),
    cellSize: groundCellSize(land.grid) ?? null,
    flows: flows.map(({ settings, layer }) => ({
      kind: settings.kind,
      amount: table(layer.values),
    })),
  };
}
