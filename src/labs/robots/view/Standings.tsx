import { Check, FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Edit, editsUpTo } from '../../../core/document.ts';
import { withCommas } from '../../../core/numbers.ts';
import { Button } from '../../../kit/Button.tsx';
import type { LiveRun } from '../../../kit/labView.ts';
import { Swatch } from '../../../kit/Legend.tsx';
import { seriesColor } from '../../../kit/panes.ts';
import { useReadout } from '../../../store/frames.ts';
import { useSlot } from '../../../store/store.ts';
import { measure } from '../model/metrics.ts';
import { STRATEGIES } from '../model/strategies/index.ts';
import type { RobotsWorld } from '../model/world.ts';
import { raceManySeeds } from './race.ts';
import { boundApplies, percentText, rank, type Standing } from './ranking.ts';

interface RowProps extends Standing {
  readonly title: string;
  /** Those made since step 0. */
  readonly edits: readonly Edit[];
}

function BoundCell({ world, outcome, edits }: RowProps): ReactNode {
  if (outcome && !outcome.reached) {
    return (
      <td className="stalled" title={outcome.message}>
        {world.unreachable ? 'unreachable' : 'no progress'}
      </td>
    );
  }
  if (!boundApplies(world, edits)) {
    return (
      <td className="muted" title="The lower bound does not fit this run">
        {edits.length > 0 ? 'edited' : '–'}
      </td>
    );
  }
  const { boundRatio, lowerBound } = measure(world);
  return (
    <td title={`The lower bound is ${withCommas(lowerBound)} steps`}>
      {outcome ? `${boundRatio.toFixed(2)}×` : '–'}
    </td>
  );
}

function Row(props: RowProps): ReactNode {
  const { pane, place, world, outcome, title } = props;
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
      <BoundCell {...props} />
      <td>{withCommas(world.bumps)}</td>
      <td>{withCommas(world.wastedMoves)}</td>
    </tr>
  );
}

const COLUMNS = {
  Clean: 'The share of the floor with no dirt left',
  Steps: 'Steps taken',
  'To bound': 'Steps to the goal, over the fewest that any strategy could take',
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
  const panes = useSlot(({ document }) => document.panes);
  const edits = runs.map(({ world }, pane) =>
    editsUpTo(panes[pane], world.tick).filter(({ tick }) => tick > 0),
  );
  const race = runs.length > 1;
  const caution = edits.some(({ length }) => length > 0)
    ? 'Edited on the way: restart to compare.'
    : `One ${race ? 'race' : 'run'} is one sample.`;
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
              edits={edits[standing.pane]}
              title={
                race ? titles[standing.pane] : STRATEGIES[standing.world.params.strategy].label
              }
            />
          ))}
        </tbody>
      </table>
      <div className="standings-foot">
        <span className="hint">{caution}</span>
        <Button icon={FlaskConical} onClick={raceManySeeds}>
          Try many seeds
        </Button>
      </div>
    </div>
  );
}
