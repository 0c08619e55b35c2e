import { useEffect } from 'react';
import { useFrames } from './frames.ts';
import { notifyError } from './notices.ts';
import { Pacer, RateMeter } from './pacer.ts';
import { type LabSlot, putSlot, useStore } from './store.ts';
import { mirrored, pursue } from './transport.ts';

/** Milliseconds between renders of the readouts while a lab runs. */
const READOUT_INTERVAL = 250;
/** Milliseconds after a change during which the user counts as still at the controls. */
const HANDS_ON = 400;

function shownSlot(): LabSlot | undefined {
  const { labs, active, experiment } = useStore.getState();
  return experiment ? undefined : labs[active];
}

/** Starts the loop, and returns the function that stops it. */
function startTicking(): () => void {
  const pacer = new Pacer();
  const meter = new RateMeter();
  let request: number | undefined;
  let inFrame = false;
  let [lastFrame, lastReadout, lastChange] = [0, 0, 0];

  function advance(slot: LabSlot, now: number): void {
    if (slot.seek) {
      pursue(slot, slot.seek);
    } else if (slot.playing) {
      pacer.advance(slot.session, slot.speed, now - lastFrame, now - lastChange < HANDS_ON);
      const next = mirrored(slot.session.ended ? { ...slot, playing: false } : slot);
      if (next !== slot) putSlot(next);
    }
  }

  function frame(now: number): void {
    request = undefined;
    const before = shownSlot();
    if (!before) return;
    inFrame = true;
    try {
      advance(before, Math.max(now, lastFrame));
    } catch (error) {
      putSlot({ ...before, playing: false, seek: undefined });
      notifyError(error);
    }
    inFrame = false;
    lastFrame = now;

    const { playing, seek, session, speed } = shownSlot() ?? before;
    const busy = playing || seek !== undefined;
    if (busy) request ??= requestAnimationFrame(frame);
    if (!playing || seek) meter.reset();
    const rate = meter.read(now, session.tick);
    const due = !busy || now - lastReadout >= (speed <= 10 ? 100 : READOUT_INTERVAL);
    if (due) lastReadout = now;
    useFrames.setState((frames) => ({
      frame: frames.frame + 1,
      ...(due && { readout: frames.readout + 1, rate }),
    }));
  }

  function wake(): void {
    if (inFrame) return;
    lastChange = performance.now();
    if (request !== undefined) return;
    lastFrame = lastChange;
    request = requestAnimationFrame(frame);
  }

  const unsubscribe = useStore.subscribe((state, before) => {
    const speeds = [state, before].map(({ labs, active }) => labs[active]?.speed);
    if (state.active !== before.active || speeds[0] !== speeds[1]) meter.reset();
    wake();
  });
  wake();
  return () => {
    unsubscribe();
    if (request !== undefined) cancelAnimationFrame(request);
  };
}

/**
 * The page's one animation-frame loop: it advances the lab on show, then has the scenes draw. It
 * sleeps while the lab is paused, and the browser gives it no frames while the page is hidden.
 */
export function useTick(): void {
  useEffect(startTicking, []);
}
