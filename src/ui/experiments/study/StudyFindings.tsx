import './study.css';
import { Play } from 'lucide-react';
import { type ReactNode, useCallback, useMemo } from 'react';
import { rounded } from '../../../core/text/numbers.ts';
import { counted, withUnit } from '../../../core/text/words.ts';
import type { Results } from '../../../experiments/results.ts';
import { searchNotes, winnerSentence } from '../../../experiments/search/report.ts';
import { type Search, searchIn } from '../../../experiments/search/search.ts';
import { sensitivityIn } from '../../../experiments/sensitivity/analysis.ts';
import {
  byImportance,
  indicesCsv,
  sensitivityNotes,
  shareText,
  verdict,
} from '../../../experiments/sensitivity/report.ts';
import { studiedMetric } from '../../../experiments/study/values.ts';
import { rangeLabels } from '../../../experiments/study/wording.ts';
import { Button } from '../../../kit/Button.tsx';
import { Table } from '../../../kit/Table.tsx';
import type { Theme } from '../../../store/preferences.ts';
import {
  csvFormat,
  ExportButtons,
  type Format,
  pictureFormats,
  trialsFormat,
} from '../results/ExportButtons.tsx';
import { FigureBox } from '../results/FigureBox.tsx';
import { type FindingsProps, shownMetric } from '../results/shownMetric.ts';
import { singleClick } from '../singleClick.ts';
import { openTrial } from '../sweep.ts';
import { drawPanels, type Panel } from './panels.ts';
import { searchPanels } from './searchFigure.ts';
import { sensitivityPanels } from './sensitivityFigure.ts';
import { useFittedRuns } from './useFittedRuns.ts';

interface FigureCardProps {
  readonly title: string;
  readonly results: Results;
  readonly panels: readonly Panel[];
  readonly more?: readonly Format[];
}

function FigureCard({ title, results, panels, more = [] }: FigureCardProps): ReactNode {
  const draw = useCallback(
    (theme: Theme, width?: number) => drawPanels(title, panels, theme, width),
    [title, panels],
  );
  return (
    <div className="card">
      <FigureBox draw={draw} onPick={({ row }) => row && openTrial(results, Number(row))} />
      <div className="experiment-tools row">
        <ExportButtons
          title={title}
          formats={[...pictureFormats(draw), trialsFormat(results), ...more]}
        />
      </div>
    </div>
  );
}

function Notes({
  notes,
  results,
}: {
  readonly notes: readonly string[];
  readonly results: Results;
}): ReactNode {
  const [reason] = Object.values(results.reasons);
  const all = reason ? [...notes, `The first unfinished trial ended with: ${reason}`] : notes;
  return all.length > 0 && <p className="experiment-warning">{all.join(' ')}</p>;
}

function SensitivityFindings({ experiment, sweep }: FindingsProps): ReactNode {
  const { results, count } = sweep;
  const { plan } = results;
  const metric = shownMetric({ experiment, sweep });
  const { analysis, panels } = useMemo(() => {
    const latest = sensitivityIn(results, metric);
    return { count, analysis: latest, panels: sensitivityPanels(results, latest) };
  }, [results, metric, count]);
  const { shares } = analysis;
  const labels = rangeLabels(plan);
  const indices = csvFormat('Indices CSV', '-indices.csv', () => [indicesCsv(plan, analysis)]);
  return (
    <>
      <section className="card study-answer stack" aria-label="Answer">
        <p>{verdict(plan, analysis)}</p>
        <Notes notes={sensitivityNotes(plan, analysis)} results={results} />
      </section>
      <FigureCard
        title={experiment.document.title}
        results={results}
        panels={panels}
        more={shares && [indices]}
      />
      {shares && (
        <div className="card experiment-table">
          <div tabIndex={0} role="group" aria-label="Shares of the variance">
            <Table columns={['Parameter', 'Alone (95% interval)', 'Alone or with others']}>
              {byImportance(shares).map((at) => (
                <tr key={at}>
                  <th scope="row">{labels[at].label}</th>
                  <td>{shareText(shares.first[at])}</td>
                  <td>{shareText(shares.total[at])}</td>
                </tr>
              ))}
              <tr>
                <th scope="row">Chance</th>
                <td>–</td>
                <td>{shareText(shares.chance)}</td>
              </tr>
            </Table>
          </div>
        </div>
      )}
    </>
  );
}

/** Digits enough to tell good settings apart. The trial itself has them all. */
const SHOWN_DIGITS = 4;

function Best({
  search,
  results,
}: {
  readonly search: Search;
  readonly results: Results;
}): ReactNode {
  const { plan, winner } = search;
  const leader = search.leaders.at(-1);
  const best = winner ?? leader;
  const labels = rangeLabels(plan);
  const shown = (value: number): number =>
    Number.isInteger(value) ? value : Number(value.toPrecision(SHOWN_DIGITS));
  return (
    <section className="card study-answer stack" aria-label="Answer">
      <div className="study-best row">
        <h3>{winner ? 'The best setting' : 'The best so far'}</h3>
        <Button
          icon={Play}
          variant={winner ? 'primary' : 'plain'}
          disabled={!best}
          onClick={singleClick(() => best && openTrial(results, best.row))}
        >
          Open in the lab
        </Button>
      </div>
      <dl>
        {labels.map((label, at) => (
          <div key={at}>
            <dt className="muted">{withUnit(label)}</dt>
            <dd>{best ? shown(best.values[at]) : '–'}</dd>
          </div>
        ))}
      </dl>
      {winner ? (
        <p>{winnerSentence(search, winner)}</p>
      ) : (
        <p className="muted">
          {leader &&
            `${withUnit(studiedMetric(plan))}: ${rounded(leader.mean)} over ${counted(leader.trials, 'trial')}. `}
          The winner will be measured again on fresh seeds.
        </p>
      )}
      <Notes notes={winner ? searchNotes(search, winner) : []} results={results} />
    </section>
  );
}

function SearchFindings({
  experiment,
  sweep: { results, count },
  search,
}: FindingsProps & { readonly search: Search }): ReactNode {
  const fitted = useFittedRuns(search);
  const { panels } = useMemo(
    () => ({ count, panels: searchPanels(search, fitted) }),
    [search, fitted, count],
  );
  return (
    <>
      <Best search={search} results={results} />
      <FigureCard title={experiment.document.title} results={results} panels={panels} />
    </>
  );
}

/** The results of a question about ranges. */
export function StudyFindings(props: FindingsProps): ReactNode {
  const search = searchIn(props.sweep.results);
  return search ? (
    <SearchFindings {...props} search={search} />
  ) : (
    <SensitivityFindings {...props} />
  );
}
