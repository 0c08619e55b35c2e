// How a lab lends its names to programs. This file imports nothing, so a lab can use it without
// loading the compiler.
//
// A *handle* is a whole number from 0 that stands for one of the lab's things, such as a robot or a
// cell. Each function here is called with the lab's world and then the handle (0 for a global). It
// is called without `this`, from the program's inner loops, so keep it short enough to inline.

/** Thrown by a lab or the runtime when a program asks for what cannot be done. It gains a line. */
export class Refusal extends Error {
  override name = 'Refusal';
}

/** `'number'`, `'boolean'`, `'color'` (0xRRGGBB), or the name of one of the host's `types`. */
export type HostValue = string;

export interface Argument {
  readonly name: string;
  /** A `'place'` is anything with an `x` and a `y`, and arrives as those two numbers. */
  readonly type: HostValue;
  /** What arrives when the program leaves the argument out. Without it, the argument is needed. */
  readonly fallback?: number;
}

interface Described {
  /** A sentence for the editor. */
  readonly help: string;
  /** The work that each use costs, in about nanoseconds, beyond the source that spells it. */
  readonly cost?: number;
}

/** Numbers that a program sets or passes are always finite. Booleans arrive as 0 or 1. */
export interface Property<World> extends Described {
  readonly kind: 'property';
  readonly type: HostValue;
  /** For a handle or a colour: the lab's −1 is the program's `null`, both ways. */
  readonly nullable?: boolean;
  get(this: void, world: World, self: number): number | boolean;
  set?(this: void, world: World, self: number, value: number): void;
  /**
   * For speed: a number from 0 to `max` goes straight to `store`, and only others to `set`. V8
   * inlines every use of a function only if it is tiny, which one that checks a range is not.
   */
  readonly direct?: {
    readonly max: number;
    store(this: void, world: World, self: number, value: number): void;
  };
}

export interface Method<World> extends Described {
  readonly kind: 'method';
  readonly takes?: readonly Argument[];
  readonly gives?: HostValue;
  readonly nullable?: boolean;
  /** One that `changes` the world, or draws a random number, is refused in metrics and colours. */
  readonly effect: 'looks' | 'changes';
  call(this: void, world: World, self: number, ...values: number[]): number | boolean | void;
}

/** A method that gives the handles at fixed distances from its own, such as `neighbors()`. */
export interface Neighbors<World> extends Described {
  readonly kind: 'neighbors';
  readonly of: string;
  /** What to add to `self` to reach each one. Return a table that is made once and never changed. */
  offsets(this: void, world: World, self: number): Int32Array;
}

/** A method that gives the handles that it finds, such as `near(radius)`. */
export interface Search<World> extends Described {
  readonly kind: 'search';
  readonly of: string;
  readonly takes?: readonly Argument[];
  /**
   * Adds each handle once, in any order: the program sees them from lowest to highest. Returns how
   * many it examined, which the program pays for, so that must follow from the state alone.
   */
  find(this: void, world: World, self: number, found: Finds, ...values: number[]): number;
}

export interface Finds {
  add(handle: number): void;
}

/** A read-only list of every handle of a type, such as `robots`. The type must have no gaps. */
export interface Everyone extends Described {
  readonly kind: 'everyone';
  readonly of: string;
}

/** Names gathered under one, such as `room`. */
export interface Group<World> extends Described {
  readonly kind: 'group';
  readonly members: HostMembers<World>;
}

export type HostMember<World> =
  | Property<World>
  | Method<World>
  | Neighbors<World>
  | Search<World>
  | Everyone
  | Group<World>;

export type HostMembers<World> = Readonly<Record<string, HostMember<World>>>;

export interface HostType<World> {
  /** Handles run from 0 up to this. */
  count(this: void, world: World): number;
  /** False for a gap among the handles, such as a wall round the grid or a hole in it. */
  has?(this: void, world: World, handle: number): boolean;
  /** Whether `Instance.rearrange` may remove some. Where a program kept one, it then finds `null`. */
  readonly removable?: boolean;
  readonly members: HostMembers<World>;
}

export interface Host<World = unknown> {
  /** As in `export const lab`. */
  readonly lab: string;
  /** In a lab with several hosts: the choice of `export const steers` that picks this one. */
  readonly steers?: string;
  /** By a singular noun, which messages use: `robot`, `cell`. */
  readonly types: Readonly<Record<string, HostType<World>>>;
  readonly globals: HostMembers<World>;
  /** The type that `step` is called for, and that `fields` belong to. */
  readonly agent: string;
  /** The type that `cellFields`, `setupCell` and `colors.cells` are for, if the lab has them. */
  readonly cell?: string;
  /** Whether `setup` is called for each agent as it appears, or once with nothing. */
  readonly setup: 'each' | 'once';
  /** The lab's own metrics, whose names a program may not take. */
  readonly metrics: readonly string[];
  /** Texts that a rule may export, each with its options, such as what a flow is made of. */
  readonly choices?: Readonly<Record<string, readonly string[]>>;
  /** False for an agent that `setup` and `step` pass over, such as a cell on the border. */
  acts?(this: void, world: World, agent: number): boolean;
  /** For speed: passes over the agents for which `step` would return at once. Not with turn hooks. */
  readonly skipsZero?: {
    readonly property: string;
    /** The first agent in the range whose property is not 0, or else `end`. */
    next(this: void, world: World, agent: number, end: number): number;
  };
  /** Called just before each agent's `step`. */
  beforeTurn?(this: void, world: World, agent: number): void;
  /** Called after each agent's `step` and before the next agent's: the place to move its body. */
  afterTurn?(this: void, world: World, agent: number): void;
}
