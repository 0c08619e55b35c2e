import type { Checkpoint } from './checkpoints.ts';
import { changesOf, type Edit, type Pane } from '../document/document.ts';
import type { Lab, Metrics, Outcome, World } from '../lab.ts';
import { RuleFault } from '../ruleFault.ts';
import { copyState } from '../state/state.ts';
import { applyChange } from '../state/worlds.ts';

/** Small enough for engines to keep in an integer register. */
const MOST_STEPS_A_CALL = 0x10000000;

/** A world, and how many of `changesOf(pane)` it has had. */
export interface Start {
  readonly world: World;
  readonly applied: number;
}

/** A program's fault, and the last whole moment before it. */
export interface Halt {
  readonly fault: RuleFault;
  readonly tick: number;
  readonly applied: number;
}

/**
 * A world that is being taken through its pane's events and edits. A world that has reached its goal
 * keeps its result. One that has stalled waits for the next change, and goes on from that step. One
 * whose program goes wrong is taken back to its last whole step, and ends there.
 */
export class Playback {
  world: World;
  /** How many of `changesOf(pane)` the world has had. */
  applied: number;
  halt: Halt | undefined;

  private readonly lab: Lab;
  private readonly pane: Pane;
  private readonly changes: readonly Edit[];
  private readonly startBefore: (tick: number) => Start;
  private waitedUntil = 0;
  private done: readonly Edit[] | undefined;

  /** `startBefore` gives a fresh world that is not past a step, for going back after a fault. */
  constructor(
    lab: Lab,
    pane: Pane,
    start: Start,
    startBefore: Playback['startBefore'],
    halt?: Halt,
  ) {
    this.lab = lab;
    this.pane = pane;
    this.changes = changesOf(pane);
    this.startBefore = startBefore;
    this.halt = halt;
    this.world = start.world;
    this.applied = start.applied;
    this.advance(start.world.tick);
  }

  /** The step that it has come to. It is ahead of the world's own while the world waits. */
  get tick(): number {
    return Math.max(this.world.tick, this.waitedUntil);
  }

  /** Why it has ended, if it has. */
  get outcome(): Outcome | undefined {
    const { lab, world, halt } = this;
    if (this.isHalted)
      return { reached: false, message: halt?.fault.message ?? '', fault: halt?.fault };
    const outcome = lab.outcome?.(world) ?? lab.game?.outcome(world);
    const stopped = outcome?.reached ? undefined : lab.programs?.stopped(world);
    return stopped ?? (outcome && (outcome.reached || !this.wakingChange()) ? outcome : undefined);
  }

  private get isHalted(): boolean {
    return this.halt?.tick === this.world.tick && this.halt.applied === this.applied;
  }

  /** What has been done to the world: its placements, and then the changes so far. */
  get past(): readonly Edit[] {
    return (this.done ??= [
      ...this.pane.setup.placements.map((act) => ({ tick: 0, act })),
      ...this.changes.slice(0, this.applied),
    ]);
  }

  /** Goes on toward `tick`, and stops early at the next change or at an outcome. */
  advance(tick: number): void {
    let stepping = true;
    try {
      if (tick > this.world.tick) this.stepToward(Math.min(tick, this.halt?.tick ?? tick));
      stepping = false;
      this.applyDueChanges();
    } catch (error) {
      if (!(error instanceof RuleFault)) throw error;
      this.goBack({
        fault: error,
        tick: stepping ? error.place.tick : this.world.tick,
        applied: this.applied,
      });
    }
  }

  private stepToward(tick: number): void {
    const { lab, world } = this;
    const waking = lab.outcome?.(world) && this.wakingChange();
    if (!waking) {
      const stop = Math.min(tick, this.changes[this.applied]?.tick ?? Infinity);
      lab.step(world, Math.min(stop - world.tick, MOST_STEPS_A_CALL));
    } else if (tick < waking.tick) this.waitedUntil = tick;
    else world.tick = waking.tick;
  }

  /** The fault left the world half changed, so a fresh one is played to just before it. */
  private goBack(halt: Halt): void {
    this.halt = halt;
    this.done = undefined;
    this.waitedUntil = 0;
    ({ world: this.world, applied: this.applied } = this.startBefore(halt.tick));
    this.applyDueChanges();
    this.playTo(halt.tick);
  }

  /** Goes on to `tick`, or to an outcome. */
  playTo(tick: number): void {
    while (this.tick < tick && !this.outcome) this.advance(tick);
  }

  /** As `playTo`, a step at a time. After the first, it takes none once the clock has passed `cutoff`. */
  playUntil(tick: number, cutoff: number): void {
    do this.advance(this.tick + 1);
    while (this.tick < tick && !this.outcome && performance.now() < cutoff);
  }

  measure(): Metrics {
    return this.lab.measure(this.world, this.past);
  }

  checkpoint(): Checkpoint {
    const { tick, params } = this.world;
    const state = copyState(this.lab.state.snapshot(this.world));
    return { tick, params, state, editCount: this.applied };
  }

  private wakingChange(): Edit | undefined {
    const pending = this.changes.slice(this.applied);
    return pending.find((change) => !change.format1 || this.pane.events.includes(change));
  }

  private hasFinished(): boolean {
    const { lab, world } = this;
    const outcome =
      lab.outcome?.(world) ?? lab.game?.outcome(world) ?? lab.programs?.stopped(world);
    return outcome?.reached ?? false;
  }

  private applyDueChanges(): void {
    const { lab, world, changes } = this;
    for (; changes[this.applied]?.tick <= world.tick && !this.isHalted; this.applied++) {
      const change = changes[this.applied];
      if (change.afterGoal && this.hasFinished()) return;
      applyChange(lab, world, change);
      this.done = undefined;
    }
  }
}
