export const MAX_TILES = 1000 * 1000;
export const MAX_ROBOTS = 10_000;
export const MAX_DIRT = 1_000_000;
export const MAX_PIECES = 100_000;
export const MAX_SPILL_RADIUS = 100;
