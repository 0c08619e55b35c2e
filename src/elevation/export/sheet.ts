// What both exported formats hold of a grid, apart from how they spell it.
import {
  type CellSize,
  type Corner,
  type Grid,
  groundCellSize,
  type Layout,
  type MapSystem,
} from '../grid.ts';
import { type LengthUnit, UNITS } from '../lengthUnits.ts';
import { GROUND_CELL_SIZE, SEA_LEVEL } from '../place/description.ts';
import { GEOGRAPHIC, MAP, MODEL, PLANET, PROJECTED, unitKeys } from '../place/keyCodes.ts';

/** A flame's amounts have no unit. */
const UNIT_OF = {
  heights: 'metre',
  depths: 'metre',
  speeds: 'm/s',
  minutes: 'minute',
  amounts: undefined,
};

/** Numbers to export, one for each cell of some land. */
export interface Raster {
  readonly land: Grid;
  /** The exporter's own copy. NaN and the land's holes are left out. */
  readonly values: Float64Array;
  readonly kind: keyof typeof UNIT_OF;
  /** Whom the land's heights come from. */
  readonly credit?: string;
}

export interface Frame {
  readonly cell: CellSize;
  readonly corner: Corner;
  readonly system: MapSystem;
}

export interface Sheet {
  readonly rows: number;
  readonly columns: number;
  /** With `noData` in the holes. */
  readonly values: Float64Array;
  readonly noData: number;
  readonly unit: string | undefined;
  /** Undefined where the cells have no known size. */
  readonly frame: Frame | undefined;
  /** For GDAL's metadata, by name. */
  readonly items: readonly (readonly [name: string, text: string])[];
}

const WGS_84 =
  'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],' +
  'PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]';

const WEB_MERCATOR =
  `PROJCS["WGS_1984_Web_Mercator_Auxiliary_Sphere",${WGS_84},PROJECTION["Mercator_Auxiliary_Sphere"],` +
  'PARAMETER["False_Easting",0.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",0.0],' +
  'PARAMETER["Standard_Parallel_1",0.0],PARAMETER["Auxiliary_Sphere_Type",0.0],UNIT["Meter",1.0]]';

/** For a grid whose file named its unit and no system. */
function systemOf(unit: LengthUnit | 'degree' | 'web-mercator'): MapSystem {
  if (unit === 'degree') return { wkt: WGS_84, geoKeys: { [MODEL]: GEOGRAPHIC, [PLANET]: 4326 } };
  if (unit === 'web-mercator') {
    return { wkt: WEB_MERCATOR, geoKeys: { [MODEL]: PROJECTED, [MAP]: 3857 } };
  }
  const { metres } = UNITS[unit];
  return { wkt: `LOCAL_CS["Local",UNIT["${unit}",${metres}]]`, geoKeys: unitKeys(metres) };
}

/** The land's own place on its map, so that it lies over other maps. Failing that, its true size. */
function frameOf(land: Layout): Frame | undefined {
  const { cell, corner, system } = land;
  const unit = cell?.unit ?? 'metre';
  if (cell && corner && system) return { cell, corner, system };
  if (cell && corner && unit !== 'other') return { cell, corner, system: systemOf(unit) };
  const ground = groundCellSize(land);
  return ground && { cell: ground, corner: { west: 0, south: 0 }, system: systemOf('metre') };
}

export function sheetOf({ land, values, kind }: Raster): Sheet {
  const { rows, columns, heights, seaLevel } = land;
  let noData = -9999;
  while (values.includes(noData) || values.includes(Math.fround(noData))) noData = noData * 10 - 9;
  for (let cell = 0; cell < values.length; cell++)
    if (Number.isNaN(heights[cell] + values[cell])) values[cell] = noData;
  const ground = groundCellSize(land);
  const items: [string, string][] = [];
  if (ground) items.push([GROUND_CELL_SIZE, `${ground.width} ${ground.height}`]);
  if (kind === 'heights' && seaLevel !== undefined) items.push([SEA_LEVEL, String(seaLevel)]);
  return { rows, columns, values, noData, unit: UNIT_OF[kind], frame: frameOf(land), items };
}
