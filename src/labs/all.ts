// Importing this loads every lab's model. The page starts without it, and fetches each with its view.
import type { Lab } from '../core/lab.ts';
import { loaded } from './loaded.ts';
import { models } from './models/model/index.ts';
import { robots } from './robots/model/index.ts';
import { swarm } from './swarm/model/index.ts';
import { termites } from './termites/model/index.ts';
import { terrain } from './terrain/model/index.ts';

/** Each is also listed, with its view, in `views.ts`. */
export const LABS: readonly Lab[] = [swarm, termites, robots, terrain, models];

for (const lab of LABS) loaded.labs.set(lab.name, lab);
loaded.complete = true;
