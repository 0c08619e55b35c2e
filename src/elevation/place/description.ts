import { type CellSize, type MapSystem, MAX_HEIGHT } from '../grid.ts';
import type { Transform, Vector } from './transform.ts';

/** A GeoTIFF's keys by their name in its standard. */
export type GeoKeys = Readonly<Record<string, unknown>>;

/** What a file or one of its companions says of a grid. What it does not say is undefined. */
export interface Description {
  readonly transform?: Transform;
  /** The coordinate system: a GeoTIFF's keys, or the text of a `.prj` file. */
  readonly system?: GeoKeys | string;
  /** The stored number that marks a hole. */
  readonly noData?: number;
  /** A height is the stored number times `scale`, plus `offset`. */
  readonly scale?: number;
  readonly offset?: number;
  /** The heights' unit in the file's own words. */
  readonly unitName?: string;
  /** Only this lab's exports give these two. */
  readonly seaLevel?: number;
  readonly ground?: CellSize;
}

/** How a flat map, measured in metres east and north, lies on its planet. */
export interface Projection {
  readonly isWebMercator: boolean;
  /** The way that the file's x and y run, as PROJ spells it: `en` is east and north. */
  readonly axes: string;
  /** Metres of ground in a metre of map, at a place and in a direction. NaN off the map. */
  groundPerMetre(place: Vector, direction: Vector): number;
}

/** What a coordinate system says of a grid. What it does not say is undefined. */
export interface SystemFacts {
  /** For a flat map, the length of its unit. */
  readonly metresPerUnit?: number;
  /** For longitudes and latitudes, their unit and the radius of their planet in metres. */
  readonly globe?: { readonly degreesPerUnit: number; readonly radius: number };
  /** For a flat map, how it lies on the planet. `unknown` is a projection that proj4 lacks. */
  readonly projection?: Projection | 'unknown';
  /** Negative where the numbers are depths. */
  readonly metresPerHeightUnit?: number;
  /** It names a system, but not so that the unit can be found. */
  readonly unreadable?: boolean;
  /** It says that its cells have no known size. */
  readonly sizeless?: boolean;
  /** For exports to carry on. */
  readonly kept?: MapSystem;
}

/** The names of the items that an export adds to GDAL's metadata. */
export const [SEA_LEVEL, GROUND_CELL_SIZE] = ['SEA_LEVEL', 'GROUND_CELL_SIZE'];

/** The unit of a local system whose cells have no known size. */
export const UNKNOWN_UNIT = 'cell';

/** What the items of GDAL's metadata say, in a TIFF or an `.aux.xml` file. */
export function describedByItems(item: (name: string) => string | undefined): Description {
  const [scale, offset, seaLevel] = ['SCALE', 'OFFSET', SEA_LEVEL].map((name) => {
    const text = item(name);
    if (text === undefined) return undefined;
    if (!Number.isFinite(Number(text))) throw new Error(`its ${name} is not a number`);
    return Number(text);
  });
  if (Math.abs(seaLevel ?? 0) > MAX_HEIGHT) throw new Error(`its ${SEA_LEVEL} is out of range`);
  const [width, height] = item(GROUND_CELL_SIZE)?.split(' ').map(Number) ?? [];
  return {
    // A scale and an offset hold only together.
    ...((scale ?? offset) !== undefined && { scale: scale ?? 1, offset: offset ?? 0 }),
    unitName: item('UNITTYPE')?.trim() || undefined,
    seaLevel,
    ground: width > 0 && height > 0 ? { width, height } : undefined,
  };
}

/** Where several speak of the same thing, the earliest counts. */
export function merged(...descriptions: readonly Description[]): Description {
  const said = descriptions.flatMap(Object.entries).filter(([, value]) => value !== undefined);
  return Object.fromEntries(said.toReversed());
}
