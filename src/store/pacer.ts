import type { Session } from '../core/session.ts';

/** Milliseconds of a frame spent stepping: enough is left of 16 to draw. */
const FRAME_BUDGET = 8;
/** At full speed the page draws every other frame, and steps for the time that saves. */
const FULL_SPEED_BUDGET = 27;
/** A longer gap between frames, in ms, is a stall and not time to be made up. */
const LONGEST_FRAME = 250;

/** Turns elapsed time into steps, so that screens of 60 Hz and 144 Hz agree. */
export class Pacer {
  /** The fraction of a step carried over from the last frame. */
  private owed = 0;

  /** `handsOn` keeps frames short while the user is changing something. */
  advance(session: Session, speed: number, elapsed: number, handsOn: boolean): void {
    const flatOut = speed === Infinity;
    this.owed += flatOut ? 0 : (speed * Math.min(elapsed, LONGEST_FRAME)) / 1000;
    const steps = flatOut ? Infinity : Math.floor(this.owed);
    const budget = flatOut && !handsOn ? FULL_SPEED_BUDGET : FRAME_BUDGET;
    session.advance(session.tick + steps, performance.now() + budget);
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
