import type { Checkpoint } from './checkpoints.ts';
import type { LabDocument } from '../document/document.ts';
import type { Lab } from '../lab.ts';
import { MemoryWatch } from './memoryWatch.ts';
import { Run } from './run.ts';

/** Milliseconds of stepping between looks at the clock. */
const SLICE = 2;
/** Milliseconds past its deadline at which a slice of a user's program is cut short. */
const OVERDUE = 250;

/** A document and the step that it stands at: what a file, a link, autosave and Undo each hold. */
export interface SavedRun {
  readonly document: LabDocument;
  readonly tick: number;
  /** The timeline's end, if that lies past `tick`. */
  readonly furthest?: number;
  /** One a pane. Without them, the document is replayed to `tick`. */
  readonly checkpoints?: readonly Checkpoint[];
  /** One a pane: what that replay should come to. */
  readonly hashes?: readonly string[];
}

/** A document's runs, on one clock. It serves the page and the terminal alike. */
export class Session {
  readonly lab: Lab;
  document: LabDocument;
  /** One for each of the document's panes. */
  runs: readonly Run[];
  /** The latest step that the clock has come to since the last edit: the timeline's end. */
  furthest: number;

  /** The runs that the last change replaced. They are kept so that Undo needs no long replay. */
  private retired: readonly Run[] = [];
  private budget = 0;
  private stepsPerSlice = 1;
  private memory: MemoryWatch;

  /** Without `checkpoints` it stands at step 0: `seek(saved.tick)` takes it the rest of the way. */
  constructor(lab: Lab, { document, tick, furthest = tick, checkpoints }: SavedRun) {
    this.lab = lab;
    this.document = document;
    this.memory = new MemoryWatch(lab, document);
    this.runs = document.panes.map((pane, index) =>
      this.memory.admit(new Run(lab, document, pane, checkpoints?.[index])),
    );
    this.furthest = furthest;
  }

  /** The shared clock. A pane that has come to an outcome stays behind it. */
  get tick(): number {
    return Math.max(...this.runs.map((run) => run.tick));
  }

  get ended(): boolean {
    return this.runs.every((run) => run.outcome);
  }

  hashes(): string[] {
    return this.runs.map((run) => run.hash());
  }

  capture(): SavedRun {
    return {
      document: this.document,
      tick: this.tick,
      checkpoints: this.runs.map((run) => run.capture()),
    };
  }

  /** An independent session at the same step. Looking ahead or back, as a video does, uses one. */
  copy(): Session {
    const copy = new Session(this.lab, { document: { ...this.document, panes: [] }, tick: 0 });
    copy.document = this.document;
    copy.runs = this.runs.map((run) => run.copy());
    copy.memory = new MemoryWatch(this.lab, this.document);
    copy.furthest = this.furthest;
    copy.advance(this.tick);
    return copy;
  }

  /**
   * Brings every pane to `target`, backward or forward, or to its outcome. Returns false if
   * `performance.now()` passed `deadline` first; calling it again carries on.
   */
  seek(target: number, deadline = Infinity): boolean {
    this.jumpToward(target);
    return this.advance(target, deadline) && this.runs.every((run) => run.finishSeek(deadline));
  }

  /** The part of a seek that needs no stepping. */
  jumpToward(target: number): void {
    for (const run of this.runs) {
      // So that coming back to the end of the timeline needs no replay.
      if (run.tick === this.furthest && target < run.tick) run.keepCheckpoint();
      run.jumpToward(target);
    }
  }

  /** As `seek`, but forward only and through every step, as playing does. It throws if the panes outgrow their limit. */
  advance(target: number, deadline = Infinity): boolean {
    const behind = (): Run[] => this.runs.filter((run) => run.tick < target && !run.outcome);
    // A program's steps can turn slow at any moment, in a slice that was sized for quick ones.
    const cutoff = this.lab.programs ? deadline + OVERDUE : Infinity;
    let runs = behind();
    for (let now = performance.now(); runs.length > 0; runs = behind()) {
      this.memory.checkIfDue(this.runs);
      const from = Math.min(...runs.map((run) => run.tick));
      const to = Math.min(target, from + this.stepsPerSlice);
      for (const run of runs) run.stepTo(to, cutoff);
      const elapsed = performance.now() - now;
      now += elapsed;
      this.memory.addStepping(elapsed);
      // The slice at most doubles, because later steps can cost more than earlier ones.
      const fits = Math.ceil(((to - from) * SLICE) / Math.max(elapsed, SLICE / 2));
      if (elapsed > SLICE || fits > this.stepsPerSlice) this.stepsPerSlice = fits;
      if (now >= cutoff) this.stepsPerSlice = 1;
      if (now >= deadline) break;
    }
    this.furthest = this.ended ? this.tick : Math.max(this.furthest, this.tick);
    return behind().length === 0;
  }

  /**
   * Moves to another document of the same lab, keeping every run that still applies. The runs may
   * then stand at different steps, until the next `seek`.
   */
  revise(document: LabDocument, checkpoints?: readonly Checkpoint[]): void {
    const known = [...this.runs, ...this.retired].filter(
      (run) => run.seed === document.seed && run.assets === document.assets,
    );
    const unused = new Set(checkpoints ? [] : known);
    const claim = (test: (run: Run) => boolean): Run | undefined => {
      const run = [...unused].find(test);
      if (run) unused.delete(run);
      return run;
    };
    const unchanged = document.panes.map((pane) => claim((run) => run.pane === pane));
    const memory = new MemoryWatch(this.lab, document);
    const runs = document.panes.map((pane, index) => {
      const related = (run: Run): boolean => run.pane.setup === pane.setup;
      const run =
        unchanged[index] ??
        claim(related) ??
        (checkpoints ? undefined : known.find(related)?.copy()) ??
        memory.admit(new Run(this.lab, document, pane, checkpoints?.[index]));
      if (run.pane !== pane) run.revise(pane);
      return run;
    });
    const dropped = this.runs.filter((run) => !runs.includes(run));
    this.retired = dropped.some((run) => run.tick > 0)
      ? dropped
      : this.retired.filter((run) => !runs.includes(run));
    this.document = document;
    this.runs = runs;
    this.memory = memory;
    this.stepsPerSlice = 1;
    this.setBudget(this.budget);
  }

  /** This session after `revise`, or a new one if the document's programs make it another lab. */
  movedTo(lab: Lab, saved: SavedRun): Session {
    if (lab === this.lab) {
      this.revise(saved.document, saved.checkpoints);
      return this;
    }
    const session = new Session(lab, saved);
    session.setBudget(this.budget);
    // The page's closures can hold on to an old run, which must not keep its checkpoints too.
    this.setBudget(0);
    return session;
  }

  /** Bytes for the checkpoints of all panes. With none, the default, a rewind replays from 0. */
  setBudget(bytes: number): void {
    this.budget = bytes;
    for (const run of this.runs) run.setBudget(bytes / this.runs.length);
    for (const run of this.retired) run.setBudget(0);
  }
}
