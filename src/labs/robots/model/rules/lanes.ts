import { anyDirection, type MapRobot, mapStrategy } from '../handle.ts';
import { navigate, NAVIGATION_FIELDS, type Preference } from '../planning/navigate.ts';
import { giveUpShare, inShare, SHARE_FIELDS, shareOut, trimShare } from '../planning/shares.ts';

const fields = { ...NAVIGATION_FIELDS, ...SHARE_FIELDS };

/** Each row is a lane. Lanes are cleaned from the bottom up, eastward and westward by turns. */
const laneOrder: Preference<MapRobot<keyof typeof fields>> = {
  wants: inShare,
  cost({ x, y, speed, room: { width, height } }, column, row) {
    const diagonal = column !== Math.floor(x) && row !== Math.floor(y);
    const place = row * width + (row % 2 === 0 ? column : width - 1 - column);
    // A robot that can step from tile to tile cuts a corner only as a last resort.
    return diagonal && speed <= 1 ? width * height + place : place;
  },
  beforeSearch: trimShare,
  afterFailure: giveUpShare,
};

export const lanes = mapStrategy({
  label: 'Lanes',
  help: 'Splits the floor among the robots, and mows each share back and forth, round the furniture.',
  fields,
  plan: shareOut,
  beforeMove: (robot) => navigate(robot, laneOrder),
  afterBump: anyDirection,
});
