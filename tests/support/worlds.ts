import type { Lab, Origin, World } from '../../src/core/lab.ts';

/** A world restored from this one's state, as a checkpoint or a file would give it. */
export function copyWorld(lab: Lab, world: World, origin: Omit<Origin, 'params'>): World {
  const state = lab.state.snapshot(world);
  return lab.state.restore({ ...origin, params: world.params }, world.tick, state);
}
