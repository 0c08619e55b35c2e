import { outcome, passedGoalEarlier } from '../../model/goal/outcome.ts';
import { percentClean } from '../../model/metrics.ts';
import type { RobotsWorld } from '../../model/world.ts';

/** The steps to the goal, and then the percentage still dirty. Lower is better. */
function score(world: RobotsWorld): [number, number] {
  const dirty = 100 - percentClean(world);
  if (!outcome(world)?.reached) return [Infinity, dirty];
  // Racers that finish on the same step are level, unless a lowered goal stopped them together.
  return [world.tick, passedGoalEarlier(world) ? dirty : 100];
}

/** The panes, best first. Places count from 1, and panes that are level share one. */
export function rank(worlds: readonly RobotsWorld[]): { pane: number; place: number }[] {
  const scores = worlds.map(score);
  return scores
    .map(([steps, dirty], pane) => {
      const ahead = scores.filter(([s, d]) => s < steps || (s === steps && d < dirty));
      return { pane, place: 1 + ahead.length };
    })
    .toSorted((first, second) => first.place - second.place);
}

/** Rounded down, so that it never claims a goal that has not been reached. */
export function percentText(world: RobotsWorld): string {
  return `${Math.floor(percentClean(world))}%`;
}
