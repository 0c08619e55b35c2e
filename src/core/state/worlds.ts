import type { Change, Edit, Setup } from '../document/document.ts';
import { hashState } from '../maths/hash.ts';
import type { Assets, Lab, World } from '../lab.ts';
import { applySettings } from '../params/params.ts';

/** The world of a setup at step 0. */
export function startWorld(lab: Lab, setup: Setup, seed: number, assets: Assets): World {
  const world = lab.create({ params: setup.params, seed, assets });
  for (const action of setup.placements) lab.actions.apply(world, action);
  return world;
}

/** Every slider move and brush stroke reaches a world through here. */
export function applyChange(lab: Lab, world: World, change: Change & Pick<Edit, 'format1'>): void {
  if ('act' in change) return lab.actions.apply(world, change.act);
  const params = applySettings(lab, world.params, change.set);
  // A lab adds or removes the difference between the old and the new count.
  for (const population of lab.populations ?? []) {
    if (change.format1 || !Object.hasOwn(change.set, population.path)) continue;
    world.params = { ...world.params, [population.path]: population.living(world) };
  }
  lab.setParams(world, params);
}

export function hashWorld(lab: Lab, world: World): string {
  return hashState({ ...lab.state.snapshot(world), tick: world.tick });
}
