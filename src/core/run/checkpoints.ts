import type { HistoryRows } from './history.ts';
import type { Params } from '../lab.ts';
import { type State, stateBytes } from '../state/state.ts';

/** A copy of a world at one step, from which a run can go on. */
export interface Checkpoint {
  readonly tick: number;
  /** How many of the pane's events and edits it includes. */
  readonly editCount: number;
  readonly params: Params;
  readonly state: State;
  /** The chart up to its step. Only a checkpoint that is saved has it. */
  readonly history?: HistoryRows;
}

/** Caps the memory of small worlds too, so that a long run stops growing within seconds. */
const MAX_COUNT = 600;

/** A run's checkpoints, in order, thinned to stay within a budget. */
export class Checkpoints {
  /** Bytes that they may take. */
  budget = 0;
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

  /** Takes in those of another run that pass `test`. States never change, so they are shared. */
  replaceWith(other: Checkpoints, test: (checkpoint: Checkpoint) => boolean = () => true): void {
    this.list = other.list.filter(test);
    this.bytes = this.list.reduce((sum, { state }) => sum + stateBytes(state), 0);
  }

  /**
   * Drops checkpoints until the rest fit the budget, starting with the one whose loss leaves the
   * shortest gap. Users step back from `tick`, so checkpoints in the `spared` steps before it are
   * dropped last. If `spared` is 0, a gap near `tick` counts as up to eight times its length
   * instead.
   */
  thin(tick: number, spared = 0): void {
    const { list, budget } = this;
    const favour = spared > 0 ? 0 : 7;
    while (list.length > MAX_COUNT || (this.bytes > budget && list.length > 0)) {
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
