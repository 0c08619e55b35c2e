import type { Checkpoint } from './checkpoints.ts';
import { changesOf, type Edit, type Pane } from './document.ts';
import type { Lab, Outcome, World } from './lab.ts';
import { copyState } from './state.ts';
import { applyChange } from './worlds.ts';

/** Small enough for engines to keep in an integer register. */
const MOST_STEPS_A_CALL = 0x10000000;

/**
 * A world that is being taken through its pane's events and edits. A world that has reached its goal
 * keeps its result. One that has stalled waits for the next change, and goes on from that step.
 */
export class Playback {
  readonly world: World;
  /** How many of `changesOf(pane)` the world has had. */
  applied: number;

  private readonly lab: Lab;
  private readonly pane: Pane;
  private readonly changes: readonly Edit[];
  private waitedUntil = 0;
  private done: readonly Edit[] | undefined;

  constructor(lab: Lab, pane: Pane, world: World, applied = 0) {
    this.lab = lab;
    this.pane = pane;
    this.changes = changesOf(pane);
    this.world = world;
    this.applied = applied;
    this.applyDueChanges();
  }

  /** The step that it has come to. It is ahead of the world's own while the world waits. */
  get tick(): number {
    return Math.max(this.world.tick, this.waitedUntil);
  }

  /** Why it has ended, if it has. */
  get outcome(): Outcome | undefined {
    const outcome = this.lab.outcome?.(this.world);
    return outcome && (outcome.reached || !this.wakingChange()) ? outcome : undefined;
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
    const { lab, world } = this;
    const waking = lab.outcome?.(world) && this.wakingChange();
    if (!waking) {
      const stop = Math.min(tick, this.changes[this.applied]?.tick ?? Infinity);
      lab.step(world, Math.min(stop - world.tick, MOST_STEPS_A_CALL));
    } else if (tick < waking.tick) this.waitedUntil = tick;
    else world.tick = waking.tick;
    this.applyDueChanges();
  }

  /** Goes on to `tick`, or to an outcome. */
  playTo(tick: number): void {
    while (this.tick < tick && !this.outcome) this.advance(tick);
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

  private applyDueChanges(): void {
    const { lab, world, changes } = this;
    for (; changes[this.applied]?.tick <= world.tick; this.applied++) {
      const change = changes[this.applied];
      if (change.afterGoal && lab.outcome?.(world)?.reached) return;
      applyChange(lab, world, change);
      this.done = undefined;
    }
  }
}
