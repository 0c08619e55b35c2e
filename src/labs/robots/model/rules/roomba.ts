import { anyDirection, memoryStrategy } from '../handle.ts';
import { spiralOutward, TILES } from './spiral.ts';

// It cannot see a wall, so it follows one by curving toward it and turning away at each touch.
const CURVE_DEGREES_PER_TILE = 13;
const TURN_AWAY_DEGREES = 38;

export const roomba = memoryStrategy({
  label: 'Roomba',
  help: 'Takes turns at spiralling, following the wall and bouncing.',
  // The distance left to follow the wall, and then to bounce. With neither left, it spirals.
  fields: { growth: TILES, following: TILES, bouncing: TILES },

  beforeMove(robot) {
    const { memory, speed } = robot;
    if (memory.following > 0) {
      memory.following = Math.max(0, memory.following - speed);
      return robot.direction - CURVE_DEGREES_PER_TILE * Math.min(1, speed);
    }
    if (memory.bouncing === 0) return spiralOutward(robot);
    memory.bouncing = Math.max(0, memory.bouncing - speed);
    return robot.direction;
  },

  afterBump(robot) {
    const { memory } = robot;
    if (memory.following === 0) {
      if (memory.bouncing > 0) return anyDirection(robot);
      memory.growth = 0;
      memory.following = robot.random(15, 40);
      memory.bouncing = robot.random(40, 100);
    }
    return robot.direction + TURN_AWAY_DEGREES;
  },
});
