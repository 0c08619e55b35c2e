import { InputError, quoted } from '../core/errors.ts';
import type { Lab } from '../core/lab.ts';
import { robots } from './robots/model/index.ts';
import { swarm } from './swarm/model/index.ts';
import { termites } from './termites/model/index.ts';
import { terrain } from './terrain/model/index.ts';

/** Every lab's model, in the order of the page's tabs. Its view is registered in `views.ts`. */
export const LABS: readonly Lab[] = [swarm, termites, robots, terrain];

export function labNamed(name: string): Lab {
  const lab = LABS.find((each) => each.name === name.toLowerCase());
  if (lab) return lab;
  const names = LABS.map((each) => each.name).join(', ');
  throw new InputError(`there is no lab ${quoted(name)}; the labs are ${names}`);
}
