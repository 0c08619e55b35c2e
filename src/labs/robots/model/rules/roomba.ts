import { anyDirection, type Robot, type Strategy } from '../handle.ts';
import { GROWTH, spiralOutward } from './spiral.ts';

/** Tiles left to follow the wall, and then to bounce. With neither left, it spirals. */
const FOLLOWING = 1;
const BOUNCING = 2;

// With only a bumper, it follows a wall by curving toward it and turning away at each touch.
const CURVE_DEGREES_PER_TILE = 13;
const TURN_AWAY_DEGREES = 38;

/** Counts a step off a phase, and says whether the robot was in it. */
function spend(robot: Robot, phase: number): boolean {
  const left = robot.recall(phase);
  robot.remember(phase, Math.max(0, left - robot.speed));
  return left > 0;
}

export const roomba: Strategy = {
  label: 'Roomba',
  help: 'Takes turns at spiralling, following the wall and bouncing.',
  knows: 'memory',
  memory: [{ min: 0 }, { min: 0 }, { min: 0 }],

  beforeMove(robot) {
    if (spend(robot, FOLLOWING)) {
      return robot.direction - CURVE_DEGREES_PER_TILE * Math.min(1, robot.speed);
    }
    return spend(robot, BOUNCING) ? robot.direction : spiralOutward(robot);
  },

  afterBump(robot) {
    if (robot.recall(FOLLOWING) === 0) {
      if (robot.recall(BOUNCING) > 0) return anyDirection(robot);
      robot.remember(GROWTH, 0);
      robot.remember(FOLLOWING, robot.random(15, 40));
      robot.remember(BOUNCING, robot.random(40, 100));
    }
    return robot.direction + TURN_AWAY_DEGREES;
  },
};
