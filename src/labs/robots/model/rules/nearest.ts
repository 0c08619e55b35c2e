import { anyDirection, mapStrategy } from '../handle.ts';
import { navigate, NAVIGATION_FIELDS, type Preference } from '../planning/navigate.ts';

/**
 * Of tiles equally near, the robot takes the least dirty, since a half-cleaned tile counts for
 * nothing, and then the one with the fewest dirty neighbours, so as to leave no islands behind.
 */
const nearestFirst: Preference = {
  wants: () => true,
  cost({ room }, column, row, extraSteps) {
    const neighbours =
      Math.sign(room.dirt(column - 1, row)) +
      Math.sign(room.dirt(column + 1, row)) +
      Math.sign(room.dirt(column, row - 1)) +
      Math.sign(room.dirt(column, row + 1));
    // The dirt is scaled to below 1, so that it never outweighs a step. Spills all count alike.
    const heaviest = room.startingDirt + 1;
    const dirt = Math.min(heaviest, room.dirt(column, row));
    return extraSteps + (dirt + neighbours / 5) / (heaviest + 1);
  },
};

export const nearest = mapStrategy({
  label: 'Nearest',
  help: 'Takes the shortest path to the nearest dirty tile that no other robot has claimed.',
  fields: NAVIGATION_FIELDS,
  beforeMove: (robot) => navigate(robot, nearestFirst),
  afterBump: anyDirection,
});
