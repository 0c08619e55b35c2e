import type { Checkpoint, Checkpoints } from './checkpoints.ts';
import type { World } from '../lab.ts';
import type { Playback } from './playback.ts';

/** Milliseconds of stepping between close checkpoints. A replay of up to twice that counts as short. */
const SPACING = 5;
/** Where memory is short, they may be up to this many times as far apart. */
const MOST_STRETCH = 4;
/** Milliseconds that each step back spends on filling the long gap behind it. */
const FILL_TIME = 8;
/** A gap that would take more milliseconds than this to replay is left until a seek lands in it. */
const LONGEST_GAP = 1000;
/** The fewest steps that close checkpoints cover. */
const LEAST_SPAN = 64;
/** Milliseconds over which the time that a step takes is averaged. */
const PACE_WINDOW = 200;

/** Takes a playback on to a step, unless it comes to an outcome or runs out of time. */
type Play = (playback: Playback, tick: number) => void;

/**
 * Keeps the Back key quick. Going back one step means replaying from the checkpoint before it, and
 * a long run's checkpoints can be a third of a second apart. So a seek leaves checkpoints close
 * together just behind where it lands. While the user steps back through those, a second playback
 * replays the next long gap, a little on each step, and leaves more of them.
 */
export class StepBack {
  /** Where the seek that is under way will land. */
  private target: number | undefined;
  private isFarSeek = false;
  private gapFiller: Playback | undefined;
  private readonly pace = { steps: 0, milliseconds: 0 };
  /** Worlds that have stepped before. The first steps after a restore are too slow to time. */
  private readonly warm = new WeakSet<World>();

  constructor(
    private readonly checkpoints: Checkpoints,
    private readonly load: (checkpoint: Checkpoint | undefined) => Playback,
  ) {}

  /** How many steps behind the run keep their close checkpoints: none, if memory is too short. */
  get keptSteps(): number {
    return this.spacing <= MOST_STRETCH * this.stepsIn(SPACING) ? 2 * this.span : 0;
  }

  /** A single step forward is not worth preparing for. */
  beginSeek(from: number, to: number): void {
    if (to === this.target || to === from || to === from + 1) return;
    this.target = to;
    this.isFarSeek = Math.abs(to - from) > this.span;
  }

  /** Plays on to `tick`, leaving close checkpoints on the last stretch before a seek's target. */
  stepTo(playback: Playback, tick: number, play: Play): void {
    this.playWithCheckpoints(playback, tick, this.target ?? 0, playback.tick, play);
  }

  /**
   * Once a seek has landed at `tick`, fills its share of the long gap behind. Returns false if
   * `performance.now()` passed `deadline` first; calling it again carries on.
   */
  finishSeek(tick: number, deadline: number): boolean {
    if (this.target === undefined) return true;
    const gapEnd = this.keptSteps > 0 ? this.endOfGapBehind(tick) : undefined;
    if (gapEnd === undefined) this.gapFiller = undefined;
    else {
      // Each step back between here and the gap will fill some of it. The rest must be filled now.
      const stepsToGap = tick - 1 - gapEnd;
      const needed = gapEnd - stepsToGap * this.stepsIn(FILL_TIME);
      // A far seek has just had a long replay of its own, so it does no more than it must.
      const fills = !this.isFarSeek || needed > this.replayStart(gapEnd);
      if (fills && !this.fillGap(tick, gapEnd, needed, deadline)) return false;
    }
    this.target = undefined;
    return true;
  }

  /** For when the pane's events or edits change. */
  reset(): void {
    this.target = this.gapFiller = undefined;
  }

  /** The steps that one replay covers with close checkpoints. */
  private get span(): number {
    return Math.max(LEAST_SPAN, 4 * this.stepsIn(SPACING));
  }

  /** The steps between close checkpoints, which may take a third of the budget. */
  private get spacing(): number {
    const { meanBytes, budget } = this.checkpoints;
    const affordable = Math.ceil((2 * this.span * meanBytes) / (budget / 3));
    return Math.max(this.stepsIn(SPACING), affordable);
  }

  private stepsIn(time: number): number {
    const { steps, milliseconds } = this.pace;
    // Some browsers' clocks are too coarse to see a short run take any time.
    return Math.max(1, Math.round((time * steps) / Math.max(1, milliseconds)));
  }

  /** The step from which a replay to `tick` starts. */
  private replayStart(tick: number): number {
    return this.checkpoints.latestUpTo(tick)?.tick ?? 0;
  }

  /** The latest step, if one is near, that would take a long replay to come back to. */
  private endOfGapBehind(tick: number): number | undefined {
    for (let end = tick - 1; end > 0 && end >= tick - this.span; end = this.replayStart(end) - 1) {
      const replay = end - this.replayStart(end);
      if (replay > this.stepsIn(LONGEST_GAP)) break;
      if (replay > Math.max(this.stepsIn(2 * SPACING), this.spacing)) return end;
    }
    return undefined;
  }

  /** Replays for `FILL_TIME` at least, and on until it has come to step `needed`. */
  private fillGap(now: number, gapEnd: number, needed: number, deadline: number): boolean {
    let filler = this.gapFiller;
    if (!filler || filler.tick < this.replayStart(gapEnd) || filler.tick > gapEnd) {
      filler = this.gapFiller = this.load(this.checkpoints.latestUpTo(gapEnd));
    }
    const isDone = (): boolean => filler.tick >= needed || filler.outcome !== undefined;
    do {
      const tick = Math.min(gapEnd, filler.tick + this.stepsIn(FILL_TIME));
      this.playWithCheckpoints(filler, tick, gapEnd, now, (each, to) => each.playTo(to));
    } while (!isDone() && performance.now() < deadline);
    return isDone();
  }

  /** `now` is the step that the user is at, whose checkpoints are the last to be thinned. */
  private playWithCheckpoints(
    playback: Playback,
    tick: number,
    target: number,
    now: number,
    play: Play,
  ): void {
    while (playback.tick < tick && !playback.outcome) {
      let due = Infinity;
      if (playback.tick < target && this.keptSteps > 0) {
        const spaced = this.replayStart(playback.tick) + this.spacing;
        due = Math.max(playback.tick + 1, spaced, target - this.span);
      }
      this.timed(playback, () => play(playback, Math.min(tick, due)));
      if (playback.tick < Math.min(tick, due)) return;
      if (playback.world.tick !== due || due >= target) continue;
      this.checkpoints.add(playback.checkpoint());
      this.checkpoints.thin(Math.max(now, due), this.keptSteps);
    }
  }

  private timed({ world }: Playback, play: () => void): void {
    const { pace, warm } = this;
    const [from, started] = [world.tick, performance.now()];
    play();
    if (warm.has(world)) {
      const elapsed = performance.now() - started;
      const weight = PACE_WINDOW / (PACE_WINDOW + elapsed);
      pace.steps = pace.steps * weight + (world.tick - from);
      pace.milliseconds = pace.milliseconds * weight + elapsed;
    } else warm.add(world);
  }
}
