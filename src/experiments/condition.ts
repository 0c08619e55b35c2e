import { InputError, quoted, within } from '../core/errors.ts';
import { readNumber } from '../core/text/numbers.ts';

export const COMPARISONS = ['<=', '<', '>=', '>', '='] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** What ends a trial, such as `piles<=10` or `spread>=290 from 500`. */
export interface Condition {
  readonly metric: string;
  readonly comparison: Comparison;
  readonly value: number;
  /** The first step at which it counts, so that it can wait for what an event does. */
  readonly from?: number;
}

const SPELLINGS: Readonly<Record<string, string>> = { '≤': '<=', '≥': '>=', '==': '=' };

export function parseCondition(text: string): Condition {
  const [, metric = '', sign = '', value = '', from] =
    /^([^<>=!≤≥]+)([<>=!≤≥]+)([^<>=!≤≥]+?)(?: from (?:step )?(\d+))?$/.exec(text.trim()) ?? [];
  const comparison = COMPARISONS.find((each) => each === (SPELLINGS[sign] ?? sign));
  if (!comparison) {
    throw new InputError(
      `expected a metric, one of < <= > >= = and a number, as in 'piles<=10', found ${quoted(text)}`,
    );
  }
  return {
    metric: metric.trim(),
    comparison,
    value: within(quoted(text), () => readNumber(value)),
    ...(Number(from) > 0 && { from: Number(from) }),
  };
}

/** The inverse of `parseCondition`. */
export function formatCondition({ metric, comparison, value, from }: Condition): string {
  return `${metric}${comparison}${value}${from ? ` from ${from}` : ''}`;
}

/** A metric that has no value meets no condition. */
export function holds({ comparison, value }: Condition, measured: number): boolean {
  if (measured === value) return comparison.endsWith('=');
  return comparison.startsWith('<') ? measured < value : comparison !== '=' && measured > value;
}
