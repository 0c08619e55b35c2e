import type { Pane } from '../core/document.ts';
import type { Lab } from '../core/lab.ts';
import { Playback, type Start } from '../core/playback.ts';
import { startWorld } from '../core/worlds.ts';
import type { Plan } from './plan.ts';

/** A trial's record is its steps, 1 if it finished or else 0, and then each of the lab's metrics. */
export const TICKS_AT = 0;
export const FINISHED_AT = 1;
export const METRICS_AT = 2;

export function recordLength(lab: Lab): number {
  return METRICS_AT + lab.metrics.length;
}

export function columnOf(lab: Lab, metric: string): number {
  const index = lab.metrics.findIndex(({ name }) => name === metric);
  return index < 0 ? TICKS_AT : METRICS_AT + index;
}

/** The records of the first `count` of some rows, end to end. */
export interface Batch {
  readonly count: number;
  readonly records: Float64Array;
}

/** How many cases' checked parameters are cached. */
const MOST_PANES_KEPT = 1024;

export class TrialRunner {
  private readonly plan: Plan;
  private readonly panes = new Map<number, Pane>();

  constructor(plan: Plan) {
    this.plan = plan;
  }

  /** Runs the rows in order, and stops early, after at least one, once `milliseconds` have passed. */
  run(rows: ArrayLike<number>, milliseconds = Infinity): Batch {
    const { plan } = this;
    const { lab } = plan;
    const { document, steps = Infinity } = plan.experiment;
    const deadline = performance.now() + milliseconds;
    const records = new Float64Array(rows.length * recordLength(lab));
    let [count, at] = [0, 0];
    do {
      const row = rows[count++];
      const pane = this.paneOf(plan.caseOf(row));
      const start = (): Start => ({
        world: startWorld(lab, pane.setup, plan.seedOf(row), document.assets),
        applied: 0,
      });
      const playback = new Playback(lab, pane, start(), start);
      playback.playTo(steps);
      const metrics = lab.measure(playback.world, playback.past);
      records[at++] = playback.tick;
      records[at++] = !lab.outcome || playback.outcome?.reached ? 1 : 0;
      for (const { name } of lab.metrics) records[at++] = metrics[name];
    } while (count < rows.length && performance.now() < deadline);
    return { count, records: records.slice(0, at) };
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
