import proj4 from 'proj4';
import * as z from 'zod';
import { cos, sin } from '../../core/maths/trigonometry.ts';
import { MERCATOR_RADIUS } from '../grid.ts';
import type { Projection } from './description.ts';
import { lengthOf, stepped, type Vector } from './transform.ts';

/** The parts of proj4's projection that its own types leave out. */
const PARAMETERS = z.object({
  names: z.array(z.string()),
  axis: z.string(),
  a: z.number(),
  b: z.number(),
  /** Web Mercator has this set, and yet keeps the ellipsoid's `b`. */
  sphere: z.boolean().nullish(),
  es: z.number(),
  lat0: z.number(),
  long0: z.number(),
  lat1: z.number().optional(),
  lat_ts: z.number().optional(),
  x0: z.number(),
  k0: z.number(),
  y0: z.number(),
});

const PLANET = z.object({
  a: z.number(),
  b: z.number(),
  /** The shift to WGS 84. */
  datum_params: z.array(z.coerce.number()).nullish(),
  /** The prime meridian, in radians. */
  from_greenwich: z.number().optional(),
});

export type Planet = z.output<typeof PLANET>;

/** Metres of map that the scale is measured over: enough to drown the noise of proj4's iterations. */
const BASELINE = 1000;

/** Projections that proj4 has, or has right, only under another name. */
const OTHER_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^mercator.(?:2sp|.?variant.b.?)$/i, 'Mercator'],
  [/^(?:behrmann|(?:lambert.)?cylindrical.equal.area)$/i, 'cea'],
  [/^stereographic$/i, 'stere'],
  // It finds the pole from the sign of the standard parallel.
  [/^stereographic.north.pole$/i, 'Stereographic_South_Pole'],
  [/^gnomonic$/i, 'gnom'],
  [/^rectified.skew.orthomorphic.natural.origin$/i, 'Hotine_Oblique_Mercator'],
  [/^rectified.skew.orthomorphic.center$/i, 'Hotine_Oblique_Mercator_Azimuth_Center'],
];

/** Projections of national and local grids, which are chosen to be true to scale. */
const LOCAL_GRID =
  /(?:PROJECTION|METHOD)\["[^"]*(?:oblique|skew|transverse|lambert.con|krovak|mining)|\+proj=(?:omerc|lcc|tmerc)/i;

type Proj = InstanceType<typeof proj4.Proj>;

function parse(definition: string): { map: Proj; planet: Planet } {
  const behrmann = 'PROJECTION["Behrmann"]';
  const spelledOut = definition
    .replace(behrmann, `${behrmann},PARAMETER["Standard_Parallel_1",30]`)
    .replace('"Longitude_Of_Origin"', '"Central_Meridian"')
    .replace('"XY_Plane_Rotation"', '"rectified_grid_angle"');
  const renamed = spelledOut.replace(
    /(?<=(?:PROJECTION|METHOD)\[")[^"]*/i,
    (name) => OTHER_NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? name,
  );
  const map = new proj4.Proj(renamed);
  const { names, a, b, lat_ts: trueParallel, lat1, ...others } = PARAMETERS.parse(map);
  const projName = ['merc', 'cea', 'eqc'].find((name) => names.includes(name));
  const planet = PLANET.parse(map);
  if (!projName) return { map, planet };
  // proj4 passes over these three's standard parallel, and GDAL reads the last as on a sphere.
  const { lat0, long0, x0, y0, k0, axis } = others;
  const shape = { a, b: projName === 'eqc' || others.sphere ? a : b };
  const place = { lat_ts: trueParallel || lat1, lat0, long0, x0, y0, k0, axis };
  return { map: new proj4.Proj({ title: projName, projName, ...shape, ...place }), planet };
}

/** Undefined if proj4 cannot read it. A flat `map` converts between metres and radians. */
export function parseSystem(
  definition: string,
): { map: Proj; planet: Planet; isFlat: boolean } | undefined {
  try {
    const { map, planet } = parse(definition);
    const isFlat = !PARAMETERS.parse(map).names.includes('longlat');
    return { map, planet, isFlat };
  } catch {
    return undefined;
  }
}

/** From a PROJ string or well-known text. Undefined where the map can be taken as true to scale. */
export function projectionOf(definition: string): Projection | 'unknown' | undefined {
  try {
    return measurable(parse(definition).map);
  } catch {
    return LOCAL_GRID.test(definition) ? undefined : 'unknown';
  }
}

function measurable(map: Proj): Projection | 'unknown' {
  const { names, axis, a: radius, es: eccentricitySquared, k0, y0 } = PARAMETERS.parse(map);
  if (names.includes('longlat')) return 'unknown';

  /** In metres from the planet's centre. */
  function inSpace(place: Vector): number[] {
    const { x: longitude, y: latitude } = map.inverse({ ...place });
    const height = sin(latitude);
    const normal = radius / Math.sqrt(1 - eccentricitySquared * height * height);
    const fromAxis = normal * cos(latitude);
    const north = normal * (1 - eccentricitySquared) * height;
    return [fromAxis * cos(longitude), fromAxis * sin(longitude), north];
  }

  function groundPerMetre(place: Vector, direction: Vector): number {
    const half = BASELINE / 2 / lengthOf(direction);
    try {
      const [from, to] = [-half, half].map((count) => inSpace(stepped(place, direction, count)));
      const [x, y, up] = to.map((part, index) => part - from[index]);
      return Math.sqrt(x * x + y * y + up * up) / BASELINE;
    } catch {
      return NaN;
    }
  }

  const isSphere = radius === MERCATOR_RADIUS && eccentricitySquared === 0;
  return {
    isWebMercator: names.includes('merc') && isSphere && k0 === 1 && y0 === 0,
    axes: axis.slice(0, 2),
    groundPerMetre,
  };
}
