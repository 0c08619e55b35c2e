import type { Metric } from '../core/lab.ts';
import { clamp, rounded, withCommas } from '../core/text/numbers.ts';
import { counted } from '../core/text/words.ts';
import { TICKS } from './design.ts';
import type { Estimate, Summary } from './statistics.ts';

/** Writes numbers to the second digit of the interval's half width: further digits are noise. */
export function digitsFor({ mean, high }: Estimate): (value: number) => string {
  const margin = high - mean;
  if (!(margin > 0)) return rounded;
  const places = clamp(1 - Math.floor(Math.log10(margin)), 0, 10);
  return (value) => value.toFixed(places).replace(/\d+/, (whole) => withCommas(Number(whole)));
}

export function intervalText(estimate: Estimate): string {
  const write = digitsFor(estimate);
  return estimate.n > 1 ? `${write(estimate.low)} to ${write(estimate.high)}` : '–';
}

export const SUMMARY_COLUMNS = ['n', 'Unfinished', 'Mean', 'Deviation', '95% interval'];

export function summaryCells(summary: Summary): string[] {
  const { n, unfinished, mean, deviation } = summary;
  const write = digitsFor(summary);
  const counts = [n, unfinished].map(withCommas);
  return [...counts, write(mean), write(deviation), intervalText(summary)];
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
    ? 'Means cover finished trials only, which biases the cases marked unfinished.'
    : 'Means include them, as measured where they stopped.';
  const sentences = [
    unfinished > 0 && `${withCommas(unfinished)} ${of} stopped short of the goal. ${treatment}`,
    valueless > 0 && `${withCommas(valueless)} ${of} gave this metric no value.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

/** `difference` summarises `subject` minus `reference`, over the seeds that both have run. */
export function differenceSentence(
  metric: Metric,
  subject: string,
  reference: string,
  difference: Summary,
): string {
  const { n, trials, mean, low, high, deviation, censored } = difference;
  const [lack, need] = censored ? ['was unfinished', 'finished'] : ['had no value', 'gave a value'];
  const leftOut =
    trials > n ? ` That leaves out ${counted(trials - n, 'pair')} in which a trial ${lack}.` : '';
  if (n < 2) return `A comparison needs at least two seeds that ${need} in both cases.${leftOut}`;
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
