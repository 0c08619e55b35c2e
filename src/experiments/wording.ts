import type { Lab, Metric } from '../core/lab.ts';
import { clamp, rounded, withCommas } from '../core/text/numbers.ts';
import { counted } from '../core/text/words.ts';
import type { Comparison, Condition } from './condition.ts';
import { TICKS } from './design.ts';
import { type Difference, type Estimate, signTest, type Summary } from './statistics.ts';
import type { FinishTimes } from './survival.ts';

/** Writes numbers to the second digit of the interval's half width: further digits are noise. */
export function digitsFor({ mean, high }: Estimate): (value: number) => string {
  const margin = high - mean;
  if (!(margin > 0)) return rounded;
  const places = clamp(1 - Math.floor(Math.log10(margin)), 0, 10);
  return (value) => value.toFixed(places).replace(/\d+/, (whole) => withCommas(Number(whole)));
}

export function intervalText(estimate: Estimate): string {
  const write = digitsFor(estimate);
  return Number.isNaN(estimate.low) ? '–' : `${write(estimate.low)} to ${write(estimate.high)}`;
}

/** An interval has no upper end when too few trials finished to give it one. */
export function medianCells({ median, low, high }: FinishTimes): [string, string] {
  const end = Number.isNaN(high) ? 'or more' : `to ${withCommas(high)}`;
  return [
    Number.isNaN(median) ? 'not reached' : withCommas(median),
    Number.isNaN(low) ? '–' : `${withCommas(low)} ${end}`,
  ];
}

export const MEAN_COLUMNS = ['Mean', 'Deviation', '95% interval'];
export const MEDIAN_COLUMNS = ['Median', '95% of median'];

export function summaryColumns(metric: string): string[] {
  const medians = metric === TICKS.name ? MEDIAN_COLUMNS : [];
  return ['n', 'Unfinished', ...MEAN_COLUMNS, ...medians];
}

export function summaryCells(summary: Summary): string[] {
  const { n, trials, unfinished, mean, deviation, times } = summary;
  const write = digitsFor(summary);
  const counts = [times ? trials : n, unfinished].map(withCommas);
  const medians = !times ? [] : trials > 0 ? medianCells(times) : ['–', '–'];
  return [...counts, write(mean), write(deviation), intervalText(summary), ...medians];
}

export const COMPARISON_WORDS: Readonly<Record<Comparison, string>> = {
  '<=': 'is at most',
  '<': 'is below',
  '>=': 'is at least',
  '>': 'is above',
  '=': 'is exactly',
};

/** Such as "Piles is at most 10". */
export function conditionText(lab: Lab, { metric, comparison, value, from }: Condition): string {
  const { label = metric, unit } = lab.metrics.find(({ name }) => name === metric) ?? {};
  const amount = [withCommas(value), unit].filter(Boolean).join(' ');
  const start = from ? `, from step ${withCommas(from)} on` : '';
  return `“${label}” ${COMPARISON_WORDS[comparison]} ${amount}${start}`;
}

/** What became of unfinished trials, and what was left out of the means, if anything. */
export function omissions(summaries: readonly Summary[]): string | undefined {
  const total = (count: (summary: Summary) => number): number =>
    summaries.reduce((sum, summary) => sum + count(summary), 0);
  const censored = summaries.some((summary) => summary.censored);
  const unfinished = total((summary) => summary.unfinished);
  const all = total(({ trials }) => trials);
  const valueless = all - total(({ n }) => n) - (censored ? unfinished : 0);
  const of = `of ${counted(all, 'trial')}`;
  const treatment = censored
    ? 'A case that has any has no mean time; medians count every trial.'
    : 'Means include them, as measured where they stopped.';
  const sentences = [
    unfinished > 0 && `${withCommas(unfinished)} ${of} stopped short of the goal. ${treatment}`,
    valueless > 0 && `${withCommas(valueless)} ${of} gave this metric no value.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

/** Where trials are unfinished, a pair still shows which of its two finished first. */
function raceSentence(subject: string, reference: string, difference: Difference): string {
  const { lower, higher, trials } = difference;
  const pairs = `${counted(trials, 'pair')} of trials with the same seed`;
  const chance = signTest(difference);
  const p = chance < 0.001 ? 'p < 0.001' : `p = ${chance.toPrecision(2)}`;
  return (
    `Of ${pairs}, “${subject}” finishes first in ${withCommas(lower)} and “${reference}” in ${withCommas(higher)} ` +
    `(sign test, ${p}).${chance < 0.05 ? '' : ' This could be chance.'} ` +
    'There is no mean difference, because some trials are unfinished.'
  );
}

/** A table's cell for a difference, or undefined if there is none yet. */
export function differenceCell(difference: Difference): string | undefined {
  const { n, mean, censored, unfinished, lower, higher } = difference;
  if (censored && unfinished > 0)
    return `sooner in ${withCommas(lower)}, later in ${withCommas(higher)}`;
  return n > 0 ? `${digitsFor(difference)(mean)} (${intervalText(difference)})` : undefined;
}

/** `difference` summarises `subject` minus `reference`, over the seeds that both have run. */
export function differenceSentence(
  metric: Metric,
  subject: string,
  reference: string,
  difference: Difference,
): string {
  const { n, trials, mean, low, high, deviation, censored, unfinished } = difference;
  if (censored && unfinished > 0) return raceSentence(subject, reference, difference);
  const leftOut =
    trials > n
      ? ` That leaves out ${counted(trials - n, 'pair')} in which a trial had no value.`
      : '';
  if (n < 2)
    return `A comparison needs at least two seeds that gave a value in both cases.${leftOut}`;
  const measure = metric.label.toLowerCase();
  const pairs = `${counted(n, 'pair')} of trials with the same seed`;
  if (mean === 0 && deviation === 0) {
    return `“${subject}” and “${reference}” score the same on ${measure} in all ${pairs}.${leftOut}`;
  }
  const size = mean < 0 ? { ...difference, mean: -mean, low: -high, high: -low } : difference;
  const unit = metric.unit === '%' ? 'percentage points' : metric.unit;
  const amount = [digitsFor(size)(size.mean), unit].filter(Boolean).join(' ');
  const claim =
    metric.name === TICKS.name
      ? `finishes ${amount} ${mean < 0 ? 'sooner' : 'later'} than “${reference}”`
      : `scores ${amount} ${mean < 0 ? 'lower' : 'higher'} than “${reference}” on ${measure}`;
  const verdict = low > 0 || high < 0 ? '' : ' The interval includes 0, so this could be chance.';
  return (
    `On average, “${subject}” ${claim} ` +
    `(95% interval ${intervalText(size)}, from ${pairs}).${verdict}${leftOut}`
  );
}
