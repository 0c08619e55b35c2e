import type { Checkpoints } from './checkpoints.ts';
import type { World } from './lab.ts';
import type { Run } from './run.ts';

/** Milliseconds of stepping between footholds. A replay of up to twice that counts as short. */
const SPACING = 5;
/** Milliseconds that each step backward gives to replaying the long gap that lies behind it. */
const INSTALMENT = 8;
/** Milliseconds beyond which a gap is not replayed until a seek lands in it. */
const LONGEST_GAP = 1000;
/** The fewest steps that footholds cover, and so the instalments in which a gap can be paid. */
const LEAST_SPAN = 64;
/** Milliseconds over which the pace is averaged. */
const PACE_WINDOW = 200;

/**
 * Keeps steps backward quick, however far apart a long run's checkpoints are. A seek leaves
 * footholds, checkpoints close together, just behind where it lands. Before steps backward use
 * them up, a scout has replayed the gap behind them, a little on each step, and left more.
 */
export class Footholds {
  private readonly run: Run;
  private readonly store: () => [checkpoints: Checkpoints, budget: number];
  /** Where the seek that is under way will land, and whether that is a long way. */
  private goal: number | undefined;
  private far = false;
  private scout: Run | undefined;
  private readonly pace = { steps: 0, milliseconds: 0 };
  /** The first steps of a restored world are slow, and say nothing of the pace. */
  private readonly warm = new WeakSet<World>();

  constructor(run: Run, store: Footholds['store']) {
    this.run = run;
    this.store = store;
  }

  /** The steps behind the run in which footholds are kept: none, if they would crowd the budget. */
  get reach(): number {
    const [checkpoints, budget] = this.store();
    const reach = 2 * this.span;
    return (reach / this.stepsIn(SPACING)) * checkpoints.meanBytes < budget / 3 ? reach : 0;
  }

  /** For the start of a seek. A single step forward is not worth preparing for. */
  aimAt(tick: number): void {
    const distance = tick - this.run.world.tick;
    if (tick === this.goal || distance === 0 || distance === 1) return;
    this.goal = tick;
    this.far = Math.abs(distance) > this.span;
  }

  /** Steps the run on to `tick`, with footholds on the last stretch before the goal. */
  stepTo(tick: number): void {
    this.walk(this.run, tick, this.goal);
  }

  /**
   * Once a seek has landed, does its share of the replay that further steps backward will need.
   * Returns false if `performance.now()` passed `deadline` first; calling it again carries on.
   */
  prepare(deadline: number): boolean {
    const { run } = this;
    if (this.goal === undefined) return true;
    const end = this.reach > 0 ? this.endOfGapBehind() : undefined;
    if (end === undefined) this.scout = undefined;
    else {
      // What the steps backward from here to the gap cannot pay for is due now.
      const due = end - (run.world.tick - 1 - end) * this.stepsIn(INSTALMENT);
      // A far seek has had a replay of its own, and pays no more than it must.
      const pays = !this.far || due > this.startFor(end);
      if (pays && !this.replayGap(end, due, deadline)) return false;
    }
    this.goal = undefined;
    return true;
  }

  /** For when the run's edits change, and the scout's with them. */
  forget(): void {
    this.goal = this.scout = undefined;
  }

  /** Steps that one replay covers with footholds. */
  private get span(): number {
    return Math.max(LEAST_SPAN, 4 * this.stepsIn(SPACING));
  }

  private stepsIn(time: number): number {
    const { steps, milliseconds } = this.pace;
    // Some browsers' clocks are too coarse to see a short run take any time.
    return Math.max(1, Math.round((time * steps) / Math.max(1, milliseconds)));
  }

  /** The step from which a replay to `tick` starts. */
  private startFor(tick: number): number {
    return this.store()[0].latestUpTo(tick)?.tick ?? 0;
  }

  /** The latest step, if one is near, that would take a long replay to come back to. */
  private endOfGapBehind(): number | undefined {
    const { tick } = this.run.world;
    for (let end = tick - 1; end > 0 && end >= tick - this.span; end = this.startFor(end) - 1) {
      const replay = end - this.startFor(end);
      if (replay > this.stepsIn(LONGEST_GAP)) break;
      if (replay > this.stepsIn(2 * SPACING)) return end;
    }
    return undefined;
  }

  /** An instalment at least, and more until the scout has come to `due`. */
  private replayGap(end: number, due: number, deadline: number): boolean {
    const scout = this.scoutToward(end);
    do this.walk(scout, Math.min(end, scout.tick + this.stepsIn(INSTALMENT)), end);
    while (scout.tick < due && !scout.outcome && performance.now() < deadline);
    return scout.tick >= due || scout.outcome !== undefined;
  }

  private scoutToward(end: number): Run {
    const { run, scout } = this;
    if (scout && scout.tick >= this.startFor(end) && scout.tick <= end) return scout;
    return (this.scout = run.copyNear(end));
  }

  private walk(walker: Run, tick: number, goal = 0): void {
    const { run } = this;
    const { world } = walker;
    while (walker.tick < tick && !walker.outcome) {
      let foothold = Infinity;
      if (world.tick < goal && this.reach > 0) {
        const spaced = this.startFor(world.tick) + this.stepsIn(SPACING);
        foothold = Math.max(walker.tick + 1, spaced, goal - this.span);
      }
      this.timedStepTo(walker, Math.min(tick, foothold));
      if (world.tick !== foothold || foothold >= goal) continue;
      const [checkpoints, budget] = this.store();
      checkpoints.add(walker.checkpoint());
      run.setBudget(budget);
    }
  }

  private timedStepTo(walker: Run, tick: number): void {
    const { pace, warm } = this;
    const { world } = walker;
    const [from, started] = [world.tick, performance.now()];
    walker.playTo(tick);
    if (warm.has(world)) {
      const elapsed = performance.now() - started;
      const kept = PACE_WINDOW / (PACE_WINDOW + elapsed);
      pace.steps = pace.steps * kept + (world.tick - from);
      pace.milliseconds = pace.milliseconds * kept + elapsed;
    } else warm.add(world);
  }
}
