import { TICKS } from '../../../experiments/design.ts';
import { type Factor, factorsOf } from '../../../experiments/labels.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { parseMeasure } from '../../../experiments/windows.ts';

export type FigureKind = 'lines' | 'heat' | 'distributions' | 'finished' | 'series';

/** A factor that is drawn along an axis. `at` is its place among the plan's factors. */
export interface NumericFactor extends Factor {
  readonly at: number;
  readonly positions: readonly number[];
}

export interface Layout {
  /** The figures that suit the plan, the best first. */
  readonly kinds: readonly FigureKind[];
  /** The one with the most levels comes first, and goes along x. */
  readonly numeric: readonly NumericFactor[];
  /** The name of a case's line: its level of every factor but the one along x. */
  seriesOf(caseIndex: number): string;
}

/** Two numeric factors that would make more lines than this are left to the heat map. */
const FEW_LINES = 16;
/** More curves of the share finished than this are hard to read, so another figure comes first. */
const FEW_CURVES = 8;
/** The lines, or the distributions, that one figure draws. Its caption counts any others. */
export const MOST_SERIES = 40;

export function layoutOf(plan: Plan, metric = plan.experiment.metric): Layout {
  const factors = factorsOf(plan)
    .map((factor, at) => ({ ...factor, at }))
    .filter(({ size }) => size > 1);
  const numeric = factors
    .flatMap(({ positions, ...factor }) => (positions ? { ...factor, positions } : []))
    .toSorted((a, b) => b.size - a.size);
  const kinds: FigureKind[] = [];
  // Two cases at one place would share a cell, and one would hide the other.
  const apart = numeric.every(({ positions, size }) => new Set(positions).size === size);
  if (numeric.length === 2 && factors.length === 2 && apart) kinds.push('heat');
  if (numeric.length > 0 && (kinds.length === 0 || numeric[1].size <= FEW_LINES)) {
    kinds.push('lines');
  }
  if (kinds.length === 0 || plan.caseCount <= MOST_SERIES) kinds.push('distributions');
  const { until, every } = plan.experiment;
  if (metric === TICKS.name)
    kinds.splice(
      (until || plan.waitsForStop) && plan.caseCount <= FEW_CURVES ? 0 : kinds.length,
      0,
      'finished',
    );
  if (every)
    kinds.splice(parseMeasure(metric) || metric === TICKS.name ? kinds.length : 0, 0, 'series');

  function seriesOf(caseIndex: number): string {
    const levels = plan.levelsOf(caseIndex);
    const others = factors.filter(({ at }) => at !== numeric[0]?.at);
    return others.map((factor) => factor.level(levels[factor.at])).join(', ');
  }
  return { kinds, numeric, seriesOf };
}
