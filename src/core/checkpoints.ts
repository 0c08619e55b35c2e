import type { Params } from './lab.ts';
import { type State, stateBytes } from './state.ts';

/** A world put aside, from which a run can go on. */
export interface Checkpoint {
  readonly tick: number;
  /** How many of the pane's events and edits it includes. */
  readonly editCount: number;
  readonly params: Params;
  readonly state: State;
}

/** Caps the memory of small worlds too, so that a long run stops growing within seconds. */
const MAX_COUNT = 600;

/** A run's checkpoints, in order, thinned to stay within a budget. */
export class Checkpoints {
  private list: Checkpoint[] = [];
  private bytes = 0;

  get meanBytes(): number {
    return this.bytes / Math.max(1, this.list.length);
  }

  latestUpTo(tick: number): Checkpoint | undefined {
    return this.list.findLast((checkpoint) => checkpoint.tick <= tick);
  }

  add(checkpoint: Checkpoint): void {
    const before = this.list.findLastIndex(({ tick }) => tick <= checkpoint.tick);
    if (this.list[before]?.tick === checkpoint.tick) return;
    this.list.splice(before + 1, 0, checkpoint);
    this.bytes += stateBytes(checkpoint.state);
  }

  /** Those that pass `test`, sharing their states with these. */
  filter(test: (checkpoint: Checkpoint) => boolean): Checkpoints {
    const kept = new Checkpoints();
    for (const checkpoint of this.list.filter(test)) kept.add(checkpoint);
    return kept;
  }

  /**
   * Drops those whose loss leaves the shortest replay. Users step backward from `tick`, so those of
   * the `spared` steps before it go last; with none spared, a gap near it counts up to eightfold.
   */
  thin(budgetBytes: number, tick: number, spared = 0): void {
    const { list } = this;
    const favour = spared > 0 ? 0 : 7;
    while (list.length > MAX_COUNT || (this.bytes > budgetBytes && list.length > 0)) {
      let cheapest = 0;
      let lowestCost = Infinity;
      for (let index = 0; index < list.length - 1; index++) {
        if (list[index].tick <= tick && list[index].tick > tick - spared) continue;
        const gap = list[index + 1].tick - (list[index - 1]?.tick ?? 0);
        const cost = gap * (1 + (favour * gap) / (gap + Math.abs(list[index].tick - tick)));
        if (cost < lowestCost) [cheapest, lowestCost] = [index, cost];
      }
      this.bytes -= stateBytes(list.splice(cheapest, 1)[0].state);
    }
  }
}
