import './stage.css';
import { type ReactNode, Suspense } from 'react';
import type { LabView } from '../../kit/labView.ts';
import { optionValue } from '../../kit/options.ts';
import { useSlot } from '../../store/store.ts';
import { Inspector } from './Inspector.tsx';
import { PaneGrid } from './PaneGrid.tsx';
import { StageFooter } from './StageFooter.tsx';
import { Toolbar } from './Toolbar.tsx';

function Beside({ view: { beside } }: { readonly view: LabView }): ReactNode {
  const shown = useSlot((slot) => beside !== undefined && optionValue(beside.option, slot));
  const run = useSlot(({ session, target }) => session.runs[target ?? 0]);
  if (!beside || !shown) return null;
  return (
    <div className="beside">
      <Suspense fallback={<p className="placeholder">Loading…</p>}>
        <beside.View run={run} />
      </Suspense>
    </div>
  );
}

interface StageAreaProps {
  readonly view: LabView;
  readonly withTools: boolean;
}

/** The worlds, with the tools that act on them and the legend that explains them. */
export function StageArea({ view, withTools }: StageAreaProps): ReactNode {
  return (
    <div className="stage-area">
      {withTools && <Toolbar view={view} />}
      <div className="worlds">
        <PaneGrid view={view} editable={withTools} />
        <Beside view={view} />
        <Inspector view={view} />
      </div>
      <StageFooter view={view} />
    </div>
  );
}
