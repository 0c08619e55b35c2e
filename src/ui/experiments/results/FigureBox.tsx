import { type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Theme, usePreferences, useTheme } from '../../../store/preferences.ts';
import { useSize } from '../../useSize.ts';
import { singleClick } from '../singleClick.ts';

/** The factor by which large type enlarges the page. */
const LARGE_TYPE = 1.3;

/** With a `pageWidth`, draws a figure for the page. Without, one that stands alone in a file. */
export type Draw = (theme: Theme, pageWidth?: number) => SVGSVGElement;

interface FigureBoxProps {
  /** The figure is drawn again whenever this is another function. */
  readonly draw: Draw;
  /** Takes the `data-` attributes of the mark that is pressed. */
  readonly onPick: (tags: DOMStringMap) => void;
}

export function FigureBox({ draw, onPick }: FigureBoxProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const theme = useTheme();
  const zoom = usePreferences(({ largeType }) => (largeType ? LARGE_TYPE : 1));
  const width = Math.round(useSize(ref).width / zoom);
  useLayoutEffect(() => {
    if (width > 0) ref.current?.replaceChildren(draw(theme, width));
  }, [draw, width, theme]);

  // A redraw between press and release would swallow a click, so a mouse acts as it is pressed.
  function pick({ target, button }: MouseEvent): void {
    if (button === 0 && target instanceof SVGElement) onPick(target.dataset);
  }
  return (
    <div
      ref={ref}
      className="experiment-figure"
      data-testid="figure"
      onMouseDown={singleClick(pick)}
    />
  );
}
