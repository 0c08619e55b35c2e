import type { Point } from '../../../../store/store.ts';
import { retry, rewindToSting } from './attempt.ts';
import { doNext } from './phase.ts';

/** A stick at rest can report this much of a full push. */
const DEAD_ZONE = 0.2;

/** Buttons go by their numbers in the standard layout. */
const PAD = { up: 12, down: 13, left: 14, right: 15 };
const ACTIONS = new Map([
  [0, doNext], // A
  [9, doNext], // Start
  [2, rewindToSting], // X
  [3, () => retry()], // Y
]);

function gamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may be denied gamepads, and some browsers give none to a page without HTTPS.
    return [];
  }
}

/** The push of the first gamepad whose left stick or direction pad is in use, with y up. */
export function gamepadPush(): Point | undefined {
  return gamepads()
    .map(({ axes: [across = 0, down = 0], buttons }) => {
      const held = (button: number): number => Number(buttons.at(button)?.pressed ?? false);
      const [x, y] = [held(PAD.right) - held(PAD.left), held(PAD.up) - held(PAD.down)];
      return x !== 0 || y !== 0 ? { x, y } : { x: across, y: -down };
    })
    .find(({ x, y }) => Math.hypot(x, y) > DEAD_ZONE);
}

/** Buttons send no events, so they are read in each frame for as long as there is a gamepad. */
export function listenToGamepads(signal: AbortSignal): void {
  let before = new Set<number>();
  let request = 0;
  function poll(): void {
    cancelAnimationFrame(request);
    const pads = gamepads();
    if (signal.aborted || pads.length === 0) return;
    request = requestAnimationFrame(poll);
    const isHeld = (button: number): boolean =>
      pads.some(({ buttons }) => buttons.at(button)?.pressed);
    const held = new Set([...ACTIONS.keys()].filter(isHeld));
    const fresh = [...held].filter((button) => !before.has(button));
    before = held;
    if (document.querySelector('dialog[open]')) return;
    for (const button of fresh) ACTIONS.get(button)?.();
  }
  addEventListener('gamepadconnected', poll, { signal });
  poll();
}
