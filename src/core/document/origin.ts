import type { State } from '../state/state.ts';

/** A lab's parameters: immutable JSON, with every default filled in. */
export type Params = Readonly<Record<string, unknown>>;

/** Large immutable data that parameters refer to, such as imported heights, by `hashState`. */
export type Assets = Readonly<Record<string, State>>;

/** What a world is made from: parameters, a seed and any imported data. */
export interface Origin<P extends Params = Params> {
  readonly params: P;
  readonly seed: number;
  readonly assets: Assets;
}
