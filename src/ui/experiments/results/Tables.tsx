import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { clamp, rounded, withCommas } from '../../../core/text/numbers.ts';
import { withUnit } from '../../../core/text/words.ts';
import { needsMedians } from '../../../experiments/statistics.ts';
import {
  MEAN_COLUMNS,
  MEDIAN_COLUMNS,
  summaryCells,
  summaryColumns,
} from '../../../experiments/wording.ts';
import { IconButton } from '../../../kit/Button.tsx';
import { FieldRow } from '../../../kit/inputs.tsx';
import { NumberBox } from '../../../kit/NumberBox.tsx';
import { Table } from '../../../kit/Table.tsx';
import type { FigureSpec } from '../figure/drawFigure.ts';
import { openTrial } from '../sweep.ts';

/** Rows on show at a time. */
const PAGE = 20;

interface PagedTableProps {
  readonly title: string;
  /** What its rows are, in the plural. */
  readonly noun: string;
  readonly columns: readonly string[];
  readonly length: number;
  /** The first row on show. */
  readonly from: number;
  readonly onTurn: (from: number) => void;
  /** Goes between the title and the table. */
  readonly control?: ReactNode;
  readonly children: ReactNode;
}

function PagedTable(props: PagedTableProps): ReactNode {
  const { title, noun, columns, length, from, onTurn, control, children } = props;
  const heading = useId();
  const to = Math.min(length, from + PAGE);
  const lastFrom = Math.floor((length - 1) / PAGE) * PAGE;
  return (
    <div className="card stack experiment-table">
      <h3 id={heading}>{title}</h3>
      {control}
      <div>
        <Table aria-labelledby={heading} columns={columns}>
          {children}
        </Table>
      </div>
      {length > PAGE && (
        <div className="spread muted">
          <IconButton
            icon={ChevronLeft}
            label={`Previous ${noun}`}
            onClick={() => onTurn(from > 0 ? from - PAGE : lastFrom)}
          />
          {withCommas(from + 1)} to {withCommas(to)} of {withCommas(length)}
          <IconButton
            icon={ChevronRight}
            label={`Next ${noun}`}
            onClick={() => onTurn(to < length ? to : 0)}
          />
        </div>
      )}
    </div>
  );
}

interface SummaryTableProps {
  readonly spec: FigureSpec;
  readonly chosen: number;
  readonly onChoose: (caseIndex: number) => void;
}

export function SummaryTable({ spec, chosen, onChoose }: SummaryTableProps): ReactNode {
  const { summaries, metric, titleOf } = spec;
  const [from, setFrom] = useState(chosen - (chosen % PAGE));
  // With no column of zeros, and only the figure's own means or medians, the interval fits on a phone.
  const anyUnfinished = summaries.some(({ unfinished }) => unfinished > 0);
  const centres =
    spec.kind === 'finished' || needsMedians(summaries) ? MEDIAN_COLUMNS : MEAN_COLUMNS;
  const shown = ['n', ...(anyUnfinished ? ['Unfinished'] : []), ...centres];
  const allColumns = summaryColumns(metric.name);
  const isShown = (_: string, column: number): boolean => shown.includes(allColumns[column]);
  const columns = allColumns.filter(isShown);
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

interface TrialListProps {
  readonly spec: FigureSpec;
  readonly caseIndex: number;
}

export function TrialList({ spec, caseIndex }: TrialListProps): ReactNode {
  const { results, metric, titleOf } = spec;
  const { plan } = results;
  const [from, setFrom] = useState(0);
  const [step, setStep] = useState<number>();
  const trials = results.trials(caseIndex, metric.name, from, from + PAGE);
  const lastStep = Math.max(0, ...trials.map(({ row }) => results.ticksOf(row)));
  const open = (row: number): void =>
    openTrial(results, row, clamp(step ?? lastStep, 0, results.ticksOf(row)));
  return (
    <PagedTable
      title={plan.caseCount > 1 ? `Trials: ${titleOf(caseIndex)}` : 'Trials'}
      noun="trials"
      columns={['Trial', 'Seed', metric.label]}
      control={
        plan.experiment.every && (
          <FieldRow as="label" label="Open at step">
            <NumberBox integer value={step ?? lastStep} onCommit={setStep} />
          </FieldRow>
        )
      }
      length={plan.experiment.trials}
      from={from}
      onTurn={setFrom}
    >
      {trials.map(({ row, value, finished }) => (
        <tr key={row}>
          <th scope="row">
            <button type="button" onClick={() => open(row)}>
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
