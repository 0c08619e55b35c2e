import type { MouseEvent } from 'react';

/**
 * A handler that ignores the second click of a double click. By then the first has put something
 * else under the pointer, such as Cancel in place of Run, or the next case in place of a removed one.
 */
export function singleClick(act: (event: MouseEvent) => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) act(event);
  };
}
