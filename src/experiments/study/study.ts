import type { Metric } from '../../core/lab.ts';
import type { Range } from './ranges.ts';

/** Which parameter matters: Sobol's indices of the experiment's metric. */
export interface SensitivityStudy {
  readonly kind: 'sensitivity';
  readonly ranges: readonly Range[];
  /** Base samples. Each is three trials, and one more for each range. */
  readonly samples: number;
}

/** Measurements to fit. Ticks never fall, and may repeat. */
export interface FitData {
  readonly ticks: readonly number[];
  /** By metric, a value for each tick, or null where there is none. */
  readonly values: Readonly<Record<string, readonly (number | null)[]>>;
}

export const GOALS = ['minimize', 'maximize', 'target', 'fit'] as const;
export type Goal = (typeof GOALS)[number];

/** What is best: the mean of the experiment's metric that is lowest, highest or nearest a target, or the closest fit to data. */
export interface SearchStudy {
  readonly kind: 'search';
  readonly ranges: readonly Range[];
  readonly goal: Goal;
  /** Trials in all, with those that check the winner. */
  readonly budget: number;
  /** Only for the goal `target`. */
  readonly target?: number;
  /** Only for the goal `fit`. */
  readonly data?: FitData;
}

/** A question about ranges of parameters. It chooses the experiment's trials itself. Plain data. */
export type Study = SensitivityStudy | SearchStudy;

export const DEFAULT_SAMPLES = 4096;
export const FEWEST_SAMPLES = 16;

export const DEFAULT_BUDGET = 1000;
export const LEAST_BUDGET = 50;
/** A search holds every trial in memory. */
export const MOST_BUDGET = 1_000_000;

/** What a fit minimises. No metric of a lab or a program can have this name. */
export const DISTANCE: Metric = { name: 'fit.distance', label: 'Distance from the data' };

export function dataOf(study: Study | undefined): FitData | undefined {
  return study?.kind === 'search' ? study.data : undefined;
}

/** The options of `emlab optimize`, and of the library's `optimize`, that say what to look for. */
export interface SearchOptions {
  readonly minimize?: string;
  readonly maximize?: string;
  readonly target?: { readonly metric: string; readonly value: number };
  /** The data: a CSV's path in the command, and its text in a script. */
  readonly fit?: string;
  readonly budget?: number;
}

/** The goals that the options name, of which a search takes one, and the metric of that goal. */
export function aimOf(options: SearchOptions): { goals: Goal[]; metric: string | undefined } {
  return {
    goals: GOALS.filter((goal) => options[goal] !== undefined),
    metric: options.minimize ?? options.maximize ?? options.target?.metric,
  };
}
