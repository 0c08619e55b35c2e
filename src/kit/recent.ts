import type { World } from '../core/lab.ts';
import type { LiveRun } from './labView.ts';

/** Milliseconds of stepping between chances for the page to answer. */
const SLICE = 6;
/** Milliseconds of stepping after which the whole replay's time can be estimated. */
const TRIAL = 200;

/** Lets the page handle events. Unlike a timer, it is not slowed in a hidden tab. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Logs a run's last steps, for a view that draws more than the world holds, such as trails. */
export interface Recorder<W extends World, Log> {
  /** How many steps back the log goes. */
  readonly steps: number;
  newLog(): Log;
  record(log: Log, world: W): void;
}

/**
 * Keeps a log of a run's last steps. While the run plays, `see` records each one. After a jump, such
 * as opening a file or rewinding, `catchUp` fills the gap by replaying a copy of the run.
 */
export class RecentSteps<W extends World, Log> {
  readonly steps: number;
  log: Log;
  private readonly run: LiveRun<W>;
  private readonly recorder: Recorder<W, Log>;
  /** The log has every step from the first of these to the last. */
  private readonly seen = { first: NaN, last: NaN };

  constructor(run: LiveRun<W>, recorder: Recorder<W, Log>, log = recorder.newLog()) {
    this.run = run;
    this.recorder = recorder;
    this.steps = recorder.steps;
    this.log = log;
  }

  see(world: W): void {
    const { seen } = this;
    if (world.tick !== seen.last && world.tick !== seen.last + 1) seen.first = world.tick;
    seen.last = world.tick;
    this.recorder.record(this.log, world);
  }

  get whole(): boolean {
    return this.seen.first <= Math.max(0, this.seen.last - this.steps);
  }

  /**
   * Replaces a log that has a gap with a whole one. It gives up if the run moves meanwhile, or if
   * the replay would take more than `patience` milliseconds.
   */
  async catchUp(signal: AbortSignal, patience = Infinity): Promise<void> {
    const { run, recorder, steps } = this;
    if (this.whole) return;
    const { revision } = run;
    const end = run.world.tick;
    const copy = run.copyNear(end - steps);
    const fresh = new RecentSteps(copy, recorder);
    fresh.see(copy.world);
    const start = copy.tick;
    let [spent, stride] = [0, 1];
    while (copy.tick < end && !copy.outcome) {
      const { tick } = copy;
      // Watching every step is slow, so it starts only where the log does.
      const watched = tick >= end - steps;
      if (watched && copy.watchers.size === 0) {
        fresh.see(copy.world);
        copy.watchers.add(fresh);
      }
      const started = performance.now();
      copy.stepTo(Math.min(tick + stride, watched ? end : end - steps));
      const elapsed = performance.now() - started;
      stride = Math.ceil((copy.tick - tick) * Math.min(2, SLICE / elapsed));
      spent += elapsed;
      if (spent > TRIAL && (spent * (end - start)) / (copy.tick - start) > patience) return;
      await breathe();
      if (signal.aborted || run.revision !== revision) return;
    }
    this.log = fresh.log;
    this.seen.first = -Infinity;
  }
}
