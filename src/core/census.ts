import type { Edit } from './document/change.ts';
import type { Lab, Origin, World } from './lab.ts';

/** One field of all the agents or cells of a type. */
export interface FieldColumn {
  /** Handles run from 0 up to this. */
  readonly rows: number;
  /** Whether it may hold an agent, a cell, a colour or data. A number in it is then not a plain one. */
  readonly holdsThings: boolean;
  get(handle: number): unknown;
}

/** What a program's fields are read through. A running `Instance` is one. */
interface FieldSource {
  field(owner: string, name: string): FieldColumn;
  inspect(owner: string, handle: number): { name: string; text: string }[];
}

/** Agents of one kind, whose members count from 0. It holds until the world changes. */
export interface Herd {
  readonly kind: string;
  readonly size: number;
  /** Each member's id, where the world keeps one. Otherwise, the herd's key in the `Roll`. */
  readonly identity: ((member: number) => number) | string;
  /** By column: a member's value. A column that is missing is left empty. */
  readonly values: Readonly<Record<string, ((member: number) => number | boolean) | undefined>>;
  /** Where a user's program keeps the members' fields. */
  readonly fields?: {
    readonly instance: FieldSource;
    readonly owner: string;
    handleOf(member: number): number;
  };
}

/**
 * Follows the sizes of herds that only changes can alter, and whose youngest leave first. That is
 * enough to give ids to agents whose world keeps none.
 */
export interface Roll {
  sizes(): ReadonlyMap<string, number>;
  apply(change: Edit): void;
}

/** How a lab lists its agents. It only looks, and so changes no hash. */
export interface Census<W extends World = World> {
  /** The lab's own columns, from `x` and `y` on, in a run that has these parameters in turn. */
  columns(world: W, params: readonly W['params'][]): string[];
  herds(world: W): Herd[];
  /** The roll at the start of this world's run. */
  roll?(world: W, origin: Origin<W['params']>, lab: Lab<W['params'], W>): Roll;
}
