import type { Export } from '../../../core/formats.ts';
import type { Raster } from '../../../elevation/export/sheet.ts';
import { type Grid, groundCellSize } from '../../../elevation/grid.ts';
import { flowNames, needsCellSize } from './rules/index.ts';
import { USUAL_CELL } from './land/stencil.ts';
import { layersOf, type TerrainWorld } from './world.ts';

/** With the cell size that its flows run on, even if that was only assumed. */
function landToExport({ land: { grid }, params }: TerrainWorld): Grid {
  const assumed = !groundCellSize(grid) && params.flows.some(needsCellSize);
  return assumed ? { ...grid, cell: USUAL_CELL } : grid;
}

function totalWater(world: TerrainWorld): Float64Array {
  const total = new Float64Array(world.land.heights.length);
  for (const { values } of layersOf(world, 'water')) {
    for (let cell = 0; cell < total.length; cell++) total[cell] += values[cell];
  }
  return total;
}

export function exportsOf(world: TerrainWorld): Export[] {
  /** `copy` is called before anything is awaited, since the world may step on meanwhile. */
  function formats(
    group: string,
    stem: string,
    kind: Raster['kind'],
    copy: () => Float64Array,
  ): Export[] {
    const raster = (): Raster => ({ land: landToExport(world), values: copy(), kind });
    return [
      {
        group,
        label: 'GeoTIFF',
        suffix: `-${stem}.tif`,
        async write() {
          const now = raster();
          return (await import('../../../elevation/export/geoTiff.ts')).writeGeoTiff(now);
        },
      },
      {
        group,
        label: 'ESRI ASCII grid',
        suffix: `-${stem}.zip`,
        async write() {
          const now = raster();
          return (await import('../../../elevation/export/esri.ts')).writeEsriZip(now, stem);
        },
      },
    ];
  }

  const names = flowNames(world.params.flows);
  const hasWater = layersOf(world, 'water').length > 0;
  return [
    ...formats('Heights', 'heights', 'heights', () => world.land.heights.slice()),
    ...(hasWater
      ? formats('Total water depth', 'water-depth', 'depths', () => totalWater(world))
      : []),
    ...world.flows.flatMap(({ layer, medium, settings }, index) =>
      formats(
        names[index],
        `${index + 1}-${settings.kind}`,
        medium === 'flame' ? 'amounts' : 'depths',
        () => layer.values.slice(),
      ),
    ),
  ];
}
