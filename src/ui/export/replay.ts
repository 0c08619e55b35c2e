import { flushSync } from 'react-dom';
import { History } from '../../core/history.ts';
import { activeSlot, putSlot, updateSlot, useStore } from '../../store/store.ts';
import { mirrored, pursue } from '../../store/transport.ts';
import { withoutAutosave } from '../files/autosave/autosave.ts';

/** Milliseconds of stepping between chances for the page to answer. */
const SLICE = 30;

/** Lets the page handle events. Unlike a timer, it is not slowed in a hidden tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  });
}

/**
 * Takes the lab on show through `ticks`, which rise, and waits for `visit` at each. It stops early
 * where the run ends. Whatever happens, the run is then put back as it was.
 */
export function replay(
  ticks: readonly number[],
  visit: (index: number) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const { session, playing, seek } = activeSlot();
  const { furthest, document } = session;
  const home = seek?.target ?? session.tick;
  const charts = session.runs.map(({ history }) => new History(history.rows));

  async function goTo(tick: number, move: 'seek' | 'advance'): Promise<void> {
    for (let arrived = false; !arrived; await breathe()) {
      signal.throwIfAborted();
      // Such as by a dropped file, or the browser's Back button.
      if (activeSlot().document !== document)
        throw new DOMException('The lab changed.', 'AbortError');
      arrived = session[move](tick, performance.now() + SLICE);
    }
    // Parts of a scene follow the parameters, which an edit on the way may have changed.
    const slot = mirrored(activeSlot());
    if (slot !== activeSlot()) flushSync(() => putSlot(slot));
  }

  return withoutAutosave(async () => {
    updateSlot({ playing: false, seek: undefined });
    for (const run of session.runs) run.keepCheckpoint();
    try {
      for (const [index, tick] of ticks.entries()) {
        await goTo(tick, index === 0 ? 'seek' : 'advance');
        await visit(index);
        if (session.ended) break;
      }
    } finally {
      const slot = useStore.getState().labs[document.lab];
      if (slot?.document === document) {
        for (const [pane, run] of session.runs.entries()) {
          run.jumpToward(home);
          run.history = charts[pane];
        }
        session.furthest = furthest;
        pursue({ ...slot, playing }, { ...seek, from: 0, target: home });
      }
    }
  });
}
