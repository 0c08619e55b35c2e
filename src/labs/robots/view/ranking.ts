import type { Outcome } from '../../../core/lab.ts';
import { outcome } from '../model/goal.ts';
import { percentClean } from '../model/output.ts';
import type { RobotsWorld } from '../model/world.ts';

export interface Standing {
  readonly pane: number;
  /** From 1. Panes that are level share one. */
  readonly place: number;
  readonly world: RobotsWorld;
  readonly outcome: Outcome | undefined;
}

/** Lower is better: those at the goal by their steps, and then the rest by what is still dirty. */
function score(world: RobotsWorld): number {
  return outcome(world)?.reached ? -1 / (world.tick + 1) : 100 - percentClean(world);
}

export function rank(worlds: readonly RobotsWorld[]): Standing[] {
  const scores = worlds.map(score);
  return worlds
    .map((world, pane) => {
      const place = 1 + scores.filter((other) => other < scores[pane]).length;
      return { pane, place, world, outcome: outcome(world) };
    })
    .toSorted((first, second) => first.place - second.place);
}

/** Rounded down, so that it never claims a goal that has not been reached. */
export function percentText(world: RobotsWorld): string {
  return `${Math.floor(percentClean(world))}%`;
}
