import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { withCommas } from '../../../core/numbers.ts';
import { IconButton } from '../../../kit/Button.tsx';

/** Rows on show at a time. */
export const PAGE = 20;

interface PagedTableProps {
  readonly title: string;
  /** What its rows are, in the plural. */
  readonly noun: string;
  readonly columns: readonly string[];
  readonly length: number;
  /** The first row on show. */
  readonly from: number;
  readonly onTurn: (from: number) => void;
  readonly children: ReactNode;
}

export function PagedTable(props: PagedTableProps): ReactNode {
  const { title, noun, columns, length, from, onTurn, children } = props;
  const heading = useId();
  const to = Math.min(length, from + PAGE);
  const lastFrom = Math.floor((length - 1) / PAGE) * PAGE;
  return (
    <div className="card stack experiment-table">
      <h3 id={heading}>{title}</h3>
      <div>
        <table className="table" aria-labelledby={heading}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{children}</tbody>
        </table>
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
