import { rounded } from '../../core/text/numbers.ts';
import { counted } from '../../core/text/words.ts';
import type { Interval } from '../sensitivity/indices.ts';
import type { Goal } from '../study/study.ts';
import { studiedMetric } from '../study/values.ts';
import { outOf, rangeLabels, unfinishedNote } from '../study/wording.ts';
import { digitsFor } from '../wording.ts';
import { TICKS } from '../design.ts';
import type { Search, Winner } from './search.ts';

/** What `emlab optimize --format json` prints. */
export interface SearchResult {
  readonly goal: Goal;
  readonly metric: string;
  readonly seed: number;
  readonly trials: number;
  readonly best: Readonly<Record<string, number>>;
  /** From the fresh trials alone, with its 95% interval. NaN (in JSON, null) if too few gave a value. */
  readonly mean: number;
  readonly interval: Interval;
  readonly fresh: {
    readonly trials: number;
    readonly unfinished: number;
    readonly withoutValue: number;
    /** With `best`, it repeats the first of them. */
    readonly seed: number;
  };
  readonly notes: readonly string[];
}

/** In ranges: a winner this near an end is at it. */
const AT_THE_END = 0.01;

/** The winner's value in a sentence. */
export function winnerSentence({ plan }: Search, winner: Winner): string {
  const { mean, interval, trials, withoutValue, unfinished } = winner;
  const { name, label, unit } = studiedMetric(plan);
  const n = trials - withoutValue;
  if (n === 0)
    return `None of its ${counted(trials, 'fresh trial')} gave a value, so the search found nothing.`;
  const [low, high] = interval;
  const write = digitsFor({ n, mean, low, high, deviation: NaN });
  const amount = [name === TICKS.name && unfinished > 0 && 'at least', write(mean), unit]
    .filter(Boolean)
    .join(' ');
  if (low === high) return `${label} is ${amount} on each of ${counted(n, 'fresh seed')}.`;
  const sureness = n > 1 ? ` (95% interval ${write(low)} to ${write(high)})` : '';
  return `${label} averages ${amount}${sureness} on ${counted(n, 'fresh seed')}.`;
}

function endsNote({ plan }: Search, { values }: Winner): string | undefined {
  const labels = rangeLabels(plan);
  const atEnds = (plan.points?.scales ?? []).flatMap(({ low, high, canWiden }, at) => {
    const near = AT_THE_END * (high - low);
    const isAtEnd =
      (canWiden.low && values[at] <= low + near) || (canWiden.high && values[at] >= high - near);
    return isAtEnd ? `“${labels[at].label}”` : [];
  });
  return atEnds.length > 0
    ? `The best is at an end of the range of ${atEnds.join(' and of ')}, so a wider range may do better.`
    : undefined;
}

/** What a reader must know beside the winner. */
export function searchNotes(search: Search, winner: Winner): string[] {
  const { plan, steps } = search;
  const failed = steps.filter(({ value }) => Number.isNaN(value)).length;
  if (failed === steps.length) return [];
  const { withoutValue, trials } = winner;
  const first = steps.find(({ value }) => !Number.isNaN(value))?.value ?? NaN;
  const isFlat = steps.every(({ value }) => value === first || Number.isNaN(value));
  const unfinished = steps.filter((step) => step.unfinished).length;
  const { target = NaN } = search.study;
  const notes = [
    isFlat
      ? `Every value was ${rounded(first)}, so no setting is better than another.`
      : endsNote(search, winner),
    (target < winner.interval[0] || target > winner.interval[1]) &&
      winner.interval[0] < winner.interval[1] &&
      `The interval does not hold the target of ${target}. It may be out of reach, or need a larger budget.`,
    unfinishedNote(plan, studiedMetric(plan), { unfinished, trials: steps.length }),
    winner.unfinished > 0 && `So did ${winner.unfinished} of the winner's ${trials} fresh trials.`,
    failed > 0 &&
      `${outOf(failed, steps.length)} gave no value, which counts as worse than any value.`,
    withoutValue > 0 &&
      `So did ${withoutValue} of the winner's ${trials} fresh trials, which its mean leaves out.`,
  ];
  return notes.filter((note) => typeof note === 'string');
}

export function searchResult(search: Search, winner: Winner): SearchResult {
  const { plan, study } = search;
  const { values, mean, interval, row, trials, unfinished, withoutValue } = winner;
  return {
    goal: study.goal,
    metric: studiedMetric(plan).name,
    seed: plan.experiment.document.seed,
    trials: study.budget,
    best: Object.fromEntries(plan.paths.map((path, at) => [path, values[at]])),
    mean,
    interval,
    fresh: { trials, unfinished, withoutValue, seed: plan.seedOf(row) },
    notes: [
      ...(withoutValue === trials ? [winnerSentence(search, winner)] : []),
      ...searchNotes(search, winner),
    ],
  };
}
