import type { Export, Imported } from '../../../core/formats.ts';
import { hashState } from '../../../core/maths/hash.ts';
import type { LabFiles } from '../../../core/lab.ts';
import { gridToAsset } from '../../../elevation/asset.ts';
import type { Raster } from '../../../elevation/export/sheet.ts';
import { type Grid, groundCellSize } from '../../../elevation/grid.ts';
import { elevationReader } from '../../../elevation/reader.ts';
import { FLOOD_MAPS } from './flood/maps.ts';
import { flowNames, type FlowSettings, hasSource, ruleOf } from './flows/settings.ts';
import { gaugeName } from './gauges.ts';
import type { Rules } from './handle.ts';
import { misfit } from './land/landscape.ts';
import { keepWalls } from './land/margin.ts';
import type { Size } from './land/rowSpans.ts';
import { USUAL_CELL } from './land/stencil.ts';
import { MAX_NAME_LENGTH, type TerrainParams } from './params.ts';
import { BUILT_IN } from './rules/index.ts';
import { hashedParams, keepWildfireByCells } from './wildfireRule.ts';
import { layersOf, type TerrainWorld } from './world.ts';

/** Puts imported heights under the current flows, and leaves out the flows that do not fit them. */
export function adopt(
  grid: Grid,
  name: string,
  current: TerrainParams,
  rules: Rules = BUILT_IN,
): Imported<TerrainParams> {
  const asset = gridToAsset(grid);
  const key = hashState(asset);
  const names = flowNames(rules, current.flows);
  const problems = current.flows.map((flow) => (hasSource(flow) ? misfit(flow, grid) : undefined));
  const { secondsPerStep, gauges = [] } = current;
  const gaugeNotes = gauges.flatMap((gauge) => {
    const problem = misfit(gauge, grid);
    return problem ? `${gaugeName(gauge)} was left out: ${problem}.` : [];
  });
  return {
    params: {
      elevation: { heights: key, name: name.slice(0, MAX_NAME_LENGTH) },
      flows: current.flows.filter((_, index) => !problems[index]),
      ...(secondsPerStep && { secondsPerStep }),
      ...(current.gauges && { gauges: gauges.filter((gauge) => !misfit(gauge, grid)) }),
      ...('programs' in current && { programs: current.programs }),
    },
    assets: { [key]: asset },
    notes: problems
      .flatMap((problem, index) => (problem ? `${names[index]} was left out: ${problem}.` : []))
      .concat(gaugeNotes),
  };
}

/** The name of a flow that would be kept on land of this size, and would need its cells' size. */
function flowNeedingCellSize(rules: Rules, size: Size, flows: FlowSettings[]): string | undefined {
  const index = flows.findIndex(
    (flow) => ruleOf(rules, flow).needsCellSize && !(hasSource(flow) && misfit(flow, size)),
  );
  return flowNames(rules, flows)[index];
}

/** The land, with the cell size that its flows run on even if that size was only assumed. */
function landToExport({ land: { grid }, flows }: TerrainWorld): Grid {
  const assumed = !groundCellSize(grid) && flows.some(({ rule }) => rule.needsCellSize);
  return assumed ? { ...grid, cell: USUAL_CELL } : grid;
}

function totalWater(world: TerrainWorld): Float64Array {
  const total = new Float64Array(world.land.heights.length);
  for (const { values } of layersOf(world, 'water')) {
    for (let cell = 0; cell < total.length; cell++) total[cell] += values[cell];
  }
  return total;
}

const FORMATS = [
  {
    label: 'GeoTIFF',
    extension: 'tif',
    write: async (raster: Raster) =>
      (await import('../../../elevation/export/geoTiff.ts')).writeGeoTiff(raster),
  },
  {
    label: 'ESRI ASCII grid',
    extension: 'zip',
    write: async (raster: Raster, stem: string) =>
      (await import('../../../elevation/export/esri.ts')).writeEsriZip(raster, stem),
  },
];

function exportsOf(world: TerrainWorld): Export[] {
  const { elevation } = world.params;
  const credit = 'heights' in elevation ? elevation.credit : undefined;
  // The values are copied before anything is awaited, since the world may step on meanwhile.
  const formats = (
    group: string,
    stem: string,
    kind: Raster['kind'],
    copy: () => Float64Array,
  ): Export[] =>
    FORMATS.map(({ label, extension, write }) => ({
      group,
      label,
      suffix: `-${stem}.${extension}`,
      write: () => write({ land: landToExport(world), values: copy(), kind, credit }, stem),
    }));
  const { flood } = world;
  const hasWater = layersOf(world, 'water').length > 0;
  return [
    ...formats('Heights', 'heights', 'heights', () => world.land.heights.slice()),
    ...(hasWater
      ? formats('Total water depth', 'water-depth', 'depths', () => totalWater(world))
      : []),
    ...FLOOD_MAPS.flatMap((map) =>
      flood ? formats(map.label, map.stem, map.kind, () => map.valuesOf(flood)) : [],
    ),
    ...world.flows.flatMap((flow, index) => {
      const { name, rule, layer } = flow;
      if (flow.flood && !flow.holdsFlood) return [];
      const kind = rule.medium === 'flame' ? 'amounts' : 'depths';
      return formats(name, `${index + 1}-${rule.kind}`, kind, () => layer.values.slice());
    }),
  ];
}

export function filesFor(rules: Rules): LabFiles<TerrainParams, TerrainWorld> {
  const reader = elevationReader<TerrainParams>(
    (grid, name, current) => adopt(grid, name, current, rules),
    (size, { flows }) => flowNeedingCellSize(rules, size, flows),
  );
  return {
    readers: [reader],
    assetsUsed: ({ elevation }) => ('heights' in elevation ? [elevation.heights] : []),
    upgrade: (params, scenario) => keepWildfireByCells(keepWalls(params), scenario),
    hashedParams,
    exports: exportsOf,
  };
}
