import { type ReactNode, Suspense } from 'react';
import type { LabView } from '../../kit/labView.ts';
import { Swatch } from '../../kit/Legend.tsx';
import { optionValue } from '../../kit/options.ts';
import { usePaneColors, usePaneTitles } from '../../kit/panes.ts';
import { useSlot } from '../../store/store.ts';

/** The lab's second view, of the pane that the side panel is set to, or else the first. */
export function Beside({ view: { beside } }: { readonly view: LabView }): ReactNode {
  const shown = useSlot((slot) => beside !== undefined && optionValue(beside.option, slot));
  const pane = useSlot(({ target }) => target ?? 0);
  const run = useSlot(({ session }) => session.runs[pane]);
  const titles = usePaneTitles();
  const colors = usePaneColors();
  if (!beside || !shown) return null;
  return (
    <figure className="beside">
      {titles.length > 1 && (
        <figcaption>
          <Swatch color={colors[pane]} shape="disc" />
          <strong>{titles[pane]}</strong>
          <span className="hint">Click another pane’s title to see that one.</span>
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
