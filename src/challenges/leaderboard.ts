import { csvText, numberCell, textCell } from '../experiments/cells.ts';
import { type Estimate, Tally } from '../experiments/statistics.ts';
import type { Challenge } from './challenge.ts';
import type { Verdict } from './verdict.ts';

export interface Marked extends Omit<Verdict, 'signature'> {
  readonly file: string;
  readonly author: string;
}

export interface Standing extends Marked, Pick<Estimate, 'mean' | 'low' | 'high'> {
  /** From 1. An entry with no score has none. */
  readonly rank?: number;
}

function estimate(values: readonly number[]): Estimate {
  const tally = new Tally('score');
  for (const value of values) tally.add(value, true);
  return tally.summary();
}

/** Whether the 95% interval of the difference, seed by seed, leaves open which is the better. */
function isTie(a: Standing, b: Standing): boolean {
  if (!a.scores || a.scores.unfinished !== b.scores?.unfinished) return false;
  const others = b.scores.values;
  const { n, mean, low, high } = estimate(a.scores.values.map((value, at) => value - others[at]));
  return n > 1 ? low <= 0 && high >= 0 : n === 0 || mean === 0;
}

const STATUSES = ['ok', 'unfinished', 'error', 'refused'];

/**
 * Best first: by status, by how many trials finished, and then by the mean. An entry shares the rank
 * above it if it ties with the first entry of that rank, so a chain of small gaps is not one big tie.
 */
export function rank({ best }: Pick<Challenge, 'best'>, entries: readonly Marked[]): Standing[] {
  const cost = ({ mean }: Standing): number =>
    Number.isNaN(mean) ? Number.MAX_VALUE : best === 'low' ? mean : -mean;
  const sorted = entries
    .map((entry): Standing => {
      const { mean, low, high } = estimate(entry.scores?.values ?? []);
      return { ...entry, mean, low, high };
    })
    .toSorted(
      (a, b) =>
        STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) ||
        (a.scores?.unfinished ?? 0) - (b.scores?.unfinished ?? 0) ||
        cost(a) - cost(b),
    );
  let leader = 0;
  return sorted.map((standing, index) => {
    if (!standing.scores) return standing;
    if (!isTie(sorted[leader], standing)) leader = index;
    return { ...standing, rank: leader + 1 };
  });
}

export const COLUMNS = ['rank', 'file', 'author', 'status', 'mean', 'low', 'high', 'message'];

/** Further digits are rounding noise, as in a mean of 2051.7000000000007. */
const DIGITS = 10;

export function leaderboardCsv(standings: readonly Standing[]): string {
  const rows = standings.map(({ rank, file, author, status, mean, low, high, message }) => [
    String(rank ?? ''),
    textCell(file),
    textCell(author),
    status,
    ...[mean, low, high].map((value) => numberCell(Number(value.toPrecision(DIGITS)))),
    textCell(message),
  ]);
  return csvText([COLUMNS, ...rows]);
}
