import type * as z from 'zod';
import type { Edit } from './document/change.ts';
import type { Export, FileReader } from './formats.ts';
import type { Assets, Origin, Params } from './document/origin.ts';
import type { Settings } from './params/paths.ts';
import type { LogLine, RuleFault } from './ruleFault.ts';
import type { State } from './state/state.ts';

export type { Assets, Origin, Params };

/** Each lab extends this with its state and its caches, and changes it in place. */
export interface World<P extends Params = Params> {
  /** Steps taken so far. */
  tick: number;
  params: P;
}

/** Why a world takes no more steps. An edit can set it going again. */
export interface Outcome {
  /** Whether it stopped at its goal, rather than short of it. */
  readonly reached: boolean;
  /** A phrase for users, such as "no progress for 20,000 steps". */
  readonly message: string;
  /** Only a game has this. Lost or won, it has been played out, so `reached` is true. */
  readonly verdict?: 'won' | 'lost';
  /** If a user's program went wrong. The world stands at its last whole step. */
  readonly fault?: RuleFault;
}

export interface Metric {
  /** Its CSV column, which must differ from every parameter's name. */
  readonly name: string;
  readonly label: string;
  readonly unit?: string;
  /** Drawn on the live chart at first. The first such metric is the one that panes compare. */
  readonly charted?: boolean;
  /** It is 1 or 0, so its mean over trials is a share. */
  readonly binary?: boolean;
}

export type Metrics = Readonly<Record<string, number>>;

/** One number for each of many things, such as the size of each pile. The chart draws its histogram. */
export interface Distribution extends Omit<Metric, 'charted'> {
  /** Like everything that only looks, it changes no state. NaN is left out. */
  values(): ArrayLike<number>;
}

/** A parameter that counts agents, whose number also changes by birth, death or hand. */
export interface Population<W extends World = World, Action = unknown> {
  /** The name of the parameter. Setting it during a run sets the living number. */
  readonly path: string;
  living(world: W): number;
  /** How many an action adds. */
  added(action: Action): number;
  /** An action that removes some, changed so that it does not; undefined if nothing is left of it. */
  sparing?(action: Action): Action | undefined;
}

/** The space that a terminal has, in characters. */
export interface TextRoom {
  readonly columns: number;
  readonly rows: number;
}

/** How a world is saved and restored. `declareState.ts` makes this from a list of its parts. */
export interface LabState<P extends Params = Params, W extends World<P> = World<P>> {
  /** The state without caches. Its arrays may be the world's own. */
  snapshot(world: W): State;
  /** The inverse of `snapshot`. It refuses a state that no run of these parameters could reach. */
  restore(origin: Origin<P>, tick: number, state: State): W;
  /** The size of a new world's state, so that one too large is refused before it is made. */
  bytes(origin: Origin<P>): number;
}

/**
 * Actions that a person makes many times a second, each of which holds until the next. They are
 * recorded as edits, but are not listed or marked on the timeline, and a file packs them.
 */
export interface Steering<Action = unknown> {
  /** Such an action is a few dials. This is how many positions each has, at most 72. */
  readonly sizes: readonly number[];
  /** The position of each dial, from 0. Undefined for any other action. */
  read(action: Action): number[] | undefined;
  action(positions: readonly number[]): Action;
}

/** Those of a lab's metrics that only some scenes have a use for. Other scenes' tables leave them out. */
export interface OptionalMetrics<P extends Params = Params> {
  readonly metrics: readonly Metric[];
  isOn(params: P): boolean;
  /** Whether setting some parameter to this value, which is not yet validated, could turn them on. */
  isStartedBy(value: unknown): boolean;
}

/** In a lab with no goal, some scenes may be games, which end when they are won or lost. */
export interface LabGame<
  P extends Params = Params,
  W extends World<P> = World<P>,
> extends OptionalMetrics<P> {
  /** Undefined while the game goes on, and in a scene that is no game. */
  outcome(world: W): Outcome | undefined;
  /** How long a game may last in a trial or in the terminal, unless the user says. */
  readonly steps: number;
  /** Where the player has lost a life so far, for a map of a level's dangers. */
  setbacks?(world: W): readonly { readonly x: number; readonly y: number }[];
}

/** What the canvas tools can do to a world, other than change its parameters. */
export interface LabActions<
  P extends Params = Params,
  W extends World<P> = World<P>,
  Action = unknown,
> {
  readonly schema: z.ZodType<Action>;
  readonly steering?: Steering<Action>;
  /** Never throws: whatever part of an action does not fit the world is left out. */
  apply(world: W, action: Action): void;
  /** What the lists of events and placements call an action, such as "Spill". */
  describe(action: Action): string;
  /** Whether the action, made at this step, puts something in place that stays through a restart. */
  isPlacement(action: Action, tick: number): boolean;
  /** For a placement made after step 0: the part of it that stays. By default all of it does. */
  placedPart?(action: Action): Action;
  /** Whether placements made under one setup still make sense under another. By default they do. */
  keepsPlacements?(before: P, after: P): boolean;
  /**
   * For a tool that sets a whole list to change one entry: settings that make the same change to
   * `to` as these make to `from`.
   */
  carryOver?(settings: Settings, from: P, to: P, seed: number): Settings;
}

/** The lab's own kinds of file, besides scenarios. */
export interface LabFiles<P extends Params = Params, W extends World<P> = World<P>> {
  readonly readers?: readonly FileReader<P>[];
  exports?(world: W): readonly Export[];
  /** The keys of the assets that these parameters use. */
  assetsUsed?(params: P): string[];
  /**
   * Spells out what format 1 took for granted in a file's parameters. `scenario` has all that the
   * file sets, at any step or in any trial. Neither is validated yet.
   */
  upgrade?(params: Params, scenario: unknown): Params;
  /** What stands for the parameters in the hash of stored trials and checkpoints, which an upgrade must keep. */
  hashedParams?(params: P, changes: unknown): unknown;
}

/** What a lab has when a document adds users' programs to its rules. */
export interface LabPrograms<W extends World = World> {
  /** The code of each, by its name. */
  readonly sources: Readonly<Record<string, string>>;
  /** Whether a program can end the run as finished, although the lab has no goal. */
  readonly canFinish?: boolean;
  /** Replaces each slider's own name by its path, `programs.<program>.<name>`. */
  expand(settings: Settings): Settings;
  /** The end of the run, if a program has called `stop`. */
  stopped(world: W): Outcome | undefined;
  /** The names of the programs that these parameters use. */
  inUse(params: W['params']): string[];
  /** The latest lines that one program has logged, or else all of them, in order. */
  log(world: W, program?: string): readonly LogLine[];
  /** The last fault of one of the programs' metrics, which has no value meanwhile. */
  metricFault(world: W): RuleFault | undefined;
}

/**
 * All that shared code knows of a simulation. `defineLab` makes one, and has defaults for much of it.
 * Shared code only ever gives a lab the worlds, parameters and actions that it made or checked.
 */
export interface Lab<P extends Params = Params, W extends World<P> = World<P>, Action = unknown> {
  /** As in `--lab` and the page's address. */
  readonly name: string;
  readonly title: string;
  /** Steps a second in the page, until the user picks another speed. */
  readonly normalSpeed: number;
  /** The parameter table, built from `fields.ts`. Parsing `{}` gives the defaults. */
  readonly params: z.ZodType<P>;
  readonly state: LabState<P, W>;
  readonly metrics: readonly Metric[];
  readonly optionalMetrics?: readonly OptionalMetrics<P>[];
  readonly actions: LabActions<P, W, Action>;
  readonly files: LabFiles<P, W>;
  readonly programs?: LabPrograms<W>;
  readonly game?: LabGame<P, W>;
  /** It has no rules of its own and runs nothing: `labOf` makes the lab from a document's program. */
  readonly needsProgram?: boolean;
  readonly populations?: readonly Population<W, Action>[];

  create(origin: Origin<P>): W;
  /**
   * Takes `count` steps (by default one), or fewer if it comes to an outcome, and adds them to
   * `world.tick`. How the steps are split over calls makes no difference to the result.
   */
  step(world: W, count?: number): void;
  /** Gives a running world new parameters, and sets `world.params`. */
  setParams(world: W, params: P): void;
  /** Throws an `InputError` if parameters that are each valid do not fit their assets. */
  check?(origin: Origin<P>): void;

  /** Only a lab with a goal has this. Undefined while the world can go on. */
  outcome?(world: W): Outcome | undefined;
  /** Something that users should know of the run, such as growth that stopped at a limit. */
  notice?(world: W, past?: readonly Edit<Action>[]): string | undefined;
  /** The names of the metrics worth showing for these parameters, most telling first; else all. */
  metricsInUse?(params: P): string[];
  /** A metric's label, where the parameters have a better one than its own, such as a gauge's name. */
  metricLabel?(name: string, params: P): string | undefined;
  /** How long a step lasts, if it stands for a real time. The page then shows a clock. */
  secondsPerStep?(params: P): number | undefined;
  /**
   * A value for each of `metrics`, or NaN where it has none. `past` is what has been done to the
   * world, placements first. Like everything that only looks, it changes no state.
   */
  measure(world: W, past?: readonly Edit<Action>[]): Metrics;
  distributions?(world: W): readonly Distribution[];
  /** The `state` of `emlab run --format json`. */
  toJson(world: W): unknown;
  /** The world in characters. With `room`, it is reduced or cropped to fit a terminal. */
  toText(world: W, room?: TextRoom): string;
}
