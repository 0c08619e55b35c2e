// The towns that lie on a piece of land.
import type { Layout } from '../elevation/grid.ts';
import { longitudeNear } from '../elevation/place/globe.ts';
import { type Locator, locatorOf } from '../elevation/place/locator.ts';
import { type Box, townsIn } from './towns.ts';

/** In cells from the land's north-west corner. */
export interface TownOnGrid {
  readonly name: string;
  readonly population: number;
  readonly x: number;
  readonly y: number;
}

const GLOBE = { west: -180, south: -90, east: 180, north: 90 };
/** Points along each side of the land, from which its extent in degrees is found. */
const SAMPLES = 9;
/** The share of that extent which is added on each side, since a projection bends between the points. */
const MARGIN = 0.1;
/** A continent has more, but its cells are larger than they are. */
const MOST_TOWNS = 10_000;

function boxAround({ rows, columns }: Layout, locator: Locator): Box {
  const shares = Array.from({ length: SAMPLES }, (_, at) => at / (SAMPLES - 1));
  const found = shares
    .flatMap((down) => shares.map((across) => ({ x: across * columns, y: down * rows })))
    .flatMap((point) => locator.positionOf(point) ?? []);
  if (found.length < SAMPLES * SAMPLES) return GLOBE;
  const spanOf = (values: number[]): number[] => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [least - MARGIN * (most - least), most + MARGIN * (most - least)];
  };
  const middle = found[found.length >> 1].longitude;
  const [south, north] = spanOf(found.map(({ latitude }) => latitude));
  const [west, east] = spanOf(found.map(({ longitude }) => longitudeNear(longitude, middle)));
  // Land that goes half way round may hold a pole.
  return east - west > 180 ? GLOBE : { west, south, east, north };
}

/** The largest come first. There are none on land that has no place on Earth. */
export async function townsOnGrid(layout: Layout): Promise<TownOnGrid[]> {
  const locator = locatorOf(layout);
  if (!locator?.onEarth) return [];
  const found: TownOnGrid[] = [];
  for (const town of await townsIn(boxAround(layout, locator))) {
    const { x = NaN, y = NaN } = locator.pointOf(town) ?? {};
    if (!(x >= 0 && x < layout.columns && y >= 0 && y < layout.rows)) continue;
    found.push({ name: town.name, population: town.population, x, y });
    if (found.length === MOST_TOWNS) break;
  }
  return found;
}
