import type { LabDocument } from '../core/document/document.ts';
import { InputError } from '../core/errors.ts';
import type { Lab, Metric, Params } from '../core/lab.ts';
import { withCommas } from '../core/text/numbers.ts';
import type { Settings } from '../core/params/paths.ts';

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

/** Every named case is tried with every combination of the varied values. Plain data. */
export interface Experiment {
  /** What each trial starts from. Its events happen in every trial. */
  readonly document: LabDocument;
  readonly cases: readonly NamedCase[];
  /** What the named cases differ in, to label a figure's axis. */
  readonly caseLabel?: string;
  readonly vary: readonly Axis[];
  /** For each case. */
  readonly trials: number;
  /** The step limit. Without it, a trial goes on until its lab stops it. */
  readonly steps?: number;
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

export const TICKS: Metric = { name: 'ticks', label: 'Time to finish', unit: 'steps' };

/** What an experiment can ask about. Where there is no goal, all trials take the same steps. */
export function metricChoices(lab: Lab): readonly Metric[] {
  return lab.outcome ? [TICKS, ...lab.metrics] : lab.metrics;
}

export function defaultMetric(lab: Lab, params: Params): string {
  if (lab.outcome) return TICKS.name;
  const charted = lab.metrics.find((metric) => metric.charted) ?? lab.metrics[0];
  return lab.metricsInUse?.(params).at(0) ?? charted.name;
}
