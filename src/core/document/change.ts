import type { Settings } from '../params/paths.ts';

/** New parameter values, or one of the lab's actions. */
export type Change<Action = unknown> = { readonly set: Settings } | { readonly act: Action };

/** A change made once the world had taken `tick` steps. The state at that step includes it. */
export type Edit<Action = unknown> = Change<Action> & {
  readonly tick: number;
  /** It came just after the pane reached its goal, so it must not set the pane going again. */
  readonly afterGoal?: true;
  /** It is not the user's own choice, so a restart does not keep it. */
  readonly thisRunOnly?: true;
  /**
   * Stored in format 1, and replayed by its rules: a population changes by the difference from the
   * last value set, and a user's edit never wakes a pane that stalled before it.
   */
  readonly format1?: true;
};
