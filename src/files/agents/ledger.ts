import type { Roll } from '../../core/census.ts';
import { changesOf } from '../../core/document/document.ts';
import type { Run } from '../../core/run/run.ts';

/**
 * Numbers a run's agents from 1, in the order in which they came, and never uses a number twice. It
 * goes by the run's changes from step 0, so the ids are the same wherever an export starts.
 */
export class Ledger {
  private ids = new Map<string, number[]>();
  private lastId = 0;
  private applied = 0;

  constructor(
    private readonly run: Run,
    private readonly roll: Roll,
  ) {
    this.callRoll();
    for (const act of run.pane.setup.placements) {
      roll.apply({ tick: 0, act });
      this.callRoll();
    }
  }

  /** The ids of a herd's members, where the run now stands. The run must not go back. */
  idsOf(herd: string): readonly number[] {
    const { run } = this;
    if (this.applied < run.applied) {
      for (const change of changesOf(run.pane).slice(this.applied, run.applied)) {
        this.roll.apply(change);
        this.callRoll();
      }
      this.applied = run.applied;
    }
    return this.ids.get(herd) ?? [];
  }

  private callRoll(): void {
    const known = this.ids;
    this.ids = new Map();
    for (const [herd, size] of this.roll.sizes()) {
      const ids = known.get(herd) ?? [];
      while (ids.length < size) ids.push(++this.lastId);
      ids.length = size;
      this.ids.set(herd, ids);
    }
  }
}
