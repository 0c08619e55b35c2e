import type { Layer } from 'konva/lib/Layer';
import type { Stage } from 'konva/lib/Stage';
import { isPlaytesting } from '../../kit/panes.ts';
import { onFrame, useFrames } from '../../store/frames.ts';
import { activeSlot } from '../../store/store.ts';
import type { Hand } from './hand.ts';

export const OVERLAY = 'overlay';

/**
 * Redraws a pane's layers in each frame in which they are stale, until `signal` aborts. A scene's
 * failure goes to `fail`, so that it stops neither the loop nor the other labs.
 */
export function keepDrawn(
  stage: Stage,
  hand: Hand,
  fail: (error: unknown) => void,
  signal: AbortSignal,
): void {
  let drawnCamera = '';
  let drawnRevision = -1;

  function draw(): void {
    const { scaleX, scaleY, offsetX: x, offsetY: y } = hand.projection;
    const { repaints } = useFrames.getState();
    const covered = isPlaytesting(activeSlot());
    const camera = [scaleX, scaleY, x, y, devicePixelRatio, repaints, covered].join();
    const moved = camera !== drawnCamera;
    const stepped = hand.run.revision !== drawnRevision;
    [drawnCamera, drawnRevision] = [camera, hand.run.revision];
    if (moved) stage.setAttrs({ scaleX, scaleY, x, y });
    if (covered) return;
    for (const layer of stage.getLayers()) {
      const canvas = layer.getCanvas();
      if (canvas.getPixelRatio() !== devicePixelRatio) canvas.setPixelRatio(devicePixelRatio);
      if (moved || stepped || layer.name() === OVERLAY) layer.drawScene();
    }
  }

  function frame(): void {
    try {
      hand.hold();
      draw();
    } catch (error) {
      fail(error);
    }
  }

  function watchPixelRatio(): void {
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener('change', watchPixelRatio, { signal, once: true });
    frame();
  }

  /** After a crash of the graphics process, a canvas comes back blank and without Konva's scale. */
  function restore(): void {
    for (const layer of stage.getLayers()) layer.getCanvas().setPixelRatio(devicePixelRatio);
    drawnCamera = '';
    frame();
  }

  watchPixelRatio();
  stage.container().addEventListener('contextrestored', restore, { signal, capture: true });
  hand.onChange = () => stage.findOne<Layer>(`.${OVERLAY}`)?.batchDraw();
  signal.addEventListener('abort', onFrame(frame));
}
