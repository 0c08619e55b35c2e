import { Check, FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { changesOf } from '../../../../core/document/document.ts';
import type { Outcome } from '../../../../core/lab.ts';
import { withCommas } from '../../../../core/text/numbers.ts';
import type { Run } from '../../../../core/run/run.ts';
import { counted } from '../../../../core/text/words.ts';
import { Button } from '../../../../kit/Button.tsx';
import type { ResultsProps } from '../../../../kit/labView.ts';
import { Swatch } from '../../../../kit/Legend.tsx';
import { usePaneColors } from '../../../../kit/panes.ts';
import { Table } from '../../../../kit/Table.tsx';
import { useReadout } from '../../../../store/frames.ts';
import { useSlot } from '../../../../store/store.ts';
import { obstacleToGoal } from '../../model/goal/outcome.ts';
import { KNOWLEDGE } from '../../model/handle.ts';
import { type RobotsWorld, strategyOf } from '../../model/world.ts';
import { raceManySeeds } from './racers.ts';
import { percentText, rank } from './ranking.ts';

interface Racer {
  readonly place: number;
  readonly title: string;
  readonly color: string;
  readonly run: Run;
  readonly world: RobotsWorld;
  /** The step of the first change that came after it had reached its goal. */
  readonly missed: number | undefined;
}

function shortReason({ fault }: Outcome, world: RobotsWorld): string {
  if (fault) return 'error';
  if (world.program?.instance.stopped !== undefined) return 'stopped';
  return obstacleToGoal(world) ? 'unreachable' : 'no progress';
}

function BoundCell({ run, world }: Racer): ReactNode {
  const { outcome } = run;
  if (outcome && !outcome.reached) {
    return (
      <td className="stalled" title={outcome.message}>
        {shortReason(outcome, world)}
      </td>
    );
  }
  const { boundRatio, lowerBound } = run.measure();
  if (Number.isNaN(lowerBound)) {
    return (
      <td className="muted" title={run.notice}>
        changed
      </td>
    );
  }
  return (
    <td title={`The lower bound is ${withCommas(lowerBound)} steps`}>
      {outcome && lowerBound > 0 ? `${boundRatio.toFixed(2)}×` : '–'}
    </td>
  );
}

function Row(racer: Racer): ReactNode {
  const { place, title, color, run, world, missed } = racer;
  const finished = run.outcome?.reached;
  const { knows } = strategyOf(world);
  return (
    <tr className={finished ? 'finished' : undefined}>
      <th scope="row" title={`${title}. Knows: ${KNOWLEDGE[knows]}`}>
        <span className="racer row">
          <span className="muted">{place}</span> <Swatch shape="disc" color={color} />
          <span className="truncate">{title}</span>
          {world.program && <span className="hint truncate">{knows}</span>}
          {finished && <Check role="img" aria-label={run.outcome?.message} />}
          {missed !== undefined && (
            <span title={`Finished before the change at step ${withCommas(missed)}`}>*</span>
          )}
        </span>
      </th>
      <td>{percentText(world)}</td>
      <td>{withCommas(world.tick)}</td>
      <BoundCell {...racer} />
      <td>{withCommas(world.bumps)}</td>
      <td>{withCommas(world.wastedMoves)}</td>
    </tr>
  );
}

/** The line under the table: why the race was not fair, or else how close it was. */
function verdict(racers: readonly Racer[], edited: boolean): string {
  const missed = Math.min(...racers.map((racer) => racer.missed ?? Infinity));
  const advice = edited ? ' Restart to compare.' : '';
  if (missed < Infinity)
    return `* Finished before the change at step ${withCommas(missed)}.${advice}`;
  if (edited) return `Edited on the way.${advice}`;
  if (racers.length === 1) return 'One run is one sample.';
  const [first, second] = racers;
  if (!second.run.outcome?.reached) return 'One race is one sample.';
  const margin = second.world.tick - first.world.tick;
  const result = margin > 0 ? `${first.title} won by ${counted(margin, 'step')}` : 'A dead heat';
  return `${result}, in this one race.`;
}

const COLUMNS = {
  Clean: 'The share of the floor with no dirt left',
  Steps: 'Steps taken',
  'To bound': 'Steps to the goal, divided by the fewest that any strategy could take',
  Bumps: 'Moves that a wall or furniture blocked',
  Wasted: 'Moves that ended on a clean tile',
};

/** Rows that fit under the world at full size. */
const ROOMY_ROWS = 4;

export function Standings({ runs, titles }: ResultsProps<RobotsWorld>): ReactNode {
  useReadout();
  const session = useSlot((slot) => slot.session);
  const colors = usePaneColors();
  const racers = rank(runs.map(({ world }) => world)).map(({ pane, place }): Racer => {
    const [{ world }, run] = [runs[pane], session.runs[pane]];
    const next = changesOf(run.pane).at(run.applied);
    const missed =
      run.outcome?.reached && next && next.tick <= session.tick ? next.tick : undefined;
    const title = runs.length > 1 ? titles[pane] : strategyOf(world).label;
    return { place, title, color: colors[pane], run, world, missed };
  });
  const edited = session.document.panes.some(({ edits }) =>
    edits.some(({ tick }) => tick > 0 && tick <= session.tick),
  );
  return (
    <div className={runs.length > ROOMY_ROWS ? 'standings crowded' : 'standings'}>
      <Table aria-label="Standings" columns={['Standings', ...Object.keys(COLUMNS)]} help={COLUMNS}>
        {racers.map((racer) => (
          <Row key={racer.run.id} {...racer} />
        ))}
      </Table>
      <div className="standings-foot row">
        <span className="hint">{verdict(racers, edited)}</span>
        <Button icon={FlaskConical} onClick={raceManySeeds}>
          Try many seeds
        </Button>
      </div>
    </div>
  );
}
