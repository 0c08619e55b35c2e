import type { Pane } from '../core/document/document.ts';
import type { Metrics } from '../core/lab.ts';
import { Playback, type Start } from '../core/run/playback.ts';
import { RuleFault } from '../core/ruleFault.ts';
import { startWorld } from '../core/state/worlds.ts';
import { holds } from './condition.ts';
import type { Plan } from './plan.ts';
import { distanceFrom } from './search/distance.ts';
import { dataOf } from './study/study.ts';
import { WindowTally } from './windows.ts';

/** A trial's record is its steps, 1 if it finished or else 0, and then each of the plan's metrics. */
export const TICKS_AT = 0;
export const FINISHED_AT = 1;
export const METRICS_AT = 2;

export function recordLength({ metrics }: Pick<Plan, 'metrics'>): number {
  return METRICS_AT + metrics.length;
}

export function columnOf({ metrics }: Pick<Plan, 'metrics'>, metric: string): number {
  const index = metrics.findIndex(({ name }) => name === metric);
  return index < 0 ? TICKS_AT : METRICS_AT + index;
}

export function isBinary({ metrics }: Pick<Plan, 'metrics'>, metric: string): boolean {
  return metrics.some(({ name, binary }) => name === metric && binary);
}

/** The records of the first `count` of some rows, end to end. */
export interface Batch {
  readonly count: number;
  readonly records: Float64Array;
  /** By row: why a trial of a user's program is unfinished. */
  readonly reasons?: Readonly<Record<number, string>>;
  /** For each trial, if they are kept: the lab's metrics at each sampled step, end to end. */
  readonly series?: readonly Float64Array[];
}

/**
 * Takes a trial's metrics at step 0 and at every `every`-th step after it, in order. A trial whose
 * set-up goes wrong has step 0 alone, with no values.
 */
export type Sampler = (row: number, tick: number, metrics: Metrics) => void;

/** A row's trial at step 0. `pane` is its case's. */
export function playbackOf(plan: Plan, pane: Pane, row: number): Playback {
  return seededPlayback(plan, pane, plan.seedOf(row));
}

function seededPlayback(plan: Plan, pane: Pane, seed: number): Playback {
  const { lab, experiment } = plan;
  const start = (): Start => ({
    world: startWorld(lab, pane.setup, seed, experiment.document.assets),
    applied: 0,
  });
  return new Playback(lab, pane, start(), start);
}

/** How many cases' checked parameters are cached. */
const MOST_PANES_KEPT = 1024;

export class TrialRunner {
  private readonly panes = new Map<number, Pane>();
  private readonly distanceOf: ReturnType<typeof distanceFrom> | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly sampler?: Sampler,
  ) {
    const data = dataOf(plan.experiment.study);
    this.distanceOf = data && distanceFrom(data);
  }

  /** Runs the rows in order, and stops early, after at least one, once `milliseconds` have passed. */
  run(rows: ArrayLike<number>, milliseconds = Infinity): Batch {
    const { lab } = this.plan;
    const deadline = performance.now() + milliseconds;
    const length = recordLength(this.plan);
    const records = new Float64Array(rows.length * length);
    const reasons: Record<number, string> = {};
    let count = 0;
    do {
      const row = rows[count];
      const reason = this.runTrial(row, records, count++ * length);
      if (reason !== undefined) reasons[row] = reason;
    } while (count < rows.length && performance.now() < deadline);
    return { count, records: records.slice(0, count * length), ...(lab.programs && { reasons }) };
  }

  /** Writes the trial's record at `records[at]`. If it is unfinished, returns why. */
  private runTrial(row: number, records: Float64Array, at: number): string | undefined {
    const { plan } = this;
    const { lab } = plan;
    const { steps = Infinity, until } = plan.experiment;
    const pane = this.paneOf(plan.caseOf(row));
    try {
      const playback = playbackOf(plan, pane, row);
      const tallies = plan.windows.map((measure) => new WindowTally(measure));
      if (this.distanceOf) {
        const twin = seededPlayback(plan, pane, ~plan.seedOf(row) >>> 0);
        records[at + recordLength(plan) - 1] = this.distanceOf(playback, twin);
      }
      const met = this.play(playback, row, tallies);
      const { world, tick, outcome } = playback;
      const earlierFault = lab.programs?.metricFault(world);
      const metrics = playback.measure();
      // Only a fault at the last step counts, so that looking at the others changes no result.
      const lastFault = lab.programs?.metricFault(world);
      const fault = lastFault === earlierFault ? undefined : lastFault;
      const finished =
        !fault && (until ? met : (outcome?.reached ?? !(lab.outcome || plan.waitsForStop)));
      records[at + TICKS_AT] = tick;
      records[at + FINISHED_AT] = Number(finished);
      lab.metrics.forEach(({ name }, index) => (records[at + METRICS_AT + index] = metrics[name]));
      tallies.forEach((tally, index) => {
        const { metric, from, to = Math.max(from, tick) } = tally.measure;
        const isCutShort = outcome?.fault !== undefined && tick < (tally.measure.to ?? steps);
        // A trial that has ended keeps its last values for the rest of the window.
        tally.add(metrics[metric], tick + 1, to);
        records[at + recordLength(lab) + index] = isCutShort ? NaN : tally.value;
      });
      // In a study, a trial whose program went wrong has no values.
      if (plan.points && (fault ?? outcome?.fault))
        records.fill(NaN, at + METRICS_AT, at + recordLength(plan));
      return finished ? undefined : ((fault ?? outcome)?.message ?? 'the step limit');
    } catch (error) {
      // A fault in set-up leaves no world to measure.
      if (!(error instanceof RuleFault)) throw error;
      if (plan.experiment.every) this.sampler?.(row, 0, {});
      records.fill(NaN, at + METRICS_AT, at + recordLength(plan));
      return error.message;
    }
  }

  /** Plays a trial to its end, and looks at the steps that matter. Returns whether `until` holds. */
  private play(playback: Playback, row: number, tallies: readonly WindowTally[]): boolean {
    const { experiment } = this.plan;
    const { steps = Infinity, until } = experiment;
    const every = this.sampler && experiment.every;
    const stride = until || tallies.length > 0 ? 1 : every;
    for (let tick = 0, nextSample = 0; stride && tick <= steps; tick += stride) {
      playback.playTo(tick);
      if (playback.tick < tick) return false;
      const metrics = playback.measure();
      for (const tally of tallies) tally.add(metrics[tally.measure.metric], tick);
      if (every && tick === nextSample) {
        this.sampler?.(row, tick, metrics);
        nextSample += every;
      }
      if (until && tick >= (until.from ?? 0) && holds(until, metrics[until.metric])) return true;
    }
    playback.playTo(steps);
    return false;
  }

  private paneOf(caseIndex: number): Pane {
    let pane = this.panes.get(caseIndex);
    if (!pane) {
      if (this.panes.size >= MOST_PANES_KEPT) this.panes.clear();
      this.panes.set(caseIndex, (pane = this.plan.paneOf(caseIndex)));
    }
    return pane;
  }
}
