// Where on the globe a grid's cells are.
import { type Layout, type MapSystem, type Position, RADIANS_IN_A_DEGREE } from '../grid.ts';
import { datumShiftOf } from './datums.ts';
import { isEarth, longitudeNear } from './globe.ts';
import { factsOfPrj } from './prj.ts';
import { parseSystem } from './projection.ts';
import type { Conversion, Vector } from './transform.ts';

/** A point of the grid is in cells from its north-west corner: `x` to the east, `y` to the south. */
export interface Locator {
  readonly onEarth: boolean;
  /** Undefined off the globe. */
  positionOf(point: Vector): Position | undefined;
  /** It may be outside the grid. Undefined where the map does not reach. */
  pointOf(position: Position): Vector | undefined;
}

/** Degrees by which a position may move on its way to the map and back. */
const ROUND_TRIP = 1e-3;

const scaled = ({ x, y }: Vector, factor: number): Vector => ({ x: x * factor, y: y * factor });

function systemOf({ cell, system }: Layout): MapSystem | undefined {
  if (cell?.unit === 'web-mercator') return { wkt: 'EPSG:3857' };
  return system ?? (cell?.unit === 'degree' ? { wkt: 'WGS84' } : undefined);
}

/** proj4 throws, or gives nothing or NaN, where a map does not reach. */
function reached(convert: () => Vector): Vector | undefined {
  try {
    const { x, y } = convert();
    return Number.isFinite(x + y) ? { x, y } : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined for land that has no position, or whose projection proj4 lacks. */
export function locatorOf(layout: Layout): Locator | undefined {
  const { rows, columns, cell, corner } = layout;
  const system = systemOf(layout);
  const parsed = system && parseSystem(system.wkt);
  if (!cell || !corner || !parsed) return undefined;
  const { map, planet, isFlat } = parsed;
  const { metresPerUnit = 1, globe } = factsOfPrj(system.wkt);
  const degreesPerUnit = globe?.degreesPerUnit ?? 1;
  const middle = (corner.west + (columns * cell.width) / 2) * degreesPerUnit;
  const toDegrees: Conversion = isFlat
    ? {
        forward: (place) =>
          scaled(map.inverse(scaled(place, metresPerUnit)), 1 / RADIANS_IN_A_DEGREE),
        inverse: (place) =>
          scaled(map.forward(scaled(place, RADIANS_IN_A_DEGREE)), 1 / metresPerUnit),
      }
    : {
        forward: (place) => scaled(place, degreesPerUnit),
        // A grid may count its longitudes from 0 to 360.
        inverse: ({ x, y }) => scaled({ x: longitudeNear(x, middle), y }, 1 / degreesPerUnit),
      };
  // The text that is made of a GeoTIFF's keys gives the prime meridian in the grid's own unit.
  const meridian = (planet.from_greenwich ?? 0) * (system.geoKeys ? degreesPerUnit : 1);
  const shift = datumShiftOf(system, { ...planet, from_greenwich: meridian });
  const [{ west, south }, { width, height }] = [corner, cell];
  const north = south + rows * height;

  function positionOf({ x, y }: Vector): Position | undefined {
    const place = { x: west + x * width, y: north - y * height };
    const found = reached(() => shift.forward(toDegrees.forward(place)));
    if (!found || Math.abs(found.y) > 90) return undefined;
    return { latitude: found.y, longitude: longitudeNear(found.x) };
  }

  function pointOf({ latitude, longitude }: Position): Vector | undefined {
    const place = reached(() => toDegrees.inverse(shift.inverse({ x: longitude, y: latitude })));
    if (!place) return undefined;
    const point = { x: (place.x - west) / width, y: (north - place.y) / height };
    // Far from its middle, a projection can fold another part of the globe onto the map.
    const back = positionOf(point);
    const isSame =
      back &&
      Math.abs(back.latitude - latitude) < ROUND_TRIP &&
      Math.abs(longitudeNear(back.longitude - longitude)) < ROUND_TRIP;
    return isSame ? point : undefined;
  }

  return { onEarth: isEarth(planet.a), positionOf, pointOf };
}
