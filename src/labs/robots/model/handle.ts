// What a strategy may read and do. It is handed a robot, never the world, and answers with a
// direction. The kind of robot that it is handed settles what it knows.
import { randomBelow, randomFraction, type Stream } from '../../../core/maths/random.ts';
import type { Routes } from './planning/routes.ts';
import { type Floor, FURNISHED, tileAt } from './room/floor.ts';
import { DIRECTION, POSE, type Pose, posesOf, X, Y } from './room/poses.ts';

export const KNOWLEDGE = {
  bumper: 'bumper only',
  memory: 'own position and memory',
  map: 'the whole map',
};

/** The part of the world that robots sense. */
export interface Surroundings extends Floor {
  readonly params: Floor['params'] & { readonly speed: number };
  tick: number;
  /** See `room/poses.ts`. */
  poses: Float64Array;
  /** The strategy's fields, robot after robot. */
  memory: Float64Array;
  routes: Routes;
  steering: Stream;
}

/** Whose turn it is. One handle serves every robot, and only `step` moves it on to the next. */
export interface Turn {
  readonly world: Surroundings;
  id: number;
}

/** A robot with only a bumper. */
export class Robot {
  readonly #turn: Turn;
  readonly #steering: Stream;

  constructor(turn: Turn) {
    this.#turn = turn;
    this.#steering = turn.world.steering;
  }

  /** Degrees clockwise from north. */
  get direction(): number {
    return this.#turn.world.poses[this.#turn.id * POSE + DIRECTION];
  }

  /** Tiles a step. */
  get speed(): number {
    return this.#turn.world.params.speed;
  }

  /** Uniform from `low` up to `high`. */
  random(low: number, high: number): number {
    return low + (high - low) * randomFraction(this.#steering);
  }

  /** A whole number from 0 to `count - 1`. */
  randomInt(count: number): number {
    return randomBelow(this.#steering, count);
  }
}

/** The numbers that each robot remembers, with their ranges. They start at 0, and are saved in this order. */
export type Fields<Name extends string = string> = Readonly<
  Record<Name, { readonly min: number; readonly max: number }>
>;

/** Shows a robot's stretch of `world.memory` as named fields, which refuse a value out of range. */
class Memory {
  readonly #turn: Turn;

  constructor(turn: Turn) {
    this.#turn = turn;
    // A field that was not declared would be shared by all robots, and never saved.
    Object.preventExtensions(this);
  }

  static with<Name extends string>(fields: Fields<Name>): new (turn: Turn) => Record<Name, number>;
  static with(fields: Fields): new (turn: Turn) => object {
    class Named extends Memory {}
    Object.entries(fields).forEach(([name, { min, max }], slot, { length }) => {
      Object.defineProperty(Named.prototype, name, {
        get(this: Memory): number {
          return this.#turn.world.memory[this.#turn.id * length + slot];
        },
        set(this: Memory, value: number): void {
          if (!(Number.isFinite(value) && value >= min && value <= max)) {
            throw new RangeError(`a robot's ${name} must be from ${min} to ${max}, not ${value}`);
          }
          this.#turn.world.memory[this.#turn.id * length + slot] = value;
        },
      });
    });
    return Named;
  }
}

/** A robot that also knows its position, in tiles from the bottom left, and has a memory. */
export class MemoryRobot<Name extends string> extends Robot {
  readonly #turn: Turn;
  readonly memory: Record<Name, number>;

  constructor(turn: Turn, memory: Record<Name, number>) {
    super(turn);
    this.#turn = turn;
    this.memory = memory;
  }

  get x(): number {
    return this.#turn.world.poses[this.#turn.id * POSE + X];
  }

  get y(): number {
    return this.#turn.world.poses[this.#turn.id * POSE + Y];
  }
}

/** The floor, which a strategy can look at but not change. */
export class Room {
  readonly #dirt: Int32Array;
  readonly width: number;
  readonly height: number;
  readonly startingDirt: number;

  constructor({ dirt, params }: Floor) {
    this.#dirt = dirt;
    this.width = params.width;
    this.height = params.height;
    this.startingDirt = params.dirt;
  }

  /** The dirt on the tile at a position: 0 where the position is blocked. */
  dirt(x: number, y: number): number {
    const tile = tileAt(this, x, y);
    return tile < 0 ? 0 : Math.max(0, this.#dirt[tile]);
  }

  /** Whether a position is on furniture or outside the room. */
  blocked(x: number, y: number): boolean {
    const tile = tileAt(this, x, y);
    return tile < 0 || this.#dirt[tile] === FURNISHED;
  }
}

/** A robot that also sees the room and the other robots, and plans its routes together with them. */
export class MapRobot<Name extends string> extends MemoryRobot<Name> {
  readonly #turn: Turn;
  #robots: readonly Pose[] | undefined;
  readonly room: Room;
  readonly routes: Routes;

  constructor(turn: Turn, memory: Record<Name, number>) {
    super(turn, memory);
    this.#turn = turn;
    this.room = new Room(turn.world);
    this.routes = turn.world.routes;
  }

  /** Its place in `robots`. */
  get id(): number {
    return this.#turn.id;
  }

  get robots(): readonly Pose[] {
    return (this.#robots ??= posesOf(this.#turn.world));
  }

  get tick(): number {
    return this.#turn.world.tick;
  }
}

interface Traits {
  readonly label: string;
  readonly help: string;
  /** The robot loses steps with the run's `faultProbability`. */
  readonly faulty?: boolean;
  /** The robot turns at random on open floor, so at half the speed it takes four times as long. */
  readonly wanders?: boolean;
  /** The robot finds its way with `routes`, and keeps only plans in its memory. */
  readonly navigates?: boolean;
}

/** What a file in `rules` writes. Directions are degrees clockwise from north: any finite number. */
interface Rule<Handle extends Robot> extends Traits {
  /** The direction of the next move. Without this, the robot keeps its direction. */
  beforeMove?(this: void, robot: Handle): number;
  /** The direction to turn to when a move is blocked. */
  afterBump(this: void, robot: Handle): number;
}

/** A rule with the handle that goes with it. One of the three functions below makes it. */
export interface Strategy extends Rule<Robot> {
  readonly knows: keyof typeof KNOWLEDGE;
  readonly fields: Fields;
  createHandle(turn: Turn): Robot;
  /** Called before the first step, and again after a change to the floor or the robots. */
  prepare?(world: Surroundings): void;
}

/** When stepping stops: at step `last`, with `needed` tiles clean, or after `patience` idle steps. */
export type Until = Readonly<Record<'last' | 'needed' | 'patience', number>>;

/** A user's program, whose handle is in `programs/host.ts`. It takes whole steps by itself. */
export interface ProgramStrategy extends Traits, Pick<Strategy, 'knows' | 'fields'> {
  drive(world: Surroundings, until: Until): void;
}

/** By the value of the `strategy` parameter. The first is the default. */
export type Strategies = Readonly<Record<string, Strategy | ProgramStrategy>>;

export function bumperStrategy(rule: Rule<Robot>): Strategy {
  return { ...rule, knows: 'bumper', fields: {}, createHandle: (turn) => new Robot(turn) };
}

export function memoryStrategy<Name extends string>(
  rule: Rule<MemoryRobot<NoInfer<Name>>> & { readonly fields: Fields<Name> },
): Strategy {
  const Named = Memory.with(rule.fields);
  const createHandle = (turn: Turn): Robot => new MemoryRobot(turn, new Named(turn));
  return { ...rule, knows: 'memory', createHandle };
}

export function mapStrategy<Name extends string>(
  rule: Rule<MapRobot<NoInfer<Name>>> & {
    readonly fields: Fields<Name>;
    /** A plan for the whole team: the values that each robot's fields start with. */
    plan?(robots: readonly Pose[], room: Room): Partial<Record<NoInfer<Name>, number>>[];
  },
): Strategy {
  const Named = Memory.with(rule.fields);
  const createHandle = (turn: Turn): Robot => new MapRobot(turn, new Named(turn));
  function prepare(world: Surroundings): void {
    const plans = rule.plan?.(posesOf(world), new Room(world));
    plans?.forEach((values, id) => Object.assign(new Named({ world, id }), values));
  }
  return { ...rule, knows: 'map', navigates: true, createHandle, prepare };
}

export function anyDirection(robot: Robot): number {
  return robot.random(0, 360);
}
