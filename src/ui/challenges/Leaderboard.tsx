import './challenges.css';
import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Challenge, metricOf } from '../../challenges/challenge.ts';
import type { Standing } from '../../challenges/leaderboard.ts';
import { cautionOf, scoreText } from '../../challenges/wording.ts';
import { MAX_PANES } from '../../core/limits.ts';
import { withUnit } from '../../core/text/words.ts';
import { Button } from '../../kit/Button.tsx';
import { useJob } from '../../kit/useJob.tsx';
import { race } from './ownEntry.ts';

/** How many of the best are ticked at first. */
const FIRST_RACERS = 4;

const labelOf = ({ author, file }: Standing): string => author || file;

interface Scale {
  readonly from: number;
  readonly to: number;
}

/**
 * The range of the bars. It leaves out unfinished entries if it can, since their scores would
 * squash the others.
 */
function scaleOf(standings: readonly Standing[]): Scale {
  const finished = standings.filter(({ status }) => status === 'ok');
  const ends = (finished.length > 0 ? finished : standings)
    .flatMap(({ mean, low, high }) => [mean, low, high])
    .filter(Number.isFinite);
  return { from: Math.min(...ends), to: Math.max(...ends) };
}

function IntervalBar({
  standing,
  scale: { from, to },
}: {
  standing: Standing;
  scale: Scale;
}): ReactNode {
  const { mean, low, high } = standing;
  if (!(mean >= from && mean <= to)) return null;
  const at = (value: number): string => `${3 + (94 * (value - from)) / (to - from || 1)}%`;
  return (
    <svg className="interval-bar" aria-hidden>
      {low < high && <line x1={at(low)} x2={at(high)} y1="50%" y2="50%" />}
      <circle cx={at(mean)} cy="50%" r="3.5" />
    </svg>
  );
}

interface LeaderboardProps {
  /** With the seed that the standings came from. */
  readonly challenge: Challenge;
  readonly standings: readonly Standing[];
  /** The student's own row, which stands out and is ticked at first. */
  readonly own?: Standing;
  readonly onRace: () => void;
  /** More buttons. */
  readonly children?: ReactNode;
}

export function Leaderboard({
  challenge,
  standings,
  own,
  onRace,
  children,
}: LeaderboardProps): ReactNode {
  const [ticked, setTicked] = useState(() => {
    const runners = [...new Set([own ?? [], standings].flat())].filter(({ entrant }) => entrant);
    return runners.slice(0, FIRST_RACERS);
  });
  const job = useJob();
  const scale = scaleOf(standings);
  const isShared = (rank?: number): boolean =>
    standings.filter((each) => each.rank === rank).length > 1;

  function startRace(): void {
    const racers = standings.flatMap((each) =>
      each.entrant && ticked.includes(each) ? { label: labelOf(each), entrant: each.entrant } : [],
    );
    race(challenge, racers);
    onRace();
  }
  return (
    <>
      <div className="button-row">
        <Button icon={Play} disabled={ticked.length === 0} onClick={() => job.start(startRace)}>
          {ticked.length === 1 ? 'Watch the one ticked' : `Race the ${ticked.length} ticked`}
        </Button>
        {children}
      </div>
      {job.problem}
      <table className="table leaderboard">
        <caption className="hint">
          {withUnit(metricOf(challenge))}: {challenge.best} is best. Entries share a rank (=) where,
          trial by trial, the difference is unclear.{' '}
          {cautionOf(challenge.scenario.lab, challenge.program)}
        </caption>
        <thead>
          <tr>
            <th scope="col">Race</th>
            <th scope="col">Rank</th>
            <th scope="col">Entry</th>
            <th scope="col">Mean</th>
            <th scope="col" colSpan={2}>
              95% interval
            </th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing, index) => {
            const { rank, file, author, status, message, mean, low, high, entrant } = standing;
            const isTicked = ticked.includes(standing);
            return (
              <tr key={index} className={standing === own ? 'own' : undefined}>
                <td>
                  {entrant && (
                    <input
                      type="checkbox"
                      aria-label={`Race ${labelOf(standing)}`}
                      checked={isTicked}
                      disabled={!isTicked && ticked.length >= MAX_PANES}
                      onChange={() =>
                        setTicked(
                          isTicked
                            ? ticked.filter((each) => each !== standing)
                            : [...ticked, standing],
                        )
                      }
                    />
                  )}
                </td>
                <td>{rank !== undefined && `${isShared(rank) ? '=' : ''}${rank}`}</td>
                <th scope="row">
                  <bdi className="entry-name">{labelOf(standing)}</bdi>{' '}
                  {status !== 'ok' && <span className={`tag ${status}`}>{status}</span>}
                  {author && <p className="hint">{file}</p>}
                  {message && <p className="entry-message">{message}</p>}
                </th>
                <td>{scoreText(mean)}</td>
                <td className="muted">
                  {Number.isFinite(low) && `${scoreText(low)}\u00a0to ${scoreText(high)}`}
                </td>
                <td>
                  <IntervalBar standing={standing} scale={scale} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
