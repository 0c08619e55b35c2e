import type { LiveRun } from '../../../../kit/labView.ts';
import { onFrame } from '../../../../store/frames.ts';
import type { Point } from '../../../../store/store.ts';
import type { SwarmWorld } from '../../model/world.ts';
import { followRun, halt, isSteerDue, steer, useAttempt } from './attempt.ts';
import { fieldPainter } from './fieldPainter.ts';
import { gamepadPush, listenToGamepads } from './gamepad.ts';
import { listenToKeys } from './keyboard.ts';
import { PointerSteering } from './pointer.ts';

const AT_REST: Point = { x: 0, y: 0 };

/** Nobody can steer from another window, or from behind a dialog. */
function pauseWhenAway(signal: AbortSignal): void {
  addEventListener('blur', halt, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && halt(), { signal });
  const isInDialog = ({ target }: Event): boolean =>
    target instanceof Element && target.closest('dialog') !== null;
  addEventListener('focusin', (event) => isInDialog(event) && halt(), { signal });
}

/**
 * Draws the game and takes its input, until `signal` aborts. `shown` gives the run on show. A key
 * is recorded as it goes down, so the very next step obeys it.
 */
export function runField(
  canvas: HTMLCanvasElement,
  shown: () => LiveRun<SwarmWorld> | undefined,
  signal: AbortSignal,
): void {
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser could not make a canvas');
  const painters = new WeakMap<LiveRun, ReturnType<typeof fieldPainter>>();
  let player = AT_REST;

  const readInput = (): void =>
    steer(keysPush() ?? pointer.push(player) ?? gamepadPush() ?? AT_REST);
  const keysPush = listenToKeys(readInput, signal);
  const pointer = new PointerSteering(canvas, readInput, signal);

  const draw = (): void => {
    const run = shown();
    if (!run) return;
    const paint = painters.get(run) ?? fieldPainter(run, pen);
    painters.set(run, paint);
    player = paint(useAttempt.getState().steering ? pointer.stick : undefined) ?? player;
    // The card and the countdown keep to the other half of the field.
    const down = (player.y * devicePixelRatio) / canvas.height;
    canvas.classList.toggle('player-high', down < 0.45);
    canvas.classList.toggle('player-low', down > 0.55);
  };
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    canvas.width = Math.round(contentRect.width * devicePixelRatio);
    canvas.height = Math.round(contentRect.height * devicePixelRatio);
    draw();
  });
  resizes.observe(canvas);
  canvas.addEventListener('contextrestored', draw, { signal });

  const stopFrames = onFrame(() => {
    followRun();
    draw();
    if (isSteerDue()) readInput();
  });
  // Input that is held through the countdown counts from the first step.
  const stopStarts = useAttempt.subscribe(({ steering }) => steering && readInput());
  listenToGamepads(signal);
  pauseWhenAway(signal);
  signal.addEventListener('abort', () => {
    resizes.disconnect();
    stopFrames();
    stopStarts();
  });
}
