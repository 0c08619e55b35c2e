import { type RefObject, useEffect, useState } from 'react';

/** Milliseconds for which a hint stays. */
const HINT_LIFE = 1500;

const WHEEL_HINT = 'Hold Ctrl or ⌘ and scroll to zoom';
const TOUCH_HINT = 'Use two fingers to move the world';

/**
 * Inside another page, the wheel and a single finger scroll that page, as over an embedded map, and
 * never reach the worlds in `box`. Returns a hint to show for a moment after either was tried.
 */
export function useEmbeddedGestures(
  box: RefObject<HTMLElement | null>,
  embedded: boolean,
): string | undefined {
  const [hint, setHint] = useState<string>();
  useEffect(() => {
    const element = box.current;
    if (!element || !embedded) return undefined;
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true, passive: false };
    let timer: ReturnType<typeof setTimeout> | undefined;
    let fingers = 0;

    function show(text: string | undefined): void {
      setHint(text);
      clearTimeout(timer);
      timer = setTimeout(setHint, HINT_LIFE, undefined);
    }

    function wheel(event: WheelEvent): void {
      const zooms = event.ctrlKey || event.metaKey;
      if (!zooms) event.stopPropagation();
      show(zooms ? undefined : WHEEL_HINT);
    }

    function touch(event: TouchEvent): void {
      fingers = event.touches.length;
      if (fingers > 1 && event.cancelable) event.preventDefault();
      if (event.type === 'touchmove') show(fingers > 1 ? undefined : TOUCH_HINT);
    }

    function move(event: PointerEvent): void {
      if (event.pointerType === 'touch' && fingers < 2) event.stopPropagation();
    }

    element.addEventListener('wheel', wheel, options);
    element.addEventListener('touchstart', touch, options);
    element.addEventListener('touchmove', touch, options);
    element.addEventListener('pointermove', move, options);
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [box, embedded]);
  return hint;
}
