import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../kit/Button.tsx';
import { singleClick } from '../singleClick.ts';

interface DesignEntryProps {
  readonly label: string;
  /** By default, the label. */
  readonly heading?: ReactNode;
  /** The name of the button that removes the entry. */
  readonly removal: string;
  /** Without it, that button is disabled. */
  readonly onRemove?: () => void;
  readonly children: ReactNode;
}

/** A box in the design panel: a varied parameter, a range or a case. */
export function DesignEntry(props: DesignEntryProps): ReactNode {
  const { label, heading = <strong>{label}</strong>, removal, onRemove, children } = props;
  return (
    <div className="design-entry stack" role="group" aria-label={label}>
      <div className="design-row row">
        {heading}
        <IconButton
          icon={X}
          label={removal}
          disabled={!onRemove}
          onClick={onRemove && singleClick(onRemove)}
        />
      </div>
      {children}
    </div>
  );
}
