// What the compiler hands to the runtime.
import type { Host } from '../host.ts';
import type { Look, Parameter, ParameterValue } from '../program.ts';
import type { HandleShape, Type } from '../types.ts';
import type { Field } from './table.ts';

export type EntryName = 'setup' | 'setupCell' | 'beforeStep' | 'step';

export interface StatementPlan {
  /** A derived one is a `const` that follows the parameters. All but `state` can safely run again. */
  readonly sort: 'grid' | 'derived' | 'derivedData' | 'state';
  /** The parameters that it reads, by number, also through derived constants. */
  readonly parameters: readonly number[];
  /** The owners whose fields it reads, by number. They get their starting values before it runs. */
  readonly fieldOwners: readonly number[];
}

export interface OwnerPlan {
  readonly name: string;
  readonly shape: HandleShape;
  readonly fields: readonly Field[];
  /** Whether any field or top-level data can hold one of its handles. */
  readonly referredTo: boolean;
  /** Whether the program asks cells for the agents of this kind. */
  readonly askedByCell: boolean;
  /** Whether it reads their x and y, and not only their cells. */
  readonly needsPlaces: boolean;
  /** Whether it calls `face` for them. */
  readonly faces: boolean;
}

export interface Blueprint {
  readonly source: string;
  readonly host: Host | undefined;
  readonly parameters: readonly Parameter[];
  readonly statements: readonly StatementPlan[];
  /** The types of the top-level variables that are part of the world. */
  readonly variables: readonly Type[];
  readonly owners: readonly OwnerPlan[];
  readonly metrics: readonly string[];
  readonly looks: readonly { readonly look: Look; readonly owner: number; readonly to?: number }[];
  /** The made-up key of each name that a field of a record has. */
  readonly keys: ReadonlyMap<string, string>;
  /** The first texts of the `Lexicon`. */
  readonly texts: readonly string[];
}

/** Runs for the handles from `first` up to `end`, or once if it is not for agents or cells. */
export type RangeFunction = (first: number, end: number) => void;

/** The generated functions of one instance. Its lists are in the order of the blueprint's. */
export interface Compiled {
  tune(parameters: readonly ParameterValue[]): void;
  getVariables(): unknown[];
  setVariables(values: readonly unknown[]): void;
  readonly statements: readonly (() => void)[];
  readonly starts: readonly RangeFunction[];
  readonly entries: Partial<Record<EntryName, RangeFunction>>;
  readonly metrics: readonly (() => number)[];
  readonly actions: readonly (() => void)[];
  /** Each puts a number in `results` for each handle; links push the handles at their ends. */
  readonly looks: readonly ((first: number, end: number, results: ArrayLike<number>) => void)[];
}
