import './changes.css';
import { type ReactNode, useState } from 'react';
import { withCommas } from '../../../core/text/numbers.ts';
import { Button } from '../../../kit/Button.tsx';

/** Rows shown at first, and added by each "Show more". */
const BATCH = 8;

interface RowListProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly children: (row: Row, index: number) => ReactNode;
}

export function RowList<Row>({ label, rows, children }: RowListProps<Row>): ReactNode {
  const [shown, setShown] = useState(BATCH);
  return (
    <>
      <ul className="change-rows" aria-label={label}>
        {rows.slice(0, shown).map((row, index) => (
          <li key={index}>{children(row, index)}</li>
        ))}
      </ul>
      {rows.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + BATCH)}>
          Show more ({withCommas(rows.length - shown)})
        </Button>
      )}
    </>
  );
}

interface RowLabelProps {
  readonly label: string;
  readonly count?: number;
  readonly only?: string;
}

export function RowLabel({ label, count = 1, only }: RowLabelProps): ReactNode {
  return (
    <span className="change-label">
      {label}
      {count > 1 && <span className="muted"> × {withCommas(count)}</span>}{' '}
      {only && <span className="tag">{only}</span>}
    </span>
  );
}
