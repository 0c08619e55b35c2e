// A `.prj` file: well-known text of either version, or the older list of ArcInfo.
import { EARTH_RADIUS, type MapSystem, RADIANS_IN_A_DEGREE } from '../grid.ts';
import { lengthUnitNamed, UNITS } from '../lengthUnits.ts';
import { type SystemFacts, UNKNOWN_UNIT } from './description.ts';
import { citationKeys, MAP, MODEL, PROJECTED, unitKeys, USER_DEFINED } from './keyCodes.ts';
import { projectionOf } from './projection.ts';

/** The first part of the text that has one of these keywords, up to its closing bracket. */
function partOf(wkt: string, keywords: string): string | undefined {
  const start = wkt.search(new RegExp(`\\b(?:${keywords})\\[`, 'i'));
  if (start < 0) return undefined;
  let depth = 0;
  for (const { 0: token, index } of wkt.slice(start).matchAll(/"[^"]*"|[[\]]/g)) {
    if (token === '[') depth++;
    if (token === ']' && --depth === 0) return wkt.slice(start, start + index + 1);
  }
  return undefined;
}

/** A system's own unit follows those of its datum and parameters. Its size is in metres or radians. */
function unitOf(part: string): { name?: string; size?: number } {
  const [, name, size] =
    [...part.matchAll(/\b(?:LENGTH|ANGLE)?UNIT\["([^"]*)",([^,\]]+)/gi)].at(-1) ?? [];
  return { name, size: Number(size) > 0 ? Number(size) : undefined };
}

function heightUnitOf(wkt: string): number | undefined {
  const part = partOf(wkt, 'VERT_?CS|VERT(?:ICAL)?CRS') ?? '';
  const { size } = unitOf(part);
  return size && (/,down[,\]]|"Direction",-1/i.test(part) ? -size : size);
}

/** A map that gives its code is exported by that, which every program reads. */
function keptMap(wkt: string, metresPerUnit?: number): MapSystem {
  const code = Number(/(?:AUTHORITY|ID)\["EPSG","?(\d+)"?\]\]$/i.exec(wkt)?.[1]);
  if (!metresPerUnit || !(code < USER_DEFINED)) return { wkt };
  return {
    wkt,
    geoKeys: { ...citationKeys(wkt), ...unitKeys(metresPerUnit), [MODEL]: PROJECTED, [MAP]: code },
  };
}

function factsOfWkt(wkt: string): SystemFacts {
  const metresPerHeightUnit = heightUnitOf(wkt);
  const flat = partOf(wkt, 'PROJCS|PROJ(?:ECTED)?CRS');
  const round = partOf(wkt, 'GEOGCS|GEO(?:G|D|GRAPHIC|DETIC)CRS');
  const local = partOf(wkt, 'LOCAL_CS|ENG(?:INEERING)?CRS');
  if (flat) {
    const metresPerUnit = unitOf(flat).size;
    return {
      metresPerHeightUnit,
      metresPerUnit,
      projection: projectionOf(flat),
      kept: keptMap(flat, metresPerUnit),
    };
  }
  if (round) {
    // A system with three axes ends with the unit of its heights.
    const { size = RADIANS_IN_A_DEGREE } = unitOf(round.replace(/LENGTHUNIT/gi, ''));
    const radius = Number(/(?:SPHEROID|ELLIPSOID)\["[^"]*",([^,]+)/i.exec(round)?.[1]);
    const globe = { degreesPerUnit: size / RADIANS_IN_A_DEGREE, radius: radius || EARTH_RADIUS };
    return { metresPerHeightUnit, globe, kept: { wkt: round } };
  }
  const { name, size } = unitOf(local ?? '');
  return { metresPerHeightUnit, metresPerUnit: size, sizeless: name === UNKNOWN_UNIT };
}

/** Those of ArcInfo's projections that are true to scale where they are used. */
const TRUE_TO_SCALE = /^(?:utm|stateplane|transverse)$/;

/** The only one of ArcInfo's maps that keeps its position. A zone is negative south of the equator. */
function utmOf(zone: number, datum: string): MapSystem | undefined {
  const spheroids: Partial<Record<string, string>> = {
    wgs84: '"WGS_1984",SPHEROID["WGS 84",6378137,298.257223563]',
    nad83: '"North_American_Datum_1983",SPHEROID["GRS 1980",6378137,298.257222101]',
    nad27: '"North_American_Datum_1927",SPHEROID["Clarke 1866",6378206.4,294.978698213898]',
  };
  if (!Object.hasOwn(spheroids, datum) || !(Math.abs(zone) >= 1 && Math.abs(zone) <= 60)) {
    return undefined;
  }
  const planet = `GEOGCS["${datum.toUpperCase()}",DATUM[${spheroids[datum]}],PRIMEM["Greenwich",0],UNIT["degree",${RADIANS_IN_A_DEGREE}]]`;
  const parameters = Object.entries({
    latitude_of_origin: 0,
    central_meridian: 6 * Math.abs(zone) - 183,
    scale_factor: 0.9996,
    false_easting: 500_000,
    false_northing: zone < 0 ? 10_000_000 : 0,
  }).map(([name, value]) => `PARAMETER["${name}",${value}]`);
  return {
    wkt: `PROJCS["UTM zone ${zone}",${planet},PROJECTION["Transverse_Mercator"],${parameters.join()},UNIT["metre",1]]`,
  };
}

/** Lines such as `Projection UTM` and `Units METERS`. */
function factsOfArcInfo(text: string): SystemFacts {
  const keys = ['projection', 'units', 'zunits', 'zone', 'datum', 'yshift'];
  const [projection, units, heightUnits, zone, datum, shift] = keys.map(
    (key) => new RegExp(`^[ \\t]*${key}[ \\t]+(\\S+)`, 'im').exec(text)?.[1].toLowerCase() ?? '',
  );
  const metresIn = (word: string): number | undefined => {
    // Its feet are survey feet, and a number is the units in a metre.
    const unit = word === 'feet' ? 'us-foot' : lengthUnitNamed(word);
    return unit ? UNITS[unit].metres : Number(word) > 0 ? 1 / Number(word) : undefined;
  };
  const metresPerHeightUnit = metresIn(heightUnits);
  if (projection === 'geographic') {
    const degreesPerUnit = units === 'ds' ? 1 / 3600 : 1;
    return { metresPerHeightUnit, globe: { degreesPerUnit, radius: EARTH_RADIUS } };
  }
  const isPlainUtm = projection === 'utm' && metresIn(units) === 1 && Number(shift) === 0;
  return {
    metresPerHeightUnit,
    metresPerUnit: metresIn(units),
    ...(isPlainUtm && { kept: utmOf(Number(zone), datum) }),
    ...(!TRUE_TO_SCALE.test(projection) && { projection: 'unknown' }),
  };
}

export function factsOfPrj(text: string): SystemFacts {
  const facts = text.includes('[')
    ? factsOfWkt(text.replace(/("[^"]*")|\s+/g, '$1'))
    : factsOfArcInfo(text);
  return { ...facts, unreadable: !facts.globe && facts.metresPerUnit === undefined };
}
