// The GeoNames list of towns. It is large, so it loads when it is first asked for.
import type { Position } from '../elevation/grid.ts';
import type { PackedRegion } from './packedTowns.ts';

/** Its licence asks for this wherever its names are shown. */
export const TOWNS_CREDIT = 'Towns: GeoNames (CC BY 4.0)';

export interface Town extends Position {
  readonly name: string;
  readonly formerName?: string;
  /** 0 where it is not known. */
  readonly population: number;
  readonly area: Pick<PackedRegion, 'country' | 'countryCode' | 'region' | 'regionCode'>;
}

/** In degrees. Across the 180th meridian, `east` may be over 180 or less than `west`. */
export interface Box {
  readonly west: number;
  readonly south: number;
  readonly east: number;
  readonly north: number;
}

function unpack(area: PackedRegion): Town[] {
  const [steps, eastings, populations] = [area.northSteps, area.eastings, area.populations].map(
    (list) => list.split(',').map(Number),
  );
  let north = area.south;
  return area.names.split('|').map((names, index) => {
    const [name, formerName] = names.split('=');
    north += steps[index];
    const [latitude, longitude] = [north / 1000, (area.west + eastings[index]) / 1000];
    return { name, formerName, latitude, longitude, population: populations[index], area };
  });
}

export function isTown(position: Position): position is Town {
  return 'area' in position;
}

export function largestFirst(a: Town, b: Town): number {
  return b.population - a.population;
}

export async function allTowns(): Promise<Town[]> {
  const { regions } = await import('./townList.ts');
  return regions.flatMap(unpack);
}

/** The largest come first. */
export async function townsIn({ west, south, east, north }: Box): Promise<Town[]> {
  const { regions } = await import('./townList.ts');
  const eastward = (longitude: number): number => (((longitude - west) % 360) + 360) % 360;
  const width = east - west >= 360 ? 360 : eastward(east);
  return regions
    .filter((area) => area.south / 1000 <= north && area.north / 1000 >= south)
    .flatMap(unpack)
    .filter((town) => town.latitude >= south && town.latitude <= north)
    .filter((town) => eastward(town.longitude) <= width)
    .toSorted(largestFirst);
}
