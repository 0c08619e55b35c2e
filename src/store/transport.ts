import { withCommas } from '../core/text/numbers.ts';
import { refusesToMove } from './locks.ts';
import { notify } from './notices.ts';
import { activeSlot, type LabSlot, putSlot, type Seek, tickOf, updateSlot } from './store.ts';
import { endStroke } from './strokes.ts';

/** Milliseconds that a seek may take at a time, so that it and a slow picture fit in three frames. */
const SEEK_SLICE = 16;

/** The slot, with its `document` and `params` copied from its session so that React sees them. */
export function syncedWithSession(slot: LabSlot): LabSlot {
  const { document, runs } = slot.session;
  const params = runs.map((run) => run.paramsAt(tickOf(slot)));
  const same =
    params.length === slot.params.length && params.every((each, at) => each === slot.params[at]);
  return same && document === slot.document ? slot : { ...slot, document, params };
}

function confirmReplay({ session }: LabSlot, { hashes, target }: Seek): void {
  if (!hashes || session.hashes().join() === hashes.join()) return;
  notify(
    'warning',
    `The replay differs from the run that was shared: at step ${withCommas(target)} its hash is ` +
      `${session.hashes().join(', ')}, not ${hashes.join(', ')}.`,
  );
}

/** Steps toward the target for a short while. Until it arrives, the tick hook calls this again. */
export function continueSeek(slot: LabSlot, seek: Seek, started = performance.now()): void {
  const arrived = slot.session.seek(seek.target, started + SEEK_SLICE);
  const next = { ...slot, seek: arrived ? undefined : seek };
  // The controls show the parameters at the seek's target, so they need no update on the way.
  putSlot(next.seek && next.seek === slot.seek ? next : syncedWithSession(next));
  if (arrived) confirmReplay(slot, seek);
}

/** How far a seek has come: the step of the slowest pane. */
export function seekPosition({ session }: LabSlot): number {
  const going = session.runs.filter((run) => !run.outcome).map((run) => run.tick);
  return Math.min(session.tick, ...going);
}

/** Pauses, and goes to a step. */
export function seekTo(tick: number): void {
  if (refusesToMove()) return;
  if (tick < tickOf(activeSlot())) endStroke();
  const slot = { ...activeSlot(), playing: false, until: undefined };
  const target = Math.max(0, Math.round(tick));
  // Restoring a large world's checkpoint uses up much of the first slice.
  const started = performance.now();
  slot.session.jumpToward(target);
  continueSeek(slot, { from: seekPosition(slot), target }, started);
}

/** Stops at the step that the seek has reached. */
export function cancelSeek(): void {
  seekTo(seekPosition(activeSlot()));
}

export function stepBy(steps: number): void {
  seekTo(tickOf(activeSlot()) + steps);
}

/** A run that has ended plays again from its beginning. */
export function play(): void {
  if (refusesToMove()) return;
  if (activeSlot().session.ended) seekTo(0);
  updateSlot({ playing: true });
}

/** Plays to a step and stops there. If the run has passed it, it plays from its beginning. */
export function playUntil(until: number): void {
  if (refusesToMove()) return;
  if (tickOf(activeSlot()) >= until) seekTo(0);
  updateSlot({ playing: true, until });
}

export function pause(): void {
  updateSlot({ playing: false });
}

export function setSpeed(speed: number): void {
  updateSlot({ speed });
}
