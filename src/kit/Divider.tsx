import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
} from 'react';
import { clamp } from '../core/text/numbers.ts';
import { prefer, usePreferences } from '../store/preferences.ts';

/** The parts that can be resized. Sizes are in per cent of the workspace, or of the window's height. */
const PARTS = {
  codeWidth: { label: 'Width of the code', variable: '--code-width', min: 20, max: 60 },
  chartHeight: { label: 'Height of the chart', variable: '--chart-height', min: 14, max: 60 },
};

const STEP = 2;
const KEY_STEPS: Readonly<Record<string, number | undefined>> = {
  ArrowLeft: -STEP,
  ArrowDown: -STEP,
  ArrowRight: STEP,
  ArrowUp: STEP,
  Home: -Infinity,
  End: Infinity,
};

/** An edge that the user drags. It sets a column or a row of the workspace's grid. */
export function Divider({ of }: { readonly of: keyof typeof PARTS }): ReactNode {
  const { label, variable, min, max } = PARTS[of];
  const isWidth = of === 'codeWidth';
  const size = usePreferences((preferences) => preferences[of]);
  const edge = useRef<HTMLDivElement>(null);
  /** The size minus the pointer's position when the drag began, in per cent. */
  const grip = useRef(0);
  const workspace = (): HTMLElement | null | undefined => edge.current?.closest('.workspace');
  useLayoutEffect(
    () => workspace()?.style.setProperty(variable, `${size}${isWidth ? '%' : 'dvh'}`),
    [variable, size, isWidth],
  );

  const resize = (to: number): void => prefer({ [of]: clamp(to, min, max) });
  const placeOf = ({ clientX, clientY }: PointerEvent): number =>
    100 * (isWidth ? clientX / (workspace()?.clientWidth ?? 1) : -clientY / innerHeight);

  function press(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = size - placeOf(event);
  }
  function drag(event: PointerEvent): void {
    if (event.currentTarget.hasPointerCapture(event.pointerId))
      resize(grip.current + placeOf(event));
  }
  function nudge(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    resize(size + step);
  }
  return (
    <div
      ref={edge}
      className="divider"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isWidth ? 'vertical' : 'horizontal'}
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={Math.round(size)}
      onPointerDown={press}
      onPointerMove={drag}
      onKeyDown={nudge}
    />
  );
}
