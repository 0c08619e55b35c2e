import { isFree } from '../../../../store/locks.ts';
import { usePreferences } from '../../../../store/preferences.ts';
import { freshSeed } from '../../../../store/revisions.ts';
import type { Point } from '../../../../store/store.ts';
import { retry, rewindToSting, useAttempt } from './attempt.ts';
import { doNext } from './phase.ts';

/** By the key's place on the keyboard, so that W, A, S and D lie together in every layout. */
const DIRECTIONS: Readonly<Record<string, Point | undefined>> = {
  ArrowUp: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  KeyW: { x: 0, y: 1 },
  KeyA: { x: -1, y: 0 },
  KeyS: { x: 0, y: -1 },
  KeyD: { x: 1, y: 0 },
};

/** By the letter. They take the place of the page's shortcuts, and are switched off with them. */
const ACTIONS: Readonly<Record<string, (() => void) | undefined>> = {
  ' ': doNext,
  k: doNext,
  r: () => retry(),
  n: () => isFree('seed') && retry(freshSeed()),
  b: rewindToSting,
};

function isWithin({ target }: KeyboardEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Takes the game's keys before the page does. Returns the function that reads their push, with y up. */
export function listenToKeys(onChange: () => void, signal: AbortSignal): () => Point | undefined {
  const held = new Map<string, Point>();

  function press(event: KeyboardEvent): void {
    const { code, key, ctrlKey, metaKey, altKey, repeat } = event;
    const isTyping = isWithin(event, 'dialog, textarea, [data-typing], input[type="text"]');
    if (ctrlKey || metaKey || altKey || isTyping) return;
    const { steering, count } = useAttempt.getState();
    // During play the keys steer even if a slider was the last thing touched.
    const isLive = steering || count > 0;
    const [direction, action] = [DIRECTIONS[code], ACTIONS[key.toLowerCase()]];
    if (!isLive && isWithin(event, 'select')) return;
    if (direction) {
      if (!isLive && code.startsWith('Arrow') && isWithin(event, 'input, [role="slider"]')) return;
      held.set(code, direction);
      onChange();
    } else if (action && usePreferences.getState().shortcuts) {
      if (key === ' ' && isWithin(event, 'button, summary, input:not([type="range"])')) return;
      if (!repeat) action();
    } else return;
    event.preventDefault();
  }

  function release({ code }: KeyboardEvent): void {
    if (held.delete(code)) onChange();
  }

  addEventListener('keydown', press, { signal, capture: true });
  addEventListener('keyup', release, { signal, capture: true });
  // A key that is let go in another window sends nothing here.
  addEventListener('blur', () => held.clear(), { signal });
  return () => {
    if (held.size === 0) return undefined;
    const along = (axis: keyof Point): number =>
      Math.sign([...held.values()].reduce((sum, direction) => sum + direction[axis], 0));
    return { x: along('x'), y: along('y') };
  };
}
