import { type ReactNode, useState } from 'react';
import { withUnit } from '../../../core/words.ts';
import { SUMMARY_COLUMNS, summaryCells } from '../../../experiments/wording.ts';
import type { FigureSpec } from '../figure/drawFigure.ts';
import { PAGE, PagedTable } from './PagedTable.tsx';

interface SummaryTableProps {
  readonly spec: FigureSpec;
  readonly chosen: number;
  readonly onChoose: (caseIndex: number) => void;
}

export function SummaryTable({ spec, chosen, onChoose }: SummaryTableProps): ReactNode {
  const { summaries, metric, titleOf } = spec;
  const [from, setFrom] = useState(chosen - (chosen % PAGE));
  // Without a column of zeros, the interval fits on a phone.
  const anyUnfinished = summaries.some(({ unfinished }) => unfinished > 0);
  const isShown = (_: string, column: number): boolean =>
    anyUnfinished || SUMMARY_COLUMNS[column] !== 'Unfinished';
  const columns = SUMMARY_COLUMNS.filter(isShown);
  return (
    <PagedTable
      title={withUnit(metric)}
      noun="cases"
      columns={['Case', ...columns]}
      length={summaries.length}
      from={from}
      onTurn={setFrom}
    >
      {summaries.slice(from, from + PAGE).map((summary, at) => (
        <tr
          key={from + at}
          className={summary.censored && summary.unfinished > 0 ? 'unfinished' : undefined}
        >
          <th scope="row">
            <button
              type="button"
              title="List its trials"
              aria-pressed={from + at === chosen}
              onClick={() => onChoose(from + at)}
            >
              {titleOf(from + at)}
            </button>
          </th>
          {summaryCells(summary)
            .filter(isShown)
            .map((cell, column) => (
              <td key={columns[column]}>{cell}</td>
            ))}
        </tr>
      ))}
    </PagedTable>
  );
}
