import type { Session } from '../core/run/session.ts';

/** Milliseconds of a 16 ms frame that may go to stepping. The rest is for drawing. */
const FRAME_BUDGET = 8;
/** A longer gap between frames, in ms, is a stall and not time to be made up. */
export const LONGEST_FRAME = 250;

/** Turns elapsed time into steps, so that screens of 60 Hz and 144 Hz agree. */
export class Pacer {
  /** The fraction of a step carried over from the last frame. */
  private owed = 0;

  advance(session: Session, speed: number, elapsed: number, until = Infinity): void {
    this.owed += (speed * Math.min(elapsed, LONGEST_FRAME)) / 1000;
    const target = Math.min(until, session.tick + Math.floor(this.owed));
    session.advance(target, performance.now() + FRAME_BUDGET);
    // Steps that did not fit are dropped: owing them would only make the next frame late too.
    this.owed %= 1;
  }
}

/** Milliseconds over which the rate reached is averaged. */
const RATE_WINDOW = 2000;

export class RateMeter {
  private marks: { time: number; tick: number }[] = [];

  reset(): void {
    this.marks = [];
  }

  /** Steps a second, given the clock now. Only frames that took a step count as marks. */
  read(time: number, tick: number): number {
    if (tick < (this.marks.at(-1)?.tick ?? 0)) this.reset();
    if (tick !== this.marks.at(-1)?.tick) this.marks.push({ time, tick });
    while (this.marks.length > 2 && time - this.marks[0].time > RATE_WINDOW) this.marks.shift();
    const [first, last] = [this.marks[0], this.marks[this.marks.length - 1]];
    return first === last ? 0 : ((last.tick - first.tick) * 1000) / (last.time - first.time);
  }
}
