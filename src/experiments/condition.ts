import { InputError, quoted, within } from '../core/errors.ts';
import { readNumber } from '../core/text/numbers.ts';

export const COMPARISONS = ['<=', '<', '>=', '>', '='] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** What ends a trial, such as `piles<=10`. */
export interface Condition {
  readonly metric: string;
  readonly comparison: Comparison;
  readonly value: number;
}

const SPELLINGS: Readonly<Record<string, string>> = { '≤': '<=', '≥': '>=', '==': '=' };

export function parseCondition(text: string): Condition {
  const [, metric = '', sign = '', value = ''] =
    /^([^<>=!≤≥]+)([<>=!≤≥]+)([^<>=!≤≥]+)$/.exec(text.trim()) ?? [];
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
  };
}

/** The inverse of `parseCondition`. */
export function formatCondition({ metric, comparison, value }: Condition): string {
  return `${metric}${comparison}${value}`;
}

/** A metric that has no value meets no condition. */
export function holds({ comparison, value }: Condition, measured: number): boolean {
  if (measured === value) return comparison.endsWith('=');
  return comparison.startsWith('<') ? measured < value : comparison !== '=' && measured > value;
}
