import { type ReactNode, useState } from 'react';
import { rounded, withCommas } from '../../../core/numbers.ts';
import type { FigureSpec } from '../figure/drawFigure.ts';
import { openTrial } from '../sweep.ts';
import { PAGE, PagedTable } from './PagedTable.tsx';

interface TrialListProps {
  readonly spec: FigureSpec;
  readonly caseIndex: number;
}

export function TrialList({ spec, caseIndex }: TrialListProps): ReactNode {
  const { results, metric, titleOf } = spec;
  const { plan } = results;
  const [from, setFrom] = useState(0);
  return (
    <PagedTable
      title={plan.caseCount > 1 ? `Trials: ${titleOf(caseIndex)}` : 'Trials'}
      noun="trials"
      columns={['Trial', 'Seed', metric.label]}
      length={plan.experiment.trials}
      from={from}
      onTurn={setFrom}
    >
      {results.trials(caseIndex, metric.name, from, from + PAGE).map(({ row, value, finished }) => (
        <tr key={row}>
          <th scope="row">
            <button type="button" onClick={() => openTrial(results, row)}>
              Open trial {withCommas(plan.trialOf(row) + 1)}
            </button>
          </th>
          <td className="muted">{plan.seedOf(row)}</td>
          <td>
            {!finished && <span className="experiment-warning">unfinished </span>}
            {rounded(value)}
            {results.reasons[row] && (
              <p className="hint experiment-reason">{results.reasons[row]}</p>
            )}
          </td>
        </tr>
      ))}
    </PagedTable>
  );
}
