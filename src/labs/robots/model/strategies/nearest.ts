import { navigate, NAVIGATION_MEMORY, type Preference } from '../planning/navigate.ts';
import { anyDirection, type Strategy } from '../strategy.ts';

/** A half-cleaned tile counts for nothing, so of those equally near it finishes one first. */
const nearestThenLeastDirty: Preference = {
  wants: () => true,
  cost: (_robot, { dirt, params }, column, row, extraSteps) =>
    extraSteps + dirt[row * params.width + column] / (params.dirt + 2),
};

export const nearest: Strategy = {
  label: 'Nearest',
  help: 'Takes the shortest path to the nearest dirty tile that no other robot has claimed.',
  knows: 'map',
  memory: NAVIGATION_MEMORY,
  beforeMove: (robot, world) => navigate(robot, world, nearestThenLeastDirty),
  afterBump: anyDirection,
};
