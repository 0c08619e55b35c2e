import { type LabDocument, originOf } from '../core/document/document.ts';
import { within } from '../core/errors.ts';
import type { Lab } from '../core/lab.ts';
import { MAX_BYTES } from '../core/limits.ts';
import { bytesOf, type State } from '../core/state/state.ts';
import { checkSize, leastPackedLength, storedLength } from './packing.ts';

/** Refuses states that are sure not to fit in a file, before any memory goes into packing them. */
export function checkSavable(states: Iterable<State>): void {
  let length = 0;
  for (const state of states) {
    for (const part of Object.values(state)) {
      if (typeof part === 'number') continue;
      length += leastPackedLength(bytesOf(part));
    }
  }
  within('this cannot be saved', () => checkSize(length, 'the file'));
}

/**
 * Refuses a document whose run will not fit in a file once it has begun. A world can start orderly
 * and pack well, as a swarm does, so each pane in turn is tried for one step.
 */
export function checkSavableOnceRun(lab: Lab, document: LabDocument): void {
  const origins = document.panes.map(({ setup }) => originOf(document, setup.params));
  const bytes = origins.reduce((sum, origin) => sum + lab.state.bytes(origin), 0);
  if (storedLength(bytes) <= MAX_BYTES) return;

  function* statesAfterOneStep(): Generator<State> {
    for (const origin of origins) {
      const world = lab.create(origin);
      lab.step(world, 1);
      yield lab.state.snapshot(world);
    }
  }
  checkSavable(statesAfterOneStep());
}
