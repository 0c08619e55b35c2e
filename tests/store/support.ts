import { readScenario } from '../../src/files/scenario.ts';
import { openSaved } from '../../src/store/documents.ts';
import { activeSlot, useStore } from '../../src/store/store.ts';
import { continueSeek, seekTo } from '../../src/store/transport.ts';

/** Empties the store, and opens a scenario in it, paused. */
export function openFresh(scenario: object) {
  useStore.setState(useStore.getInitialState(), true);
  openSaved(readScenario(scenario), { playing: false });
}

/** Finishes any seek, as the tick loop would. */
export function settle() {
  for (let slot = activeSlot(); slot.seek; slot = activeSlot()) continueSeek(slot, slot.seek);
}

export function goTo(tick: number) {
  seekTo(tick);
  settle();
}

export function notices() {
  return useStore
    .getState()
    .notices.map(({ text }) => text)
    .join('\n');
}
