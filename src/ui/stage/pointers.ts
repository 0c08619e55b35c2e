import { clamp } from '../../core/text/numbers.ts';
import { distance } from '../../kit/picking.ts';
import type { Point } from '../../store/store.ts';
import type { Hand } from './hand.ts';

/** CSS pixels that a press may wander and still be a click. */
const CLICK_SLOP = 5;
/** Milliseconds for which a finger waits for a second one, before it counts as using the tool. */
const PINCH_WAIT = 90;
/** Pixels of wheel travel that double the zoom. A trackpad's pinch sends far smaller amounts. */
const WHEEL_DOUBLING = 350;
const PINCH_DOUBLING = 70;
/** A pinch arrives as a wheel event with Ctrl held. One of this many pixels or more is a real wheel. */
const LEAST_NOTCH = 50;

/** Passes the mouse, pen and fingers on to `hand`, until `signal` aborts. */
export function listenToPointers(element: HTMLElement, hand: Hand, signal: AbortSignal): void {
  const pressed = new Map<number, Point>();
  let mode: 'idle' | 'waiting' | 'tool' | 'click' | 'camera' = 'idle';
  let start: Point = { x: 0, y: 0 };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function positionOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function begin(): void {
    if (mode === 'waiting') mode = hand.press(start) ? 'tool' : 'click';
  }

  function down(event: PointerEvent): void {
    element.setPointerCapture(event.pointerId);
    start = positionOf(event);
    pressed.set(event.pointerId, start);
    hand.release(true);
    hand.moveTo(start);
    mode = pressed.size > 1 || event.button !== 0 ? 'camera' : 'waiting';
    if (event.pointerType === 'touch') timer = setTimeout(begin, PINCH_WAIT);
    else begin();
  }

  function move(event: PointerEvent): void {
    const [before, now] = [pressed.get(event.pointerId), positionOf(event)];
    if (mode === 'waiting') return;
    if (mode === 'click' && distance(start, now) > CLICK_SLOP) mode = 'camera';
    if (before && mode === 'camera') {
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      pressed.set(event.pointerId, now);
      hand.pan((now.x - before.x) / pressed.size, (now.y - before.y) / pressed.size);
      if (other) {
        const middle = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
        hand.zoom(distance(now, other) / Math.max(1, distance(before, other)), middle);
      }
    }
    hand.moveTo(now);
  }

  function up(event: PointerEvent): void {
    if (!pressed.delete(event.pointerId)) return;
    const cancelled = event.type === 'pointercancel';
    clearTimeout(timer);
    if (!cancelled) begin();
    if (mode === 'click' && !cancelled) hand.inspect(start);
    hand.release(cancelled);
    if (pressed.size === 0) mode = 'idle';
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pinched = event.ctrlKey && Math.abs(event.deltaY) < LEAST_NOTCH;
    const doubling = pinched ? PINCH_DOUBLING : WHEEL_DOUBLING;
    hand.zoom(2 ** clamp(-event.deltaY / doubling, -1, 1), positionOf(event));
  }

  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', up, { signal });
  element.addEventListener('pointercancel', up, { signal });
  element.addEventListener('pointerleave', () => hand.moveTo(undefined), { signal });
  // A menu would swallow the release of the right button, and leave the world stuck to the mouse.
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  signal.addEventListener('abort', () => clearTimeout(timer));
}
