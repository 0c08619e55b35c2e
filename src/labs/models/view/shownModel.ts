import type { World } from '../../../core/lab.ts';
import { shownRun } from '../../../kit/panes.ts';
import type { Program } from '../../../programs/program.ts';
import { activeSlot, type LabSlot, useSlot } from '../../../store/store.ts';
import type { ModelWorld } from '../model/world.ts';

/** The store does not know which lab a world belongs to. */
export function isModelWorld(world: World): world is ModelWorld {
  return 'tagged' in world;
}

/** The world of the pane that the side panel is set to. */
export function shownWorld(slot: LabSlot = activeSlot()): ModelWorld {
  const { world } = shownRun(slot);
  if (!isModelWorld(world)) throw new Error('The lab on show runs no model');
  return world;
}

export function useProgram(): Program {
  return useSlot((slot) => shownWorld(slot).program);
}
