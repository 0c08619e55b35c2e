// The coordinate system that a GeoTIFF's keys name or spell out.
import { globals } from 'geotiff';
import { toProj4 } from 'geotiff-geokeys-to-proj4';
import { EARTH_RADIUS, type MapSystem, RADIANS_IN_A_DEGREE } from '../grid.ts';
import type { GeoKeys, SystemFacts } from './description.ts';
import { CITED_TEXT, GEOGRAPHIC, MODEL, PROJECTED, RASTER_TYPE, USER_DEFINED } from './keyCodes.ts';
import { factsOfPrj } from './prj.ts';
import { projectionOf } from './projection.ts';

const [TRANSVERSE_MERCATOR, POLAR_STEREOGRAPHIC] = [1, 15];
/** Web Mercator's earlier codes, which the library lacks or puts on an ellipsoid. */
const OLD_WEB_MERCATORS = [3785, 900913, 102100, 102113];
/** The codes of oblique Mercators, by where they count from. */
const OBLIQUE_FROM_EQUATOR = [
  3078, 3079, 3167, 3168, 3375, 3376, 3468, 3591, 5247, 6394, 6497, 6808, 6809, 6810, 6811, 6840,
  6841, 6842, 6843, 24571, 26731, 26931, 29874,
];
const OBLIQUE_FROM_CENTRE = [2057, 29871, 29872, 29873];
/** The keys of the model, the planet and the projection, as opposed to the raster and the heights. */
const isHorizontal = (id: number): boolean => id >= MODEL && id < 4096 && id !== RASTER_TYPE;

/** A PROJ string by its parameters' names. */
type Parameters = Record<string, string | number | undefined>;

function codeOf(key: unknown): number | undefined {
  return typeof key === 'number' && key > 0 && key !== USER_DEFINED ? key : undefined;
}

function convert(keys: GeoKeys): ReturnType<typeof toProj4> & { parameters: Parameters } {
  const converted = toProj4(keys);
  const pairs = [...converted.proj4.matchAll(/\+(\w+)(?:=(\S+))?/g)];
  const parameters = Object.fromEntries(pairs.map(([, name, value = '']) => [name, value]));
  return { ...converted, parameters };
}

/** The library leaves out these projections' parallel of true scale, or takes it for another parameter. */
function trueParallelOf(keys: GeoKeys, { proj, lat_0, lat_1, lat_ts }: Parameters): Parameters {
  if (proj === 'merc' || proj === 'eqc')
    return { lat_ts: Number(lat_1 ?? lat_ts) || undefined, lat_1: undefined };
  if (proj === 'lcc') return { lat_1: lat_1 ?? lat_0 };
  if (keys.ProjCoordTransGeoKey !== POLAR_STEREOGRAPHIC || lat_ts) return {};
  const longitude = keys.ProjStraightVertPoleLongGeoKey;
  return {
    lat_0: Number(lat_0) < 0 ? -90 : 90,
    ...(typeof longitude === 'number' && { lon_0: longitude }),
    ...(Math.abs(Number(lat_0)) !== 90 && { lat_ts: lat_0 }),
  };
}

/**
 * The library does not tell the kinds of oblique Mercator apart. Undefined for one whose kind is
 * not known, since no position is better than a wrong one.
 */
function obliqueKindOf(code: number | undefined, given: Parameters): Parameters | undefined {
  const { proj, alpha, lonc, a, b } = given;
  if (proj !== 'omerc' || (code && OBLIQUE_FROM_CENTRE.includes(code))) return {};
  if (code && OBLIQUE_FROM_EQUATOR.includes(code)) return { no_uoff: '' };
  if (!code || Number(alpha) !== 90) return undefined;
  // Its centre line runs due east, as in Switzerland and Hungary.
  const rf = Number(a) / (Number(a) - Number(b));
  return { proj: 'somerc', lon_0: lonc, rf, lonc: undefined, alpha: undefined, gamma: undefined };
}

/** Metres in the unit of each axis. Undefined if the library does not know a key's code. */
function unitsOf(keys: GeoKeys): { x: number; z: number } | undefined {
  const { conversionParameters, errors } = convert(keys);
  return Object.keys(errors).length === 0 ? conversionParameters : undefined;
}

function linearUnitOf(keys: GeoKeys): number | undefined {
  const { ProjLinearUnitsGeoKey, ProjLinearUnitSizeGeoKey } = keys;
  if (ProjLinearUnitsGeoKey === undefined) return undefined;
  // The library reads the unit only for a projection, and any will do.
  const unit = { ProjLinearUnitsGeoKey, ProjLinearUnitSizeGeoKey };
  return unitsOf({ ...unit, ProjCoordTransGeoKey: TRANSVERSE_MERCATOR })?.x;
}

function heightUnitOf(keys: GeoKeys): number | undefined {
  const [bySystem, byUnit] = ['VerticalCSTypeGeoKey', 'VerticalUnitsGeoKey'].map((name) =>
    codeOf(keys[name]) ? unitsOf({ [name]: keys[name] })?.z : undefined,
  );
  // Lidar files often name a datum in metres and then give feet as the unit.
  return byUnit === undefined ? bySystem : byUnit * Math.sign(bySystem ?? 1);
}

function keptKeys(keys: GeoKeys): MapSystem['geoKeys'] {
  const kept: Record<string, number | string | number[]> = {};
  for (const [id, name] of Object.entries(globals.geoKeyNames)) {
    const value = keys[name];
    if (!isHorizontal(Number(id))) continue;
    if (value instanceof Float64Array && value.every(Number.isFinite)) kept[id] = [...value];
    if (typeof value === 'number' && Number.isFinite(value)) kept[id] = value;
    if (typeof value === 'string') kept[id] = value;
  }
  return kept;
}

function authority(code: number | undefined): string {
  return code ? `,AUTHORITY["EPSG","${code}"]` : '';
}

/** The start of the well-known text of a planet, up to its unit. */
function planetWkt({ a = EARTH_RADIUS, b = a, pm = 0 }: Parameters): string {
  const inverseFlattening = a === b ? 0 : Number(a) / (Number(a) - Number(b));
  const datum = `DATUM["unknown",SPHEROID["unknown",${a},${Number(inverseFlattening.toFixed(9))}]]`;
  return `GEOGCS["unknown",${datum},PRIMEM["Reference meridian",${pm}]`;
}

function factsOfGlobe(keys: GeoKeys): SystemFacts {
  const { parameters, conversionParameters } = convert({
    ...keys,
    ProjectedCSTypeGeoKey: undefined,
  });
  const degreesPerUnit = conversionParameters.x;
  const unit = `UNIT["${degreesPerUnit === 1 ? 'degree' : 'unknown'}",${degreesPerUnit * RADIANS_IN_A_DEGREE}]`;
  const planet = planetWkt({ ...parameters, pm: Number(parameters.pm ?? 0) / degreesPerUnit });
  const wkt = `${planet},${unit}${authority(codeOf(keys.GeographicTypeGeoKey))}]`;
  const globe = { degreesPerUnit, radius: Number(parameters.a ?? EARTH_RADIUS) };
  return { globe, kept: { wkt, geoKeys: keptKeys(keys) } };
}

function factsOfMap(keys: GeoKeys): SystemFacts {
  const named = codeOf(keys.ProjectedCSTypeGeoKey);
  const code = named && OLD_WEB_MERCATORS.includes(named) ? 3857 : named;
  // Given both, the library would take the planet's code and pass over the map's.
  const byCode = code === undefined ? undefined : convert({ ProjectedCSTypeGeoKey: code });
  const known = byCode?.isGCS === false ? byCode : undefined;
  const { parameters: given, isGCS, conversionParameters } = known ?? convert(keys);
  const oblique = obliqueKindOf(code, given);
  const parameters = { ...given, ...trueParallelOf(keys, given), ...oblique };
  const ownUnit = known && Number(given.to_meter ?? conversionParameters.x);
  const metresPerUnit = linearUnitOf(keys) ?? ownUnit;
  if (metresPerUnit === undefined) return { unreadable: true };

  const axis = /^(?:ws|sw)/.test(String(given.axis))
    ? `${String(given.axis).slice(0, 2)}u`
    : undefined;
  const definition = Object.entries({ ...parameters, axis, to_meter: metresPerUnit })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value === '' ? `+${name}` : `+${name}=${value}`))
    .join(' ');
  const unit = `UNIT["${metresPerUnit === 1 ? 'metre' : 'unknown'}",${metresPerUnit}]`;
  const planet = `${planetWkt(parameters)},UNIT["degree",${RADIANS_IN_A_DEGREE}]]`;
  // This is how GDAL writes a PROJ string as well-known text.
  const wkt =
    isGCS || !oblique
      ? `LOCAL_CS["unknown",${unit}]`
      : `PROJCS["unknown",${planet},PROJECTION["custom_proj4"],${unit},EXTENSION["PROJ4","${definition}"]${authority(code)}]`;
  return {
    metresPerUnit,
    projection: isGCS ? undefined : projectionOf(definition),
    kept: { wkt, geoKeys: keptKeys(keys) },
  };
}

function horizontalFacts(keys: GeoKeys): SystemFacts {
  const model = keys.GTModelTypeGeoKey;
  const citations = [keys.PCSCitationGeoKey, keys.GTCitationGeoKey].join('|');
  const text = citations.split(CITED_TEXT).at(1)?.split('|')[0];
  const code = codeOf(keys.ProjectedCSTypeGeoKey);
  const knowsCode = code !== undefined && !convert({ ProjectedCSTypeGeoKey: code }).isGCS;
  if (text && !knowsCode) return factsOfPrj(text);
  if (model === GEOGRAPHIC) return factsOfGlobe(keys);
  if (model === PROJECTED || keys.ProjectedCSTypeGeoKey || keys.ProjCoordTransGeoKey)
    return factsOfMap(keys);
  const metresPerUnit = linearUnitOf(keys);
  if (metresPerUnit !== undefined) return { metresPerUnit };
  return keys.GeographicTypeGeoKey ? factsOfGlobe(keys) : {};
}

export function factsOfGeoKeys(keys: GeoKeys): SystemFacts {
  const facts = horizontalFacts(keys);
  return { ...facts, metresPerHeightUnit: heightUnitOf(keys) ?? facts.metresPerHeightUnit };
}
