import { type DOMAttributes, type MouseEvent, useRef } from 'react';

/**
 * A handler that ignores the second click of a double click. By then the first has put something
 * else under the pointer, such as Cancel in place of Run, or the next case in place of a removed one.
 */
export function singleClick(act: (event: MouseEvent) => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) act(event);
  };
}

/** For a screen that a click opens: ignores the second half of the double click that opened it. */
export function useFreshClicks(): DOMAttributes<HTMLElement> {
  const clickedHere = useRef(false);
  function guard(event: MouseEvent): void {
    clickedHere.current ||= event.detail === 1;
    if (clickedHere.current || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }
  return { onMouseDownCapture: guard, onClickCapture: guard };
}
