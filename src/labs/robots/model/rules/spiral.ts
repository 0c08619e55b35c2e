import { TAU } from '../../../../core/maths/trigonometry.ts';
import { anyDirection, type MemoryRobot, memoryStrategy } from '../handle.ts';
import { RADIANS_PER_DEGREE } from '../room/poses.ts';

/** The range of a field that holds a distance. */
export const TILES = { min: 0, max: Infinity };

/** Tiles between one turn of a spiral and the next. */
const PITCH = 0.8;

/** The next direction along an Archimedean spiral, whose radius has grown by `growth` so far. */
export function spiralOutward({ memory, speed, direction }: MemoryRobot<'growth'>): number {
  const radians = speed / (Math.max(1, speed) / 2 + memory.growth);
  memory.growth += (PITCH * radians) / TAU;
  return direction + radians / RADIANS_PER_DEGREE;
}

export const spiral = memoryStrategy({
  label: 'Spiral',
  help: 'Spirals outward until it bumps, drives off, and starts another spiral.',
  // `driving` is the straight run that is left before the next spiral starts.
  fields: { growth: TILES, driving: TILES },

  beforeMove(robot) {
    const { memory } = robot;
    if (memory.driving === 0) return spiralOutward(robot);
    memory.driving = Math.max(0, memory.driving - robot.speed);
    return robot.direction;
  },

  afterBump(robot) {
    robot.memory.growth = 0;
    robot.memory.driving = robot.random(1, 15);
    return anyDirection(robot);
  },
});
