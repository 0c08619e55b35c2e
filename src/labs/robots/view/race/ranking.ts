import { outcome, tilesNeeded } from '../../model/goal/outcome.ts';
import { percentClean } from '../../model/metrics.ts';
import { robotCount, type RobotsWorld } from '../../model/world.ts';

export interface Standing {
  readonly pane: number;
  /** From 1. Panes that are level share one. */
  readonly place: number;
}

/** The steps to the goal, and then the percentage still dirty. Lower is better. */
function score(world: RobotsWorld): [number, number] {
  const dirty = 100 - percentClean(world);
  if (!outcome(world)?.reached) return [Infinity, dirty];
  // Racers that cross the line on one step are level, unless it was moved to behind them.
  const passedEarlier = world.cleanTiles - tilesNeeded(world) >= robotCount(world);
  return [world.tick, passedEarlier ? dirty : 100];
}

export function rank(worlds: readonly RobotsWorld[]): Standing[] {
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
