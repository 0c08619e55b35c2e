// What `compile` gives, as types alone.
import type { FieldColumn } from '../core/census.ts';
import type { Stream } from '../core/maths/random.ts';
import type { LogLine } from '../core/ruleFault.ts';
import type { State } from '../core/state/state.ts';
import type { ProgramFault } from './errors.ts';

export type ParameterValue = number | boolean | string;
export type ParameterValues = Readonly<Record<string, ParameterValue>>;

export type Control =
  | {
      readonly control: 'slider';
      readonly value: number;
      readonly min: number;
      readonly max: number;
      readonly step: number;
      /** Its author gave it whole steps. */
      readonly whole: boolean;
    }
  | { readonly control: 'toggle'; readonly value: boolean }
  | {
      readonly control: 'choice';
      readonly value: string | number;
      readonly choices: readonly (string | number)[];
    };

export type Parameter = Control & {
  readonly name: string;
  /** The comment above it. */
  readonly help: string;
  /** It sizes the grid, or only set-up reads it. */
  readonly restart: boolean;
};

export type Look = 'colors' | 'sizes' | 'shapes' | 'links';

/** As `typeof` names them. */
export type ValueSort = 'number' | 'boolean' | 'string';
export type FieldValue = number | boolean | string;

export interface GridSize {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
}

/** Something that has fields: a lab's type of agent or cell, or a model's grid or kind. */
export interface OwnerInfo {
  /** The lab's name for the type, or the model's name for the grid or kind. */
  readonly name: string;
  readonly fields: readonly string[];
  /** By field: the plain values that it can hold. None, if it holds only agents, cells or data. */
  readonly holds: ReadonlyMap<string, readonly ValueSort[]>;
  readonly looks: readonly Look[];
}

export interface Start {
  /** The lab's world, as its `Host` expects it. A model has none. */
  readonly world?: unknown;
  /** All of the program's random numbers come from here. The caller seeds and saves it. */
  readonly stream: Stream;
  /** By name. Those left out have the value in the source, and other names are ignored. */
  readonly parameters?: ParameterValues;
  /** The steps that the world has taken; 0 unless told. */
  readonly tick?: number;
  /** Goes before the name of each part of the state; `program.` unless told. */
  readonly prefix?: string;
}

export interface Program {
  readonly source: string;
  /** Undefined for a model. */
  readonly lab: string | undefined;
  readonly title: string | undefined;
  readonly description: string | undefined;
  readonly parameters: readonly Parameter[];
  readonly metrics: readonly string[];
  /** For each of the host's `choices`: the text that it exports, or else the first option. */
  readonly choices: Readonly<Record<string, string>>;
  /** A rule's agent, then its cell if the lab has one; or a model's grid, then its kinds. */
  readonly owners: readonly OwnerInfo[];
  /** The lab's names that it reads or calls, outside metrics and colours: `robot.x`, `room`. */
  readonly reads: ReadonlySet<string>;
  /** Whether `step`, `beforeStep` or an agent's `setup` changes top-level data, which all share. */
  readonly changesShared: boolean;
  /** Whether it calls `stop` anywhere. */
  readonly canStop: boolean;
  /** A model's buttons, each with the comment above it. */
  readonly actions: readonly { readonly name: string; readonly help: string }[];
  /** The metrics that a model wants on its chart at first. */
  readonly charted: readonly string[] | undefined;
  readonly stepsPerSecond: number | undefined;
  /** A model's grid for these parameters, without making it. It may throw a `ProgramFault`. */
  gridSize(parameters: ParameterValues): GridSize;
  /** Runs the top level, and gives everyone their starting fields. Call `setup` next. */
  instantiate(start: Start): Instance;
  /** The inverse of `snapshot`. The lab's world must be restored first. It draws nothing. */
  restore(start: Start, state: State): Instance;
}

export type { LogLine };

/** A model's living agents of one kind. It holds until the next `step` or `snapshot`. */
export interface Crowd {
  /** Their handles in order of birth, by which the other arrays are indexed. */
  readonly handles: Int32Array;
  readonly id: Float64Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly heading: Float64Array;
}

export interface Links {
  /** The kind that the lines end at. */
  readonly to: string;
  /** The handles at the start and the end of each line, in turn. */
  readonly ends: Int32Array;
}

/**
 * A running program. Whatever runs its code may throw a `ProgramFault`. Discard it after that, unless
 * the fault came from `measure` or a look, which change nothing.
 */
export interface Instance {
  /** What the program reads as `tick`. `step` adds one; a lab that skips steps sets it. */
  tick: number;
  /** The reason given to `stop`. The step in which it is called still runs to its end. */
  readonly stopped: string | undefined;
  /** The latest lines. They are no part of the state. */
  readonly log: readonly LogLine[];

  /** Throws an `InputError` for a value that its control does not offer. */
  setParameters(values: ParameterValues): void;
  /** Runs `setupCell` for each cell, and then `setup`. */
  setup(): void;
  /** One step. For a rule: `beforeStep`, then `step` for handles `first` up to `end`, or for all. */
  step(first?: number, end?: number): void;

  /** The lab has added handles of a type at the end. They get fields, and `setup` runs for them. */
  grow(type: string): void;
  /** The lab has renumbered a type: handle `i` was `from[i]`, or is new if that is −1. */
  rearrange(type: string, from: ArrayLike<number>): void;

  /** Each metric by name, NaN where it has no value. With `onFault`, one that goes wrong is NaN too. */
  measure(onFault?: (fault: ProgramFault) => void): Record<string, number>;
  /** The fields of one agent or cell, each with its value as `log` would write it. */
  inspect(owner: string, handle: number): { name: string; text: string }[];
  /** By handle: 0xRRGGBB, or −1 for `null`. Each look is undefined if the program gives none. */
  colors(owner: string): Int32Array | undefined;
  sizes(owner: string): Float64Array | undefined;
  /** By handle: an index into `SHAPES`. */
  shapes(owner: string): Uint8Array | undefined;
  links(owner: string): Links | undefined;
  /** A model's grid. A cell's handle is `y * width + x`. */
  readonly grid: GridSize;
  crowd(kind: string): Crowd;
  /** It holds as long as a `Crowd` does. */
  field(owner: string, name: string): FieldColumn;

  // What a user does to a model between steps.
  /** The field must be able to hold the value. */
  setField(owner: string, name: string, handles: Iterable<number>, value: FieldValue): void;
  /** As `create(1)`. Returns the new agent's handle. */
  addAgent(kind: string): number;
  /** As `moveTo`, and then a turn to `heading`. */
  moveAgent(kind: string, handle: number, x: number, y: number, heading?: number): void;
  removeAgents(kind: string, handles: Iterable<number>): void;
  /** Runs one of the program's `actions`, by its place among them. */
  act(index: number): void;
  /** Forgets that `stop` was called. */
  resume(): void;

  /** Equal worlds give equal states. Its arrays may be views of the instance's own. */
  snapshot(): State;
}

export const SHAPES = ['circle', 'triangle', 'square', 'arrow', 'diamond', 'star', 'cross'];
