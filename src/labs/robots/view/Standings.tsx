import { Check, FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { withCommas } from '../../../core/numbers.ts';
import { Button } from '../../../kit/Button.tsx';
import type { LiveRun } from '../../../kit/labView.ts';
import { Swatch } from '../../../kit/Legend.tsx';
import { seriesColor } from '../../../kit/panes.ts';
import { useReadout } from '../../../store/frames.ts';
import { measure } from '../model/output.ts';
import { STRATEGIES } from '../model/strategies/index.ts';
import type { RobotsWorld } from '../model/world.ts';
import { raceManySeeds } from './race.ts';
import { percentText, rank, type Standing } from './ranking.ts';

function Row({ pane, place, world, outcome, title }: Standing & { title: string }): ReactNode {
  const { boundRatio, lowerBound, bumps, wastedMoves } = measure(world);
  const bound = `The lower bound is ${withCommas(lowerBound)} steps`;
  return (
    <tr className={outcome?.reached ? 'finished' : undefined}>
      <th scope="row" title={title}>
        <span className="racer">
          <span className="muted">{place}</span> <Swatch shape="disc" color={seriesColor(pane)} />
          <span className="racer-name">{title}</span>
          {outcome?.reached && <Check role="img" aria-label={outcome.message} />}
        </span>
      </th>
      <td>{percentText(world)}</td>
      <td>{withCommas(world.tick)}</td>
      {outcome && !outcome.reached ? (
        <td className="stalled" title={outcome.message}>
          {world.unreachable ? 'unreachable' : 'no progress'}
        </td>
      ) : (
        <td title={bound}>{outcome ? `${boundRatio.toFixed(2)}×` : '–'}</td>
      )}
      <td>{withCommas(bumps)}</td>
      <td>{withCommas(wastedMoves)}</td>
    </tr>
  );
}

const COLUMNS = {
  Clean: 'The share of the floor with no dirt left',
  Steps: 'Steps taken',
  'To bound':
    'Steps to the goal, over the fewest that any strategy could take in the room as it began',
  Bumps: 'Moves that a wall or furniture blocked',
  Wasted: 'Moves that ended on a clean tile',
};

/** Rows that fit under the world at full size. */
const ROOMY_ROWS = 5;

interface StandingsProps {
  readonly runs: readonly LiveRun<RobotsWorld>[];
  readonly titles: readonly string[];
}

export function Standings({ runs, titles }: StandingsProps): ReactNode {
  useReadout();
  const race = runs.length > 1;
  return (
    <div className={runs.length > ROOMY_ROWS ? 'standings crowded' : 'standings'}>
      <table className="table" aria-label="Standings">
        <thead>
          <tr>
            <th scope="col">Standings</th>
            {Object.entries(COLUMNS).map(([label, help]) => (
              <th key={label} scope="col" title={help}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rank(runs.map(({ world }) => world)).map((standing) => (
            <Row
              key={standing.pane}
              {...standing}
              title={
                race ? titles[standing.pane] : STRATEGIES[standing.world.params.strategy].label
              }
            />
          ))}
        </tbody>
      </table>
      <div className="standings-foot">
        <span className="hint">One {race ? 'race' : 'run'} is one sample.</span>
        <Button icon={FlaskConical} onClick={raceManySeeds}>
          Try many seeds
        </Button>
      </div>
    </div>
  );
}
