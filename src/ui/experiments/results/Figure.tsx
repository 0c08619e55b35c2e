import { type ReactNode, useCallback } from 'react';
import { drawFigure, type FigureSpec } from '../figure/drawFigure.ts';
import { openTrial } from '../sweep.ts';
import { type Draw, FigureBox } from './FigureBox.tsx';

interface FigureProps {
  readonly spec: FigureSpec;
  readonly onCase: (caseIndex: number) => void;
}

/** A click opens a trial or lists a case. From the keyboard, the tables below do the same. */
export function Figure({ spec, onCase }: FigureProps): ReactNode {
  const draw = useCallback<Draw>((theme, width) => drawFigure(spec, theme, width), [spec]);
  function pick({ row, tick, case: caseIndex }: DOMStringMap): void {
    if (caseIndex) onCase(Number(caseIndex));
    if (row) openTrial(spec.results, Number(row), tick ? Number(tick) : undefined);
  }
  return <FigureBox draw={draw} onPick={pick} />;
}
