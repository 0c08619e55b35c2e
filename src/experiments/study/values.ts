import type { Metric } from '../../core/lab.ts';
import { TICKS } from '../design.ts';
import { metricNamed } from '../labels.ts';
import type { Plan } from '../plan.ts';
import { columnOf, FINISHED_AT, METRICS_AT, recordLength, TICKS_AT } from '../trial.ts';
import { dataOf, DISTANCE } from './study.ts';

/** The metric that a study asks about. */
export function studiedMetric(plan: Plan): Metric {
  const data = dataOf(plan.experiment.study);
  if (!data) return metricNamed(plan, plan.experiment.metric);
  const [first, ...others] = Object.keys(data.values);
  return { ...DISTANCE, unit: others.length === 0 ? metricNamed(plan, first).unit : undefined };
}

/** What a trial tells a study. */
export interface Reading {
  /** NaN if it gave none. */
  readonly value: number;
  /** Whether it ran soundly, but stopped short of its goal. */
  readonly unfinished: boolean;
}

/**
 * Reads the record at `records[at]`. A trial whose program went wrong has no value. One that stopped
 * short of its goal counts as taking the whole step limit, and without a limit has no time at all.
 */
export function readerOf(
  plan: Plan,
  metric: string,
): (records: Float64Array, at: number) => Reading {
  const [column, length] = [columnOf(plan, metric), recordLength(plan)];
  const { steps = NaN } = plan.experiment;
  // A fit's trial need only last as long as its data.
  const enough = dataOf(plan.experiment.study)?.ticks.at(-1) ?? Infinity;
  return (records, at) => {
    const finished = records[at + FINISHED_AT] === 1;
    const wentWrong =
      !finished && records.subarray(at + METRICS_AT, at + length).every(Number.isNaN);
    const value =
      metric === TICKS.name ? (finished ? records[at + TICKS_AT] : steps) : records[at + column];
    return {
      value: Number.isFinite(value) && !wentWrong ? value : NaN,
      unfinished: !finished && !wentWrong && records[at + TICKS_AT] < enough,
    };
  };
}
