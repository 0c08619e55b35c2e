import { type ReactNode, useCallback, useMemo, useRef } from 'react';
import { counted } from '../../../core/text/words.ts';
import { caseTitler } from '../../../experiments/labels.ts';
import { Segmented, Toggle } from '../../../kit/inputs.tsx';
import type { FigureSpec } from '../figure/drawFigure.ts';
import { type FigureKind, layoutOf } from '../figure/layout.ts';
import { changeView } from '../sweep.ts';
import { Comparison } from './Comparison.tsx';
import { Exports } from './Exports.tsx';
import { Figure } from './Figure.tsx';
import { firstPair, type Pair } from './pair.ts';
import { type FindingsProps, shownMetric } from './shownMetric.ts';
import { SummaryTable, TrialList } from './Tables.tsx';

const KIND_LABELS: Readonly<Record<FigureKind, string>> = {
  lines: 'Lines',
  heat: 'Heat map',
  distributions: 'Distributions',
  finished: 'Share finished',
  series: 'Over time',
};

/** With more trials a case than this, their dots start hidden, since they would bury the lines. */
const FEW_TRIALS = 50;

export function Findings({ experiment, sweep }: FindingsProps): ReactNode {
  const { id, results, count, view = {} } = sweep;
  const { plan } = results;
  const { title } = experiment.document;
  const reasons = Object.values(results.reasons);
  const titleOf = useMemo(() => caseTitler(plan), [plan]);
  const metric = shownMetric({ experiment, sweep });
  const layout = useMemo(() => layoutOf(plan, metric.name), [plan, metric]);
  // An edit can take away the axis that the chosen kind needs.
  const kind = view.kind && layout.kinds.includes(view.kind) ? view.kind : layout.kinds[0];
  const { showTrials = kind !== 'series' && plan.experiment.trials <= FEW_TRIALS, chosen = 0 } =
    view;
  const defaultPair = useMemo(() => firstPair(plan), [plan]);
  const setPair = useCallback((pair: Pair) => changeView(id, { pair }), [id]);
  const setChosen = (caseIndex: number): void => changeView(id, { chosen: caseIndex });
  const tables = useRef<HTMLDivElement>(null);
  function showTrialsOf(caseIndex: number): void {
    setChosen(caseIndex);
    tables.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }
  const spec = useMemo((): FigureSpec & { count: number } => {
    const summaries = results.summaries(metric.name);
    return { results, count, layout, metric, summaries, titleOf, title, kind, showTrials };
  }, [results, count, layout, metric, titleOf, title, kind, showTrials]);

  return (
    <>
      <div className="card">
        <Figure spec={spec} onCase={showTrialsOf} />
        <div className="experiment-tools row">
          {layout.kinds.length > 1 && (
            <Segmented
              label="Kind of figure"
              value={kind}
              choices={layout.kinds.map((value) => ({ value, label: KIND_LABELS[value] }))}
              onChange={(picked) => changeView(id, { kind: picked })}
            />
          )}
          {kind !== 'heat' && kind !== 'distributions' && (
            <Toggle
              label="Show trials"
              checked={showTrials}
              onChange={(on) => changeView(id, { showTrials: on })}
            />
          )}
          <Exports spec={spec} />
        </div>
      </div>
      {reasons.length > 0 && (
        <p className="card experiment-warning experiment-reason">
          {counted(reasons.length, 'trial')} did not finish. The reason for the first: {reasons[0]}
        </p>
      )}
      {plan.caseCount > 1 && (
        <Comparison spec={spec} pair={view.pair ?? defaultPair} onChange={setPair} />
      )}
      <div ref={tables} className="experiment-tables">
        <SummaryTable spec={spec} chosen={chosen} onChoose={setChosen} />
        <TrialList spec={spec} caseIndex={chosen} />
      </div>
    </>
  );
}
