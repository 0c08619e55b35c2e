declare module 'virtual:towns' {
  export const regions: readonly import('./packedTowns.ts').PackedRegion[];
  /** Smaller towns are left out of this build. */
  export const leastPopulation: number;
}
