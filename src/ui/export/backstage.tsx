import type { Stage as KonvaStage } from 'konva/lib/Stage';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Stage } from 'react-konva/lib/ReactKonvaCore';
import type { Session } from '../../core/run/session.ts';
import { breathe, RecentSteps } from '../../kit/recent.ts';
import { project } from '../../kit/viewport.ts';
import type { Camera, LabSlot } from '../../store/store.ts';
import { syncedWithSession } from '../../store/transport.ts';
import { Boundary } from '../Boundary.tsx';
import { followedCamera, shownCamera } from '../stage/camera.ts';
import type { Size } from '../useSize.ts';
import { paintPicture, type Picture } from './picture.ts';

/** Milliseconds of stepping between chances for the page to answer. */
const SLICE = 12;

/** A copy of a lab's runs, with stages that are not on the page. The lab itself is only read. */
export class Backstage {
  readonly session: Session;
  private readonly slot: LabSlot;
  private readonly picture: Picture;
  /** The panes' sizes at the start, in case the window is resized. */
  private readonly sizes: readonly Size[];
  private readonly root = createRoot(document.createElement('div'));
  private readonly stages: KonvaStage[] = [];
  private camera: Camera;
  private failure: { error: unknown } | undefined;

  constructor(slot: LabSlot, picture: Picture) {
    this.session = slot.session.copy();
    this.slot = slot;
    this.picture = picture;
    this.sizes = picture.panels.map(({ stage }) => stage.size());
    this.camera = shownCamera(picture.view, slot);
  }

  /** Brings the copy to a step, or to its end, ready to be painted. Later calls only go forward. */
  async goTo(tick: number, signal: AbortSignal): Promise<void> {
    const { session } = this;
    // Once the scenes are watching, a jump would leave a gap in their trails.
    const move = this.stages.length > 0 ? 'advance' : 'seek';
    for (let arrived = false; !arrived; await breathe()) {
      signal.throwIfAborted();
      arrived = session[move](tick, performance.now() + SLICE);
    }
    signal.throwIfAborted();
    this.camera = followedCamera(this.picture.view, this.copiedSlot) ?? this.camera;
    this.render();
    for (const watcher of session.runs.flatMap(({ watchers }) => [...watchers])) {
      if (watcher instanceof RecentSteps) await watcher.catchUp(signal);
    }
    signal.throwIfAborted();
  }

  paint(canvas: HTMLCanvasElement, pixelRatio: number): void {
    const { picture, stages } = this;
    const panels = picture.panels.map((panel, pane) => ({ ...panel, stage: stages[pane] }));
    // They are hidden between frames, or Konva would waste time painting their own canvases.
    for (const stage of stages) stage.show();
    paintPicture(canvas, { ...picture, panels }, this.copiedSlot, pixelRatio);
    for (const stage of stages) stage.hide();
  }

  close(): void {
    this.root.unmount();
  }

  private get copiedSlot(): LabSlot {
    return syncedWithSession({ ...this.slot, session: this.session, seek: undefined });
  }

  /** Called for each frame, since parts of a scene follow the parameters, which an edit may have changed. */
  private render(): void {
    const { session, camera, sizes, stages } = this;
    const { view } = this.picture;
    const panes = session.runs.map((run, pane) => {
      const extent = view.extent(run.world);
      const { scaleX, scaleY, offsetX: x, offsetY: y } = project(extent, camera, sizes[pane]);
      return (
        <Stage
          key={run.id}
          ref={(stage) => {
            if (stage) stages[pane] = stage;
          }}
          {...{ ...sizes[pane], scaleX, scaleY, x, y }}
          listening={false}
          visible={false}
        >
          <Boundary onFailure={(error) => (this.failure = { error })}>
            <view.Scene run={run} pane={pane} />
          </Boundary>
        </Stage>
      );
    });
    flushSync(() => this.root.render(panes));
    if (this.failure) throw this.failure.error;
  }
}
