import { CircleAlert, Flag, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { withCommas } from '../../core/text/numbers.ts';
import type { Run } from '../../core/run/run.ts';
import { capitalised } from '../../core/text/words.ts';
import { IconButton } from '../../kit/Button.tsx';
import { Swatch } from '../../kit/Legend.tsx';
import { usePaneColors, usePaneTitles } from '../../kit/panes.ts';
import type { Extent } from '../../kit/viewport.ts';
import { useReadout } from '../../store/frames.ts';
import { setTarget } from '../../store/looking.ts';
import { removePane } from '../../store/revisions.ts';
import { useSlot, useStore } from '../../store/store.ts';
import { type Size, useSize } from '../useSize.ts';
import { useView } from '../useView.ts';
import { useHover } from './hand.ts';
import { PaneCanvas } from './PaneCanvas.tsx';

/** About the CSS pixels that a pane's title and gaps take from its height and its width. */
const CHROME = { width: 10, height: 40 };
/** The narrowest pane that leaves room for a title, in CSS pixels. */
const TITLE_WIDTH = 230;

/** The number of columns that shows the worlds largest, and how wide those columns need to be. */
function arrange(extents: readonly Extent[], box: Size): { columns: number; width: number } {
  let best = { columns: 1, width: 0, score: -Infinity };
  for (let columns = 1; columns <= extents.length; columns++) {
    const cellWidth = Math.max(1, box.width / columns - CHROME.width);
    const cellHeight = Math.max(
      1,
      box.height / Math.ceil(extents.length / columns) - CHROME.height,
    );
    const widths = extents.map(({ width, height, stretch = 1 }) =>
      Math.min(cellWidth, (cellHeight * width) / (height * stretch)),
    );
    // Logarithms, so that doubling a small world counts as much as doubling a large one.
    // A pane too narrow for its title counts as smaller than it is.
    const legible = Math.sqrt(Math.min(1, cellWidth / TITLE_WIDTH));
    const score = widths.reduce((sum, width) => sum + Math.log(width * legible), 0);
    if (score > best.score) best = { columns, width: Math.max(...widths), score };
  }
  return best;
}

/** Why the pane has stopped, or else anything its lab has to say of the run. */
function Status({ run }: { readonly run: Run }): ReactNode {
  useReadout();
  const { outcome, world } = run;
  const fault = outcome?.fault;
  // The editor gives the reason, which here would cover the agent.
  const isExplained = useStore(({ code }) => code !== undefined);
  const text = outcome?.reached
    ? `${outcome.verdict ?? 'done'} in ${withCommas(world.tick)} steps`
    : fault
      ? `Stopped at line ${fault.place.line}${isExplained ? '' : `: ${fault.problem}`}`
      : (outcome?.message ?? run.notice);
  const Icon = outcome?.reached ? Flag : CircleAlert;
  return (
    <div className="pane-status" role="status">
      {text && (
        <span>
          <Icon aria-hidden />
          {capitalised(text)}
        </span>
      )}
    </div>
  );
}

function Badge({ run }: { readonly run: Run }): ReactNode {
  useReadout();
  return <span className="pane-badge truncate">{useView().badge?.(run.world)}</span>;
}

function PointerText(): ReactNode {
  const view = useView();
  useReadout();
  const { run, point } = useHover();
  const shown = useSlot(({ session }) => session.runs.some((each) => each === run));
  const text = shown && run && point && view.pointerText?.(run.world, point);
  return text && <span className="pointer-text">{text}</span>;
}

export function PaneGrid({ editable }: { readonly editable: boolean }): ReactNode {
  const view = useView();
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const runs = useSlot(({ session }) => session.runs);
  const target = useSlot((slot) => slot.target);
  const titles = usePaneTitles();
  const colors = usePaneColors();
  const several = runs.length > 1;
  const { columns, width } = arrange(
    runs.map(({ world }) => view.extent(world)),
    size,
  );
  const columnWidth = several ? `${Math.max(TITLE_WIDTH, Math.ceil(width))}px` : '1fr';

  return (
    <div ref={box} className="pane-area">
      <div
        className={several ? 'pane-grid several' : 'pane-grid'}
        style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, ${columnWidth}))` }}
      >
        {runs.map((run, index) => (
          <div
            key={index}
            className={several ? 'pane card' : 'pane'}
            data-testid="pane"
            data-target={target === index}
          >
            {several && (
              <div className="pane-head">
                <button
                  type="button"
                  className="pane-title row"
                  title={`${titles[index]}. Click to edit only this pane.`}
                  aria-pressed={target === index}
                  onClick={() => setTarget(target === index ? undefined : index)}
                >
                  <Swatch color={colors[index]} shape="disc" />
                  <span className="truncate">{titles[index]}</span>
                </button>
                <Badge run={run} />
                {editable && (
                  <IconButton
                    icon={X}
                    label={`Remove pane ${index + 1}`}
                    onClick={() => removePane(index)}
                  />
                )}
              </div>
            )}
            <PaneCanvas run={run} pane={index} />
            <Status run={run} />
          </div>
        ))}
      </div>
      <PointerText />
    </div>
  );
}
