// The numbers of GeoTIFF's keys, and the values that they take here.
import type { MapSystem } from '../grid.ts';
import { type LengthUnit, lengthUnitOf } from '../lengthUnits.ts';

type Keys = NonNullable<MapSystem['geoKeys']>;

export const [MODEL, RASTER_TYPE, PLANET, PLANET_CITATION, MAP] = [1024, 1025, 2048, 2049, 3072];
const [MAP_CITATION, MAP_UNIT, MAP_UNIT_SIZE] = [3073, 3076, 3077];
export const [PROJECTED, GEOGRAPHIC, USER_DEFINED] = [1, 2, 32767];

const UNIT_CODES: Partial<Record<LengthUnit, number>> = {
  metre: 9001,
  foot: 9002,
  'us-foot': 9003,
};

export function unitKeys(metres: number): Keys {
  const unit = lengthUnitOf(metres);
  const code = unit && UNIT_CODES[unit];
  return code ? { [MAP_UNIT]: code } : { [MAP_UNIT]: USER_DEFINED, [MAP_UNIT_SIZE]: metres };
}

/** Where the keys cannot spell a system out, ArcGIS and GDAL put its text in a citation, after this. */
export const CITED_TEXT = 'ESRI PE String = ';

export function citationKeys(wkt: string): Keys {
  return { [MODEL]: USER_DEFINED, [MAP_CITATION]: CITED_TEXT + wkt.replaceAll('|', ' ') };
}
