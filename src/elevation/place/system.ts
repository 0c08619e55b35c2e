import type { MapSystem } from '../grid.ts';
import type { Projection } from './projection.ts';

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
