import { InputError } from '../../core/errors.ts';
import type { Plan } from '../../experiments/plan.ts';
import { startSearch } from '../../experiments/search/search.ts';
import { searchReport, sensitivityReport } from '../research/reports.ts';
import { SummaryTable } from './summary.ts';

export type Format = 'summary' | 'json';

/** What is printed of an experiment, gathered from its rows as they pass in order. */
export interface Report {
  add(row: number, records: Float64Array, at: number): void;
  text(): string;
  /** In a search: how many rows it has chosen so far. */
  readonly proposed?: number;
  /** More for the line of progress. */
  news?(): string;
}

/** Without `whole`, the rows are one shard's. */
export function reportOn(plan: Plan, whole: boolean, format: Format = 'summary'): Report {
  const search = startSearch(plan);
  if (search && !whole) {
    throw new InputError('a search cannot be sharded, since each round follows from the last');
  }
  if (search) return searchReport(search, format === 'json');
  if (plan.points) return sensitivityReport(plan, whole, format === 'json');
  if (format === 'json')
    throw new InputError('--format json is for the shards of "emlab sensitivity"');
  return new SummaryTable(plan, whole);
}
