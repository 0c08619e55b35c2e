import { randomFraction } from '../../../core/random.ts';
import type { Bounds } from '../../../core/state.ts';
import { DIRECTION, POSE, X, Y } from './room/poses.ts';
import type { RobotsWorld } from './world.ts';

export const KNOWLEDGE = {
  bumper: 'bumper only',
  memory: 'own position and memory',
  map: 'the whole map',
};

export type Steering = (robot: Robot, world: RobotsWorld) => number;

/**
 * What a robot senses and remembers goes in, and a direction comes out, in degrees clockwise from
 * north. All the rest is the body's, which is the same for every strategy.
 */
export interface Strategy {
  readonly label: string;
  readonly help: string;
  /** Only a strategy that knows the map may look at the world that it is handed. */
  readonly knows: keyof typeof KNOWLEDGE;
  /** The range of each number that a robot remembers. They all start at 0. */
  readonly memory?: readonly Bounds[];
  /** Its body loses steps with the run's `faultProbability`. */
  readonly faulty?: boolean;
  /** It turns at random in open floor, so at half the speed it takes four times as long. */
  readonly wanders?: boolean;
  /** Called before the first step, and before the first after a change of floor or robots. */
  plan?(world: RobotsWorld): void;
  /** Without it, the robot keeps its direction. */
  readonly beforeMove?: Steering;
  readonly afterBump: (robot: Robot) => number;
}

/** The senses and memory of the robot whose turn it is. One of these serves them all. */
export class Robot {
  index: number;
  private readonly world: RobotsWorld;

  constructor(world: RobotsWorld, index = 0) {
    this.world = world;
    this.index = index;
  }

  get x(): number {
    return this.world.poses[this.index * POSE + X];
  }

  get y(): number {
    return this.world.poses[this.index * POSE + Y];
  }

  get direction(): number {
    return this.world.poses[this.index * POSE + DIRECTION];
  }

  get speed(): number {
    return this.world.params.speed;
  }

  /** Uniform from `low` up to `high`. */
  random(low: number, high: number): number {
    return low + (high - low) * randomFraction(this.world.steering);
  }

  recall(slot: number): number {
    return this.world.memory[this.index * this.world.memorySlots + slot];
  }

  remember(slot: number, value: number): void {
    this.world.memory[this.index * this.world.memorySlots + slot] = value;
  }
}

export function anyDirection(robot: Robot): number {
  return robot.random(0, 360);
}
