import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
} from 'react';
import { create } from 'zustand';
import { clamp } from '../../core/text/numbers.ts';

/** The editor's width, in per cent of the workspace. */
const WIDTH = { min: 20, max: 60, step: 2 };
const KEY_STEPS: Readonly<Record<string, number | undefined>> = {
  ArrowLeft: -WIDTH.step,
  ArrowRight: WIDTH.step,
  Home: -Infinity,
  End: Infinity,
};

const useWidth = create(() => 36);

function resize(width: number): void {
  useWidth.setState(clamp(width, WIDTH.min, WIDTH.max));
}

/** The edge between the editor and the world. It sets a column of the workspace's grid. */
export function Divider(): ReactNode {
  const width = useWidth();
  const edge = useRef<HTMLDivElement>(null);
  const workspace = (): HTMLElement | null | undefined => edge.current?.closest('.workspace');
  useLayoutEffect(() => workspace()?.style.setProperty('--code-width', `${width}%`), [width]);

  function drag({ currentTarget, pointerId, clientX }: PointerEvent): void {
    const box = workspace()?.getBoundingClientRect();
    if (box && currentTarget.hasPointerCapture(pointerId))
      resize((100 * (clientX - box.left)) / box.width);
  }
  function nudge(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    resize(width + step);
  }
  return (
    <div
      ref={edge}
      className="code-divider"
      role="separator"
      tabIndex={0}
      aria-label="Width of the code"
      aria-orientation="vertical"
      aria-valuemin={WIDTH.min}
      aria-valuemax={WIDTH.max}
      aria-valuenow={Math.round(width)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={nudge}
    />
  );
}
