import type { Export, Imported } from '../../../core/formats.ts';
import { hashState } from '../../../core/hash.ts';
import { writeEsriAscii } from '../../../elevation/esriExport.ts';
import { type Grid, gridToAsset } from '../../../elevation/grid.ts';
import { flowNames, hasSource } from './flows/kinds.ts';
import { misfit } from './landscape.ts';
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

export function exportsOf({ land, flows, params }: TerrainWorld): Export[] {
  const names = flowNames(params.flows);
  return [
    {
      label: 'Heights as an ESRI ASCII grid',
      suffix: '-heights.asc',
      write: () => writeEsriAscii(land.grid, land.heights),
    },
    ...flows.map(({ layer, settings }, index) => ({
      label: `${names[index]} as an ESRI ASCII grid`,
      suffix: `-${index + 1}-${settings.kind}.asc`,
      write: () => writeEsriAscii(land.grid, layer.values),
    })),
  ];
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
    flows: flows.map(({ settings, layer }) => ({
      kind: settings.kind,
      amount: table(layer.values),
    })),
  };
}
