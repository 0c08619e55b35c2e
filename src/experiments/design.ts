import type { LabDocument } from '../core/document/document.ts';
import { InputError } from '../core/errors.ts';
import type { Lab, Metric, Params } from '../core/lab.ts';
import { withCommas } from '../core/text/numbers.ts';
import type { Settings } from '../core/params/paths.ts';
import type { Condition } from './condition.ts';
import type { Study } from './study/study.ts';

/** One parameter and the values that it takes. */
export interface Axis {
  readonly path: string;
  readonly values: readonly unknown[];
}

/** Settings that go together, such as a room's width and height. */
export interface NamedCase {
  readonly name: string;
  readonly set: Settings;
  /** Its place along a numeric axis. Either every case has one, or none has. */
  readonly x?: number;
  /** The pane that it starts from, counted from 0, where the document has several. */
  readonly pane?: number;
}

/** Cases given one by one, as a CSV gives them. Rows may repeat. */
export interface Design {
  readonly paths: readonly string[];
  /** For each case, a value for each path. */
  readonly rows: readonly (readonly unknown[])[];
  /** For each case, the seed of its first trial. Without them, all cases have the same seeds. */
  readonly seeds?: readonly number[];
}

/**
 * Every named case is tried with every row of the design and every combination of the varied
 * values. Plain data.
 */
export interface Experiment {
  /** What each trial starts from. Its events happen in every trial. */
  readonly document: LabDocument;
  readonly cases: readonly NamedCase[];
  /** What the named cases differ in, to label a figure's axis. */
  readonly caseLabel?: string;
  readonly design?: Design;
  readonly vary: readonly Axis[];
  /** In place of cases, a design and varied values. Each of its trials is a case of its own. */
  readonly study?: Study;
  /** For each case. */
  readonly trials: number;
  /** The step limit. Without it, a trial goes on until its lab stops it. */
  readonly steps?: number;
  /** Ends a trial at the first step where it holds. Only such a trial is finished. */
  readonly until?: Condition;
  /** Steps between the samples of each trial's series. Without it, there is no series. */
  readonly every?: number;
  /** Measures over a window (`windows.ts`) to record, besides `metric` if that is one. */
  readonly measures?: readonly string[];
  /** The one that figures and summaries show. Every metric is recorded. */
  readonly metric: string;
}

export const DEFAULT_TRIALS = 20;

/** Over all the cases of a sweep. */
export const MAX_TRIALS = 10_000_000;

export function checkTrialCount(count: number): void {
  if (count <= MAX_TRIALS) return;
  throw new InputError(
    `that makes ${withCommas(count)} trials, over the limit of ${withCommas(MAX_TRIALS)} trials in a sweep`,
  );
}

/** The length of a trial, or of a run in the terminal, in a lab that has no goal. */
export const DEFAULT_STEPS = 1000;

/** That, unless one of the panes with these parameters is a game, which gets the time to end. */
export function usualSteps({ game }: Lab, panes: readonly Params[]): number {
  return game && panes.some((params) => game.isOn(params)) ? game.steps : DEFAULT_STEPS;
}

export const TICKS: Metric = { name: 'ticks', label: 'Time to finish', unit: 'steps' };

/** What an experiment can ask about. If nothing ends a trial early, all take the same steps. */
export function metricChoices(lab: Lab, until?: Condition): readonly Metric[] {
  return lab.outcome || until || lab.programs?.canFinish ? [TICKS, ...lab.metrics] : lab.metrics;
}

/** The most telling of the lab's own metrics. */
export function mainMetric(lab: Lab, params: Params): string {
  const charted = lab.metrics.find((metric) => metric.charted) ?? lab.metrics[0];
  return lab.metricsInUse?.(params).at(0) ?? charted.name;
}

export function defaultMetric(lab: Lab, params: Params): string {
  return lab.outcome ? TICKS.name : mainMetric(lab, params);
}
