import type { State, StateArray } from '../../core/state/state.ts';
import { array, type Bounds, counter, refuseState } from '../../core/state/stateParts.ts';

type ArrayType<Values extends StateArray> = Parameters<typeof array<Values>>[0];

/** Reads the parts of a state that are under a prefix. Which of them exist depends on the data. */
export class SavedParts {
  private readonly state: State;
  private readonly prefix: string;
  private readonly unread: Set<string>;

  constructor(state: State, prefix: string) {
    this.state = state;
    this.prefix = prefix;
    this.unread = new Set(Object.keys(state).filter((name) => name.startsWith(prefix)));
  }

  has(name: string): boolean {
    return this.unread.has(this.prefix + name);
  }

  counter(name: string, bounds: Bounds): number {
    this.unread.delete(this.prefix + name);
    return counter(bounds).read(this.state, this.prefix + name);
  }

  /** Without a `length`, any length passes. */
  array<Values extends StateArray>(
    name: string,
    Type: ArrayType<Values>,
    expected: Bounds & { length?: number } = {},
  ): Values {
    this.unread.delete(this.prefix + name);
    const length = expected.length ?? { start: 0, max: Infinity };
    return array(Type, length, expected).read(this.state, this.prefix + name);
  }

  refuse(name: string, problem: string): never {
    return refuseState(this.prefix + name, problem);
  }

  finish(): void {
    for (const name of this.unread) refuseState(name, 'is not a part of this program');
  }
}
