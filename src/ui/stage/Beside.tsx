import { type ReactNode, Suspense } from 'react';
import { Swatch } from '../../kit/Legend.tsx';
import { optionValue } from '../../kit/options.ts';
import { shownPane, shownRun, usePaneColors, usePaneTitles } from '../../kit/panes.ts';
import { useSlot } from '../../store/store.ts';
import { useView } from '../useView.ts';

/** The lab's second view, of the pane that the side panel is set to, or else the first. */
export function Beside(): ReactNode {
  const { beside } = useView();
  const shown = useSlot((slot) => beside !== undefined && optionValue(beside.option, slot));
  const pane = useSlot(shownPane);
  const run = useSlot(shownRun);
  const titles = usePaneTitles();
  const colors = usePaneColors();
  if (!beside || !shown) return null;
  return (
    <figure className="beside">
      {titles.length > 1 && (
        <figcaption>
          <Swatch color={colors[pane]} shape="disc" />
          <strong className="truncate">{titles[pane]}</strong>
          <span className="hint truncate">Click another pane’s title to see that one.</span>
        </figcaption>
      )}
      <div className="beside-view">
        <Suspense fallback={<p className="placeholder">Loading…</p>}>
          <beside.View run={run} />
        </Suspense>
      </div>
    </figure>
  );
}
