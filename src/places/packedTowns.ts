/**
 * The towns of one state or province, as `.tools/towns.ts` writes them. They run from south to
 * north, and positions are in thousandths of a degree.
 */
export interface PackedRegion {
  /** ISO 3166, such as `US`. */
  readonly countryCode: string;
  readonly country: string;
  /** GeoNames' own. In a few countries it is the postal one, such as `CO`. */
  readonly regionCode: string;
  readonly region: string;
  readonly west: number;
  readonly south: number;
  readonly north: number;
  /** Parted by `|`. A former name follows its town's after `=`. */
  readonly names: string;
  /** Parted by commas: each from the town before, and the first from `south`. */
  readonly northSteps: string;
  /** From `west`. */
  readonly eastings: string;
  readonly populations: string;
}
