import { type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { usePreferences, useTheme } from '../../../store/preferences.ts';
import { useSize } from '../../useSize.ts';
import { drawFigure, type FigureSpec } from '../figure/drawFigure.ts';
import { singleClick } from '../singleClick.ts';
import { openTrial } from '../sweep.ts';

/** The factor by which large type enlarges the page. */
const LARGE_TYPE = 1.3;

interface FigureProps {
  readonly spec: FigureSpec;
  readonly onCase: (caseIndex: number) => void;
}

/** A click opens a trial or lists a case. From the keyboard, the tables below do the same. */
export function Figure({ spec, onCase }: FigureProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const theme = useTheme();
  const zoom = usePreferences(({ largeType }) => (largeType ? LARGE_TYPE : 1));
  const width = Math.round(useSize(ref).width / zoom);
  useLayoutEffect(() => {
    if (width > 0) ref.current?.replaceChildren(drawFigure(spec, theme, width));
  }, [spec, width, theme]);

  // A redraw between press and release would swallow a click, so a mouse acts as it is pressed.
  function pick({ target }: MouseEvent): void {
    if (!(target instanceof SVGElement)) return;
    const { row, tick, case: caseIndex } = target.dataset;
    if (caseIndex) onCase(Number(caseIndex));
    if (row) openTrial(spec.results, Number(row), tick ? Number(tick) : undefined);
  }
  return (
    <div
      ref={ref}
      className="experiment-figure"
      data-testid="figure"
      onMouseDown={singleClick((event) => event.button === 0 && pick(event))}
    />
  );
}
