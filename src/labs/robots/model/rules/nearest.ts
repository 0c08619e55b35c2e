import { navigate, NAVIGATION_MEMORY, type Preference } from '../planning/navigate.ts';
import { anyDirection, type Strategy } from '../handle.ts';
import { type RobotsWorld, tileAt } from '../world.ts';

function dirtAt(world: RobotsWorld, column: number, row: number): number {
  const tile = tileAt(world, column, row);
  return tile < 0 ? 0 : Math.max(0, world.dirt[tile]);
}

/**
 * Of tiles equally near it takes the least dirty, since a half-cleaned tile counts for nothing,
 * and then the one with the fewest dirty neighbours, so as to leave no islands behind.
 */
const nearestFirst: Preference = {
  wants: () => true,
  cost(_robot, world, column, row, extraSteps) {
    const neighbours =
      Math.sign(dirtAt(world, column - 1, row)) +
      Math.sign(dirtAt(world, column + 1, row)) +
      Math.sign(dirtAt(world, column, row - 1)) +
      Math.sign(dirtAt(world, column, row + 1));
    // Spills all count alike, so that dirt never outweighs a step.
    const heaviest = world.params.dirt + 1;
    const dirt = Math.min(heaviest, dirtAt(world, column, row));
    return extraSteps + (dirt + neighbours / 5) / (heaviest + 1);
  },
};

export const nearest: Strategy = {
  label: 'Nearest',
  help: 'Takes the shortest path to the nearest dirty tile that no other robot has claimed.',
  knows: 'map',
  memory: NAVIGATION_MEMORY,
  beforeMove: (robot, world) => navigate(robot, world, nearestFirst),
  afterBump: anyDirection,
};
