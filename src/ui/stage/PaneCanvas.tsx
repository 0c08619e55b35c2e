import { Konva } from 'konva/lib/Global';
import type { Stage as KonvaStage } from 'konva/lib/Stage';
import { memo, type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { Layer, Stage } from 'react-konva/lib/ReactKonvaCore';
import type { Run } from '../../core/run/run.ts';
import { Painting } from '../../kit/layers.tsx';
import { stages } from '../../kit/stages.ts';
import { useSlot } from '../../store/store.ts';
import { Boundary } from '../Boundary.tsx';
import { useSize } from '../useSize.ts';
import { useView } from '../useView.ts';
import { keepDrawn, OVERLAY } from './drawStage.ts';
import { Hand } from './hand.ts';
import { listenToKeys } from './keyboardCursor.ts';
import { paintOverlay } from './overlay.ts';
import { listenToPointers } from './pointers.ts';

// Layers are drawn inside the tick loop's own frame, so Konva must not draw them a second time.
Konva.autoDrawEnabled = false;

interface PaneCanvasProps {
  readonly run: Run;
  readonly pane: number;
}

/** One run's Konva stage: it draws the lab's scene, and takes the pointer and the keys. */
export const PaneCanvas = memo(function PaneCanvas({ run, pane }: PaneCanvasProps): ReactNode {
  const view = useView();
  const label = useSlot(({ params }) =>
    params.length > 1 ? `World of pane ${pane + 1}` : 'World',
  );
  const box = useRef<HTMLDivElement>(null);
  const stage = useRef<KonvaStage>(null);
  const size = useSize(box);
  const [hand] = useState(() => new Hand(view, run));
  const [focused, setFocused] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const tool = useSlot((slot) => slot.tool);
  const withTool = tool !== undefined;
  const withSelection = useSlot(({ selection }) => selection !== undefined);
  const { Scene } = view;
  const scene = useMemo(() => <Scene key={run.id} run={run} pane={pane} />, [Scene, run, pane]);

  useEffect(() => {
    const stop = new AbortController();
    if (box.current) listenToPointers(box.current, hand, stop.signal);
    if (box.current) listenToKeys(box.current, hand, stop.signal);
    return () => stop.abort();
  }, [hand]);

  useEffect(() => hand.release(true), [hand, tool]);

  useLayoutEffect(() => {
    const stop = new AbortController();
    hand.attach(run, size);
    if (stage.current) {
      stages.set(run, stage.current);
      keepDrawn(stage.current, hand, (error) => setFailure({ error }), stop.signal);
    }
    return () => {
      stop.abort();
      stages.delete(run);
    };
  }, [hand, run, size]);

  if (failure) throw failure.error;
  return (
    <div
      ref={box}
      className={withTool ? 'pane-canvas with-tool' : 'pane-canvas'}
      role="application"
      aria-label={label}
      aria-description="Arrow keys move a cursor, Enter uses the tool or inspects, and D describes the world."
      tabIndex={0}
      onKeyDown={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      {size.width > 0 && size.height > 0 && (
        <Stage ref={stage} {...size} listening={false}>
          <Boundary onFailure={(error) => setFailure({ error })}>{scene}</Boundary>
          {(withTool || withSelection || focused) && (
            <Layer name={OVERLAY} listening={false}>
              <Painting paint={(context, viewport) => paintOverlay(hand, context, viewport)} />
            </Layer>
          )}
        </Stage>
      )}
    </div>
  );
});
