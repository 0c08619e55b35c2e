import { TAU } from '../../../../core/trigonometry.ts';
import { RADIANS_PER_DEGREE } from '../room/poses.ts';
import { anyDirection, type Robot, type Strategy } from '../handle.ts';

/** Tiles: how far the spiral has grown, and the straight run left before the next one starts. */
export const GROWTH = 0;
const RUN = 1;

/** Tiles between one turn of a spiral and the next. */
const PITCH = 0.8;

/** The next direction along an Archimedean spiral. */
export function spiralOutward(robot: Robot): number {
  const growth = robot.recall(GROWTH);
  const radians = robot.speed / (Math.max(1, robot.speed) / 2 + growth);
  robot.remember(GROWTH, growth + (PITCH * radians) / TAU);
  return robot.direction + radians / RADIANS_PER_DEGREE;
}

export const spiral: Strategy = {
  label: 'Spiral',
  help: 'Spirals outward until it bumps, drives off, and starts another spiral.',
  knows: 'memory',
  memory: [{ min: 0 }, { min: 0 }],

  beforeMove(robot) {
    const run = robot.recall(RUN);
    if (run === 0) return spiralOutward(robot);
    robot.remember(RUN, Math.max(0, run - robot.speed));
    return robot.direction;
  },

  afterBump(robot) {
    robot.remember(GROWTH, 0);
    robot.remember(RUN, robot.random(1, 15));
    return anyDirection(robot);
  },
};
