import { useEffect } from 'react';
import { clamp } from '../core/text/numbers.ts';
import { useFrames } from './frames.ts';
import { notifyError } from './notices.ts';
import { LONGEST_FRAME, Pacer, RateMeter } from './pacer.ts';
import { pauseIfSlow } from './slowSteps.ts';
import { type LabSlot, putSlot, useStore } from './store.ts';
import { continueSeek, seekPosition, syncedWithSession } from './transport.ts';

/** Milliseconds between renders of the readouts while a lab runs. */
const READOUT_INTERVAL = 250;
/** Milliseconds of each burst of steps at full speed, and so the longest that a click waits. */
const BURST = 4;
/** At full speed, the least milliseconds between two drawings, unless the user changes something. */
const BETWEEN_PICTURES = 20;
/** A slow picture waits for this many times its own cost in steps, up to so many milliseconds. */
const [STEPPING_PER_PICTURE, LONGEST_BETWEEN_PICTURES] = [6, 80];

function shownSlot(): LabSlot | undefined {
  const { labs, active, experiment } = useStore.getState();
  return experiment ? undefined : labs[active];
}

function isAtFullSpeed(slot: LabSlot | undefined): boolean {
  return slot?.speed === Infinity && slot.playing && !slot.seek;
}

/** Starts the loop, and returns the function that stops it. */
function startTicking(): () => void {
  const pacer = new Pacer();
  const meter = new RateMeter();
  let request: number | undefined;
  let lastSeek: LabSlot['seek'];
  // Bursts are messages, since timers are slowed to 4 ms apart.
  const bursts = new MessageChannel();
  let [advancing, bursting, changed] = [false, false, false];
  let [lastFrame, lastReadout, lastPicture, pictureDue] = [0, 0, 0, 0];

  function advance(slot: LabSlot, elapsed: number): void {
    advancing = true;
    const started = performance.now();
    try {
      if (slot.seek) {
        // A new seek has just had its first slice, which counts as this frame's.
        if (slot.seek === lastSeek) continueSeek(slot, slot.seek);
        lastSeek = slot.seek;
      } else if (slot.playing) {
        const { session, speed, until = Infinity } = slot;
        if (isAtFullSpeed(slot)) session.advance(until, performance.now() + BURST);
        else pacer.advance(session, speed, elapsed, until);
        const over = session.ended || seekPosition(slot) >= until;
        const next = syncedWithSession(over ? { ...slot, playing: false, until: undefined } : slot);
        if (next !== slot) putSlot(next);
      }
      pauseIfSlow(slot.session, performance.now() - started);
    } catch (error) {
      putSlot({ ...slot, playing: false, seek: undefined });
      notifyError(error);
    }
    advancing = false;
  }

  /** Full speed runs in short bursts, so that input is handled between them. A hidden page stops it. */
  function burst(): void {
    const slot = shownSlot();
    bursting = isAtFullSpeed(slot) && performance.now() - lastPicture < LONGEST_FRAME;
    if (!slot || !bursting) return;
    advance(slot, 0);
    bursts.port2.postMessage(null);
  }

  function frame(now: number): void {
    request = undefined;
    const before = shownSlot();
    if (!before) return;
    if (!isAtFullSpeed(before)) advance(before, Math.max(0, now - lastFrame));
    else if (!bursting) {
      bursting = true;
      bursts.port2.postMessage(null);
    } else if (!changed && performance.now() < pictureDue) {
      request = requestAnimationFrame(frame);
      return;
    }
    changed = false;
    lastFrame = now;

    const { playing, seek, session, speed } = shownSlot() ?? before;
    const busy = playing || seek !== undefined;
    if (busy) request ??= requestAnimationFrame(frame);
    if (!playing || seek) meter.reset();
    const rate = meter.read(now, session.tick);
    const due = !busy || now - lastReadout >= (speed <= 10 ? 100 : READOUT_INTERVAL);
    if (due) lastReadout = now;
    const started = performance.now();
    useFrames.setState((frames) => ({
      frame: frames.frame + 1,
      ...(due && { readout: frames.readout + 1, rate }),
    }));
    lastPicture = performance.now();
    const earned = (lastPicture - started) * STEPPING_PER_PICTURE;
    pictureDue = lastPicture + clamp(earned, BETWEEN_PICTURES, LONGEST_BETWEEN_PICTURES);
  }

  function wake(): void {
    if (advancing) return;
    changed = true;
    if (request !== undefined) return;
    lastFrame = performance.now();
    request = requestAnimationFrame(frame);
  }

  const unsubscribe = useStore.subscribe((state, before) => {
    const speeds = [state, before].map(({ labs, active }) => labs[active]?.speed);
    if (state.active !== before.active || speeds[0] !== speeds[1]) meter.reset();
    wake();
  });
  bursts.port1.addEventListener('message', burst);
  bursts.port1.start();
  wake();
  return () => {
    unsubscribe();
    bursts.port1.close();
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
