import { navigate, NAVIGATION_MEMORY, type Preference } from '../planning/navigate.ts';
import { giveUpShare, inShare, SHARE_MEMORY, shareOut, trimShare } from '../planning/shares.ts';
import { anyDirection, type Strategy } from '../handle.ts';

/** Each row is a lane. They are cleaned from the bottom up, eastward and westward by turns. */
const laneOrder: Preference = {
  wants: inShare,
  cost(robot, { params: { width, height } }, column, row) {
    const diagonal = column !== Math.floor(robot.x) && row !== Math.floor(robot.y);
    const place = row * width + (row % 2 === 0 ? column : width - 1 - column);
    // A robot that can step from tile to tile cuts a corner only as a last resort.
    return diagonal && robot.speed <= 1 ? width * height + place : place;
  },
  beforeSearch: trimShare,
  afterFailure: giveUpShare,
};

export const lanes: Strategy = {
  label: 'Lanes',
  help: 'Splits the floor among the robots, and mows each share back and forth, round the furniture.',
  knows: 'map',
  memory: [...NAVIGATION_MEMORY, ...SHARE_MEMORY],
  plan: shareOut,
  beforeMove: (robot, world) => navigate(robot, world, laneOrder),
  afterBump: anyDirection,
};
