import type { Edit } from '../../../core/document.ts';
import type { Outcome } from '../../../core/lab.ts';
import { lowerBound, outcome, tilesNeeded } from '../model/goal.ts';
import { percentClean } from '../model/metrics.ts';
import { robotCount, type RobotsWorld } from '../model/world.ts';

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

/** The settings that the lower bound takes to have held from the start. */
const BOUND_SETTINGS = /^(robots|capacity|furniture)\b/;

/** Whether a run's steps can be set against the lower bound, after `edits` made on the way. */
export function boundApplies(world: RobotsWorld, edits: readonly Edit[]): boolean {
  const upsets = (edit: Edit): boolean =>
    'act' in edit || Object.keys(edit.set).some((path) => BOUND_SETTINGS.test(path));
  // No one step overshoots by this much: the goal was lowered after the run had passed it.
  const passedEarlier = world.cleanTiles - tilesNeeded(world) >= robotCount(world);
  return lowerBound(world) > 0 && !passedEarlier && !edits.some(upsets);
}

/** Rounded down, so that it never claims a goal that has not been reached. */
export function percentText(world: RobotsWorld): string {
  return `${Math.floor(percentClean(world))}%`;
}
