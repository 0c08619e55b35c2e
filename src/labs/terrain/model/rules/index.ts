import { fire } from './fire.ts';
import { flood } from './flood.ts';
import { lava } from './lava.ts';
import { rain } from './rain.ts';
import { water } from './water.ts';
import { wildfire } from './wildfire.ts';

/** The kinds of flow, in the order of the panel's buttons. */
export const BUILT_IN = [water, fire, rain, lava, wildfire, flood] as const;
