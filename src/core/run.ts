import { type Checkpoint, Checkpoints } from './checkpoints.ts';
import type { LabDocument, Pane } from './document.ts';
import { Footholds } from './footholds.ts';
import { History, type HistoryRows } from './history.ts';
import type { Assets, Lab, Outcome, Params, World } from './lab.ts';
import { applySettings } from './params.ts';
import { copyState, StateReader } from './state.ts';
import { applyChange, hashWorld, startWorld } from './worlds.ts';

/** Milliseconds of stepping between checkpoints, and so about the longest replay to rewind. */
const CHECKPOINT_INTERVAL = 12;
/** Checkpoints of a large world are spaced out so that they take about a twentieth of the time. */
const STEPPING_PER_CHECKPOINT = 20;

/** What a saved run adds to its pane, so that it opens without a replay. */
export interface Resume {
  readonly checkpoint: Checkpoint;
  readonly history: HistoryRows;
}

/** Sees each of the last `steps` steps of every advance: enough to draw a trail at any speed. */
export interface Watcher {
  readonly steps: number;
  see(world: World): void;
}

/** One pane's world, with what it takes to bring it to any step. */
export class Run {
  private static count = 0;

  /** Tells it from other runs, for views that keep a picture of one. */
  readonly id = ++Run.count;
  readonly lab: Lab;
  readonly seed: number;
  readonly assets: Assets;
  readonly watchers = new Set<Watcher>();
  pane: Pane;
  /** Replaced by a rewind, so read it afresh for each frame. */
  world: World;
  /** Rises whenever the world changes, so that a view can tell when its picture is stale. */
  revision = 0;
  history: History;
  /** Bytes that checkpoints may take. */
  budget = 0;
  checkpoints = new Checkpoints();
  readonly footholds: Footholds = new Footholds(this);

  private editCount = 0;
  private msSinceCheckpoint = 0;
  private msPerCheckpoint = 0;

  constructor(
    lab: Lab,
    { seed, assets }: Pick<LabDocument, 'seed' | 'assets'>,
    pane: Pane,
    resume?: Resume,
  ) {
    this.lab = lab;
    this.seed = seed;
    this.assets = assets;
    this.pane = pane;
    this.history = new History(resume?.history);
    if (resume) this.checkpoints.add(resume.checkpoint);
    this.world = this.load(resume?.checkpoint);
    this.arrive();
  }

  get outcome(): Outcome | undefined {
    return this.lab.outcome?.(this.world);
  }

  hash(): string {
    return hashWorld(this.lab, this.world);
  }

  /** Where it stands once the clock is at `tick`, which a seek may not have come to yet. */
  standing(tick: number): { tick: number; params: Params } {
    let { params } = this.world;
    if (this.outcome) return { tick: this.world.tick, params };
    for (const edit of this.pane.edits.slice(this.editCount)) {
      if (edit.tick <= tick && 'set' in edit) params = applySettings(this.lab, params, edit.set);
    }
    return { tick, params };
  }

  capture(): Resume {
    const history = this.history.rows.filter(([tick]) => tick <= this.world.tick);
    return { checkpoint: this.checkpoint(), history };
  }

  /** An independent run of the same pane, at the same step. */
  fork(document: LabDocument): Run {
    const twin = new Run(this.lab, document, this.pane, this.capture());
    twin.history = new History(this.history.rows);
    twin.checkpoints = this.checkpoints.filter(() => true);
    return twin;
  }

  /** A run of the same pane from one of its checkpoints, or from the start. It keeps none itself. */
  twinFrom(checkpoint: Checkpoint | undefined): Run {
    const resume = checkpoint && { checkpoint, history: this.history.rows };
    return new Run(this.lab, this, this.pane, resume);
  }

  /** Jumps to the nearest world at hand that is not past `tick`; `stepTo` does the rest. */
  jumpToward(tick: number): void {
    this.footholds.aimAt(tick);
    const nearest = this.checkpoints.latestUpTo(tick);
    if (this.world.tick <= tick && this.world.tick >= (nearest?.tick ?? 0)) return;
    this.world = this.load(nearest);
    this.arrive();
  }

  /** Steps on to `tick`, or to an outcome, making the pane's edits on the way. */
  stepTo(tick: number): void {
    const started = performance.now();
    let watchedFrom = tick;
    for (const { steps } of this.watchers) watchedFrom = Math.min(watchedFrom, tick - steps);
    while (this.world.tick < tick && !this.outcome) {
      const now = this.world.tick;
      const nextEdit = this.pane.edits[this.editCount]?.tick ?? Infinity;
      const stop = Math.min(nextEdit, this.history.nextDue(now + 1), watchedFrom);
      this.lab.step(this.world, Math.max(1, stop - now));
      this.arrive();
    }
    this.msSinceCheckpoint += performance.now() - started;
    const interval = Math.max(CHECKPOINT_INTERVAL, this.msPerCheckpoint * STEPPING_PER_CHECKPOINT);
    if (this.msSinceCheckpoint >= interval) this.keepCheckpoint();
  }

  /** Takes other edits for the same setup, and forgets what the old ones had led to. */
  revise(pane: Pane): void {
    const [before, after] = [this.pane.edits, pane.edits];
    this.pane = pane;
    this.footholds.forget();
    let shared = 0;
    while (shared < before.length && before[shared] === after[shared]) shared++;
    const parting = Math.min(before[shared]?.tick ?? Infinity, after[shared]?.tick ?? Infinity);
    const holds = (tick: number, editCount: number): boolean =>
      editCount <= shared && tick <= (after[shared]?.tick ?? Infinity);
    this.checkpoints = this.checkpoints.filter(({ tick, editCount }) => holds(tick, editCount));
    this.history.forgetFrom(parting);
    if (!holds(this.world.tick, this.editCount)) {
      this.world = this.load(this.checkpoints.latestUpTo(parting));
    }
    this.arrive();
  }

  keepCheckpoint(): void {
    this.msSinceCheckpoint = 0;
    if (this.budget === 0) return;
    const started = performance.now();
    this.checkpoints.add(this.checkpoint());
    this.setBudget(this.budget);
    // One slow copy, such as one that met a garbage collection, must not leave a long gap.
    const elapsed = performance.now() - started;
    this.msPerCheckpoint = Math.min(elapsed, this.msPerCheckpoint * 2 + 1);
  }

  setBudget(bytes: number): void {
    this.budget = bytes;
    this.checkpoints.thin(bytes, this.world.tick, this.footholds.reach);
  }

  checkpoint(): Checkpoint {
    const { tick, params } = this.world;
    const state = copyState(this.lab.snapshot(this.world));
    return { tick, params, state, editCount: this.editCount };
  }

  private load(checkpoint: Checkpoint | undefined): World {
    const { lab, seed, assets } = this;
    this.editCount = checkpoint?.editCount ?? 0;
    this.msSinceCheckpoint = 0;
    if (!checkpoint) return startWorld(lab, this.pane.setup, seed, assets);
    const { params, tick, state } = checkpoint;
    return lab.restore({ params, seed, assets }, tick, new StateReader(state));
  }

  /** Does what is due at the step that the world has just come to. */
  private arrive(): void {
    const { lab, world, history } = this;
    const { edits } = this.pane;
    while (this.editCount < edits.length && edits[this.editCount].tick <= world.tick) {
      applyChange(lab, world, edits[this.editCount++]);
    }
    if (history.nextDue(world.tick) === world.tick) {
      const metrics = lab.measure(world);
      history.record(
        world.tick,
        lab.metrics.map(({ name }) => metrics[name]),
      );
    }
    for (const watcher of this.watchers) watcher.see(world);
    this.revision++;
  }
}
