import { type Kinds, type Loners, loners, type Swarm, swarmOf } from '../elements/kinds.ts';
import type { Flower } from '../elements/flower.ts';
import type { Player } from '../elements/player.ts';
import { bee, type BeeSettings } from './bee.ts';
import { beetle, type BeetleSettings } from './beetle.ts';
import { drone, type DroneSettings } from './drone.ts';
import { queen } from './queen.ts';

/** The kinds of element that hold insects. Saved runs rely on the beetles' stream number. */
export const BUILT_IN: Kinds = [
  loners(bee),
  loners(beetle, { stream: 1 }),
  swarmOf('swarm', queen, drone),
];

/** What the schemas of `BUILT_IN` give, for scripts that use the library from TypeScript. */
export type BuiltInElement =
  | ({ kind: 'bee' } & Loners & BeeSettings)
  | ({ kind: 'beetle' } & Loners & BeetleSettings)
  | ({ kind: 'swarm'; queen: BeeSettings; drone: DroneSettings } & Swarm)
  | Flower
  | Player;
