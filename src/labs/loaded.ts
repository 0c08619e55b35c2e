import type { Lab } from '../core/lab.ts';

/** The labs whose code has been loaded. `views.ts` adds one at a time, and `all.ts` makes it complete. */
export const loaded = { labs: new Map<string, Lab>(), complete: false };
