export const MEGABYTE = 1024 * 1024;

/** The most that a file, what a file or link unpacks to, or the state of all panes may hold. */
export const MAX_BYTES = 256 * MEGABYTE;
export const BYTE_LIMIT = `limit of ${MAX_BYTES / MEGABYTE} MB`;

export const MAX_PANES = 8;

/** Seeds are 32-bit unsigned. */
export const MAX_SEED = 0xffffffff;
