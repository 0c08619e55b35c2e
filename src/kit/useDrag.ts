import { type ComponentProps, type PointerEvent, useEffect, useEffectEvent, useRef } from 'react';

/** Pixels that a finger travels before its direction counts. */
const TOUCH_SLOP = 8;

/** A finger or a pen on a slider, which may be there to scroll the page. */
interface Touch {
  readonly x: number;
  readonly y: number;
  intent: 'unknown' | 'slide' | 'scroll';
  /** Where the browser has moved the slider while the intent was unknown. */
  value?: number;
}

interface Drag extends ComponentProps<'input'> {
  /** Takes each value that the browser gives the slider. */
  readonly move: (value: number) => void;
}

/**
 * Turns a range input's events into moves and a release. Browsers move a slider as soon as a finger
 * lands on it; we wait until the finger slides or lifts, in case it is only scrolling the page.
 */
export function useDrag(
  onMove: (value: number, gesture: object) => void,
  onRelease: () => void,
): Drag {
  const input = useRef<HTMLInputElement>(null);
  const gesture = useRef({});
  const touch = useRef<Touch>(undefined);

  function move(value: number): void {
    if (touch.current && touch.current.intent !== 'slide') touch.current.value = value;
    else onMove(value, gesture.current);
  }
  function release(): void {
    gesture.current = {};
    onRelease();
  }
  function settle(intent: Touch['intent']): void {
    if (touch.current?.intent !== 'unknown') return;
    touch.current.intent = intent;
    if (touch.current.value !== undefined) move(touch.current.value);
  }
  function onPointerDown({ pointerType, clientX: x, clientY: y }: PointerEvent): void {
    const canScroll = pointerType === 'touch' || pointerType === 'pen';
    touch.current = canScroll ? { x, y, intent: 'unknown' } : undefined;
  }
  function onPointerMove({ clientX, clientY }: PointerEvent): void {
    if (!touch.current) return;
    const across = Math.abs(clientX - touch.current.x);
    const down = Math.abs(clientY - touch.current.y);
    if (Math.max(across, down) > TOUCH_SLOP) settle(across > down ? 'slide' : 'scroll');
  }
  // A drag that ends where it began has no change event, so lifting the pointer also releases.
  function end(intent: Touch['intent']): void {
    settle(intent);
    release();
  }
  // Touch events go on after a scroll has cancelled the pointer, and can still move the slider.
  function forgetTouch(): void {
    touch.current = undefined;
  }

  const onNativeChange = useEffectEvent(release);
  useEffect(() => {
    // React's onChange is the input event; the change event is the one that ends a key press.
    const element = input.current;
    const listener = (): void => onNativeChange();
    element?.addEventListener('change', listener);
    return () => element?.removeEventListener('change', listener);
  }, []);

  return {
    ref: input,
    move,
    onPointerDown,
    onPointerMove,
    onPointerUp: () => end('slide'),
    onPointerCancel: () => end('scroll'),
    onTouchEnd: forgetTouch,
    onTouchCancel: forgetTouch,
    onKeyDown: forgetTouch,
  };
}
