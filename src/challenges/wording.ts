import { withCommas } from '../core/text/numbers.ts';
import { counted } from '../core/text/words.ts';
import { SETS_ANY_CELL } from '../labs/entries.ts';
import type { Standing } from './leaderboard.ts';

/** Four figures, or all the whole ones. Empty where there is no value. */
export function scoreText(value: number): string {
  if (!Number.isFinite(value)) return '';
  return Math.abs(value) >= 1000
    ? withCommas(Math.round(value))
    : String(Number(value.toPrecision(4)));
}

/** "12 entries: 10 ok, 2 refused." */
export function tallyText(standings: readonly Standing[]): string {
  const statuses = standings.map(({ status }) => status);
  const parts = [...new Set(statuses)].map((status) => {
    const count = statuses.filter((each) => each === status).length;
    return status === 'error' ? counted(count, status) : `${count} ${status}`;
  });
  return `${withCommas(statuses.length)} ${statuses.length === 1 ? 'entry' : 'entries'}: ${parts.join(', ')}.`;
}

/** Where a program could write its own score into the world, the words that say so. */
export function cautionOf(lab: string, takesProgram: boolean): string | undefined {
  if (!takesProgram || !SETS_ANY_CELL.includes(lab)) return undefined;
  return 'A rule here can set any cell, and so make any score. Read the best entries before you trust their ranks.';
}

const MOST_NAMED = 3;

export function skippedText(paths: readonly string[]): string {
  const names = paths.slice(0, MOST_NAMED).join(', ') + (paths.length > MOST_NAMED ? ', …' : '');
  return `Left out ${counted(paths.length, 'file')} with no program or scenario: ${names}`;
}
