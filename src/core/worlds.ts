import type { Change, Setup } from './document.ts';
import { hashState } from './hash.ts';
import type { Assets, Lab, Origin, World } from './lab.ts';
import { applySettings } from './params.ts';
import { StateReader } from './state.ts';

/** The world of a setup at step 0. */
export function startWorld(lab: Lab, setup: Setup, seed: number, assets: Assets): World {
  const world = lab.create({ params: setup.params, seed, assets });
  for (const action of setup.placements) lab.act(world, action);
  return world;
}

/** Every slider move and brush stroke reaches a world through here. */
export function applyChange(lab: Lab, world: World, change: Change): void {
  if ('set' in change) lab.retune(world, applySettings(lab, world.params, change.set));
  else lab.act(world, change.act);
}

export function copyWorld(lab: Lab, world: World, origin: Omit<Origin, 'params'>): World {
  const state = new StateReader(lab.snapshot(world));
  return lab.restore({ ...origin, params: world.params }, world.tick, state);
}

export function hashWorld(lab: Lab, world: World): string {
  return hashState({ ...lab.snapshot(world), tick: world.tick });
}
