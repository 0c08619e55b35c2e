import type { ReactNode } from 'react';
import { paceOf } from '../../core/document/games.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { counted } from '../../core/text/words.ts';
import { type PlayedGame, summariseGames } from '../../experiments/games.ts';
import type { Interval } from '../../experiments/statistics.ts';
import type { Plan } from '../../experiments/plan.ts';
import { Table } from '../../kit/Table.tsx';

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function Figure({
  interval,
  text,
}: {
  interval: Interval;
  text: (value: number) => string;
}): ReactNode {
  const { mean, low, high } = interval;
  if (Number.isNaN(mean)) return '–';
  return (
    <>
      <strong>{text(mean)}</strong>{' '}
      {!Number.isNaN(low) && (
        <span className="muted">{`(${text(Math.max(0, low))} to ${text(high)})`}</span>
      )}
    </>
  );
}

/** `games` holds each bot's. */
export function BotTable({
  plan,
  games,
}: {
  plan: Plan;
  games: readonly (readonly PlayedGame[])[];
}): ReactNode {
  const { cases, document, steps: limit = 0 } = plan.experiment;
  const pace = paceOf(plan.lab, document);
  const seconds = (steps: number): string => `${(steps / pace).toFixed(1)} s`;
  const summaries = games.map(summariseGames);
  const undecided = summaries.reduce((sum, summary) => sum + summary.undecided, 0);
  return (
    <>
      <Table columns={['Bot', 'Games', 'Win rate', 'Survival time']}>
        {summaries.map(({ played, winRate, steps }, bot) => (
          <tr key={bot}>
            <th scope="row">{cases[bot].name}</th>
            <td>{withCommas(played)}</td>
            <td>
              <Figure interval={winRate} text={percent} />
              <span className="win-bar" aria-hidden>
                <span style={{ width: percent(winRate.mean || 0) }} />
              </span>
            </td>
            <td>
              <Figure interval={steps} text={seconds} />
            </td>
          </tr>
        ))}
      </Table>
      <p className="hint">
        With 95% intervals: Wilson’s for the win rate, and Student’s for the mean time until a game
        is won or lost, at {pace} steps a second.
        {undecided > 0 &&
          ` ${counted(undecided, 'game')} had no result after ${seconds(limit)}: no win, and that time.`}
      </p>
    </>
  );
}
