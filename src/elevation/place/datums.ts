// From a map's own longitudes and latitudes to those of WGS 84, which are up to 500 m away.
import proj4 from 'proj4';
import type { MapSystem } from '../grid.ts';
import { PLANET, PLANET_CITATION } from './keyCodes.ts';
import type { Planet } from './projection.ts';
import type { Conversion } from './transform.ts';

/**
 * Older datums that national maps still use, by their names in EPSG's list and in ArcGIS. proj4
 * knows each one's shift by its code, but few by these names. Newer datums need no shift.
 */
const DATUMS: readonly (readonly [RegExp, string])[] = [
  [/osgb.?(?:19)?36|great.britain.1936/i, '+datum=OSGB36'],
  [/amersfoort/i, '+datum=EPSG_4289'],
  [/dhdn|hauptdreiecksnetz/i, '+datum=potsdam'],
  [/ch1903/i, '+datum=ch1903'],
  [/\bntf\b|_ntf|triangulation.francaise/i, '+datum=EPSG_4275'],
  [/bd72|belge.1972/i, '+datum=EPSG_4313'],
  [/ed50|european.(?:datum.)?1950/i, '+datum=EPSG_4230'],
  [/\bmgi\b|_mgi|militar.geographische/i, '+datum=EPSG_4312'],
  [/monte.mario/i, '+datum=EPSG_4265'],
  [/s.jtsk|unified.trigonometrical/i, '+datum=EPSG_4156'],
  [/hd72|hungarian.(?:datum.)?1972/i, '+datum=EPSG_4237'],
  [/pulkovo.1942/i, '+datum=EPSG_4284'],
  [/tm[67]5|geodetic.datum.of.1965/i, '+datum=ire65'],
  [/ggrs.?(?:19)?87/i, '+datum=ggrs87'],
  [/tokyo/i, '+datum=EPSG_4301'],
  [/nzgd49|new.zealand.(?:geodetic.datum.)?1949/i, '+datum=nzgd49'],
  [/sad69|south.american.(?:datum.)?1969/i, '+datum=EPSG_4618'],
  [/kertau/i, '+datum=EPSG_4245'],
  [/timbalai/i, '+datum=EPSG_4298'],
  // proj4 would want a grid of shifts. This is their mean over the contiguous United States.
  [/nad.?(?:19)?27|north.american.(?:datum.)?1927/i, '+towgs84=-8,160,176'],
];

function shiftOf({ wkt, geoKeys = {} }: MapSystem, { datum_params: given }: Planet): string {
  const names = `${/DATUM\["([^"]*)/i.exec(wkt)?.[1]} ${String(geoKeys[PLANET_CITATION])}`;
  const named = DATUMS.find(([pattern]) => pattern.test(names))?.[1];
  if (named) return named;
  return given?.some(Boolean)
    ? `+towgs84=${given.join()}`
    : `+datum=EPSG_${String(geoKeys[PLANET])}`;
}

export function datumShiftOf(system: MapSystem, planet: Planet): Conversion {
  const { a, b, from_greenwich: meridian = 0 } = planet;
  const own = new proj4.Proj(`+proj=longlat +a=${a} +b=${b} ${shiftOf(system, planet)}`);
  return proj4(Object.assign(own, { from_greenwich: meridian }), proj4.WGS84);
}
