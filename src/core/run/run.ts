import { type Checkpoint, Checkpoints } from './checkpoints.ts';
import {
  changesOf,
  type LabDocument,
  type Pane,
  paramsAfter,
  partingOf,
  upTo,
} from '../document/document.ts';
import { History, type HistoryRows } from './history.ts';
import type { Assets, Lab, Metrics, Outcome, Params, World } from '../lab.ts';
import { type Halt, Playback, type Start } from './playback.ts';
import { StepBack } from './stepBack.ts';
import { hashWorld, startWorld } from '../state/worlds.ts';

/** Milliseconds of stepping between checkpoints, and so about the longest replay to rewind. */
const CHECKPOINT_INTERVAL = 12;
/** Checkpoints of a large world are spaced out so that they take about a twentieth of the time. */
const STEPPING_PER_CHECKPOINT = 20;

/** Sees each of the last `steps` steps of every advance: enough to draw a trail at any speed. */
export interface Watcher {
  readonly steps: number;
  see(world: World): void;
}

/** One pane's world, with what it takes to bring it to any step. */
export class Run {
  private static count = 0;

  /** Unique to this run, for views that cache a picture of it. */
  readonly id = ++Run.count;
  readonly lab: Lab;
  readonly seed: number;
  readonly assets: Assets;
  readonly watchers = new Set<Watcher>();
  pane: Pane;
  /** Rises whenever the world changes, so that a view can tell when its picture is stale. */
  revision = 0;
  /** Whether it takes samples for the chart. Measuring a world can cost more than a step of it. */
  charts = true;

  private playback: Playback;
  private history: History;
  private readonly checkpoints = new Checkpoints();
  private readonly stepBack = new StepBack(this.checkpoints, (checkpoint) => this.load(checkpoint));
  /** Of the world as it stands. A program's metrics can be slow, and many parts of the page ask. */
  private metrics?: Metrics;
  private msSinceCheckpoint = 0;
  private msPerCheckpoint = 0;
  /** The last answer of `paramsAt`, so that equal answers are the same object. */
  private ahead?: { playback: Playback; count: number; params: Params };

  constructor(
    lab: Lab,
    { seed, assets }: Pick<LabDocument, 'seed' | 'assets'>,
    pane: Pane,
    checkpoint?: Checkpoint,
  ) {
    this.lab = lab;
    this.seed = seed;
    this.assets = assets;
    this.pane = pane;
    // The checkpoint may be a sibling pane's, whose last sample lacks this pane's next change.
    const nextChange = changesOf(pane).at(checkpoint?.editCount ?? 0);
    this.history = new History(checkpoint?.history).before(nextChange?.tick ?? Infinity);
    if (checkpoint) this.checkpoints.add(checkpoint);
    this.playback = this.load(checkpoint);
    this.observe();
  }

  /** Replaced by a rewind, so read it afresh for each frame. */
  get world(): World {
    return this.playback.world;
  }

  /** The step that it has come to: the world's own, unless the world waits for a later change. */
  get tick(): number {
    return this.playback.tick;
  }

  get outcome(): Outcome | undefined {
    return this.playback.outcome;
  }

  /** The chart's samples, as far as the run has ever come. */
  get samples(): HistoryRows {
    return this.history.rows;
  }

  /** How many of its pane's events and edits the world has had. */
  get applied(): number {
    return this.playback.applied;
  }

  measure(): Metrics {
    return (this.metrics ??= this.playback.measure());
  }

  /** Something that users should know of the run, such as growth that stopped at a limit. */
  get notice(): string | undefined {
    const { lab, world } = this;
    return lab.programs?.metricFault(world)?.message ?? lab.notice?.(world, this.playback.past);
  }

  hash(): string {
    return hashWorld(this.lab, this.world);
  }

  /** The pane's parameters at a step that the world has not passed, even if it ended before it. */
  paramsAt(tick: number): Params {
    const { playback, ahead } = this;
    const pending = upTo(changesOf(this.pane).slice(playback.applied), tick);
    if (pending.length === 0) return this.world.params;
    const count = playback.applied + pending.length;
    if (ahead?.playback === playback && ahead.count === count) return ahead.params;
    this.ahead = { playback, count, params: paramsAfter(this.lab, this.world.params, pending) };
    return this.ahead.params;
  }

  capture(): Checkpoint {
    return {
      ...this.playback.checkpoint(),
      history: this.history.rowsUpTo(this.world.tick),
    };
  }

  /** An independent run of the same pane, at the same step. */
  copy(): Run {
    const copy = this.copyFrom(this.playback.checkpoint());
    copy.checkpoints.replaceWith(this.checkpoints);
    return copy;
  }

  /** An independent run of the same pane, at the latest checkpoint that is not past `tick`. */
  copyNear(tick: number): Run {
    return this.copyFrom(this.checkpoints.latestUpTo(tick));
  }

  private copyFrom(checkpoint: Checkpoint | undefined): Run {
    const copy = new Run(this.lab, this, this.pane, checkpoint);
    copy.history = this.history.copy();
    return copy;
  }

  /** Jumps to the nearest world at hand that is not past `tick`; `stepTo` does the rest. */
  jumpToward(tick: number): void {
    this.stepBack.beginSeek(this.tick, tick);
    const nearest = this.checkpoints.latestUpTo(tick);
    if (this.tick <= tick && this.tick >= (nearest?.tick ?? 0)) return;
    this.playback = this.playFrom(this.restore(nearest), this.playback.halt);
    this.msSinceCheckpoint = 0;
    this.observe();
  }

  /**
   * Steps on to `tick`, or to an outcome, making the pane's changes on the way.
   * With a `cutoff`, it stops short once `performance.now()` has passed that, which costs some speed.
   */
  stepTo(tick: number, cutoff = Infinity): void {
    this.stepBack.stepTo(this.playback, tick, (_, to) => this.play(to, cutoff));
  }

  /** Returns false if `performance.now()` passed `deadline` first; calling it again carries on. */
  finishSeek(deadline: number): boolean {
    return this.stepBack.finishSeek(this.tick, deadline);
  }

  /** Steps on, and keeps the chart, the watchers and the checkpoints up to date. */
  private play(tick: number, cutoff: number): void {
    const started = performance.now();
    let watchedFrom = tick;
    for (const { steps } of this.watchers) watchedFrom = Math.min(watchedFrom, tick - steps);
    while (this.tick < tick && !this.outcome) {
      const next = this.tick + 1;
      const sampledAt = this.charts ? this.history.nextDue(next) : tick;
      const due = Math.max(next, Math.min(sampledAt, watchedFrom));
      if (cutoff < Infinity) this.playback.playUntil(due, cutoff);
      else this.playback.advance(due);
      this.observe();
      if (cutoff < Infinity && performance.now() > cutoff) break;
    }
    this.msSinceCheckpoint += performance.now() - started;
    const interval = Math.max(CHECKPOINT_INTERVAL, this.msPerCheckpoint * STEPPING_PER_CHECKPOINT);
    if (this.msSinceCheckpoint >= interval) this.keepCheckpoint();
  }

  /** Takes other events and edits for the same setup, and forgets what the old ones had led to. */
  revise(pane: Pane): void {
    const { shared, tick: parting } = partingOf(this.pane, pane);
    this.pane = pane;
    this.stepBack.reset();
    const holds = (tick: number, editCount: number): boolean =>
      editCount <= shared && tick <= (changesOf(pane)[shared]?.tick ?? Infinity);
    this.checkpoints.replaceWith(this.checkpoints, ({ tick, editCount }) => holds(tick, editCount));
    this.history = this.history.before(parting);
    const { world, applied, halt } = this.playback;
    // A known fault still holds if it comes before the change, so the run can stop there without
    // replaying it.
    const known = halt && halt.tick < parting ? halt : undefined;
    this.playback = holds(world.tick, applied)
      ? this.playFrom({ world, applied }, known)
      : this.load(this.checkpoints.latestUpTo(parting));
    this.observe();
  }

  keepCheckpoint(): void {
    this.msSinceCheckpoint = 0;
    if (this.checkpoints.budget === 0) return;
    const started = performance.now();
    this.checkpoints.add(this.playback.checkpoint());
    this.checkpoints.thin(this.world.tick, this.stepBack.keptSteps);
    // One slow copy, such as one that met a garbage collection, must not leave a long gap.
    const elapsed = performance.now() - started;
    this.msPerCheckpoint = Math.min(elapsed, this.msPerCheckpoint * 2 + 1);
  }

  setBudget(bytes: number): void {
    this.checkpoints.budget = bytes;
    this.checkpoints.thin(this.world.tick, this.stepBack.keptSteps);
  }

  private restore(checkpoint: Checkpoint | undefined): Start {
    const { lab, pane, seed, assets } = this;
    if (!checkpoint) return { world: startWorld(lab, pane.setup, seed, assets), applied: 0 };
    const { params, tick, state, editCount } = checkpoint;
    return { world: lab.state.restore({ params, seed, assets }, tick, state), applied: editCount };
  }

  private playFrom(start: Start, halt?: Halt): Playback {
    const startBefore = (tick: number): Start => this.restore(this.checkpoints.latestUpTo(tick));
    return new Playback(this.lab, this.pane, start, startBefore, halt);
  }

  private load(checkpoint: Checkpoint | undefined): Playback {
    return this.playFrom(this.restore(checkpoint));
  }

  /** Shows the chart and the watchers the step that the world has just come to. */
  private observe(): void {
    const { lab, world, history } = this;
    this.metrics = undefined;
    if (this.charts && history.lacks(world.tick)) {
      const metrics = this.measure();
      history.record(
        world.tick,
        lab.metrics.map(({ name }) => metrics[name]),
      );
    }
    for (const watcher of this.watchers) watcher.see(world);
    this.revision++;
  }
}
