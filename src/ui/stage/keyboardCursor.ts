import { clamp } from '../../core/text/numbers.ts';
import { ARROWS } from '../../kit/arrows.ts';
import type { Point } from '../../store/store.ts';
import type { Hand } from './hand.ts';

/** CSS pixels for one press of an arrow. */
const STRIDE = 16;
const FINE_STRIDE = 2;

/** Gives the keyboard a cursor that can do all that a pointer can, until `signal` aborts. */
export function listenToKeys(element: HTMLElement, hand: Hand, signal: AbortSignal): void {
  let dragging: 'tool' | 'camera' | undefined;

  function cursor(): Point {
    const position = hand.position ?? { x: hand.size.width / 2, y: hand.size.height / 2 };
    if (!hand.byKeyboard) hand.moveTo(position, true);
    return position;
  }

  function moveCursor(dx: number, dy: number): void {
    const from = cursor();
    const x = clamp(from.x + dx, STRIDE, hand.size.width - STRIDE);
    const y = clamp(from.y + dy, STRIDE, hand.size.height - STRIDE);
    if (x !== from.x + dx || y !== from.y + dy) hand.pan(x - from.x - dx, y - from.y - dy);
    hand.moveTo({ x, y }, true);
  }

  function endDrag(): void {
    if (dragging) hand.release();
    dragging = undefined;
  }

  function keyDown(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (direction) {
      const stride = event.altKey ? FINE_STRIDE : STRIDE;
      if (event.shiftKey) dragging ??= hand.press(cursor()) ? 'tool' : 'camera';
      if (dragging === 'camera') hand.pan(-direction.x * stride, -direction.y * stride);
      else moveCursor(direction.x * stride, direction.y * stride);
    } else if (event.key === 'Enter' && !dragging) {
      if (hand.press(cursor())) hand.release();
      else hand.inspect(cursor());
    } else {
      return;
    }
    event.preventDefault();
  }

  function blur(): void {
    endDrag();
    if (hand.byKeyboard) hand.moveTo(undefined);
  }

  element.addEventListener('keydown', keyDown, { signal });
  element.addEventListener('keyup', ({ key }) => key === 'Shift' && endDrag(), { signal });
  element.addEventListener('blur', blur, { signal });
}
