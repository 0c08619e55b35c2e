// How each lab lists its agents. Only the export of agents loads this.
import type { Census } from '../core/census.ts';
import { modelsCensus } from './models/model/census.ts';
import { robotsCensus } from './robots/model/census.ts';
import { swarmCensus } from './swarm/model/census.ts';
import { termitesCensus } from './termites/model/census.ts';

/** By lab. One that has no agents has none. */
export const CENSUSES: Readonly<Record<string, Census | undefined>> = {
  swarm: swarmCensus,
  termites: termitesCensus,
  robots: robotsCensus,
  models: modelsCensus,
};
