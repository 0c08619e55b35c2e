import { clamp } from '../../core/text/numbers.ts';
import type { LabView } from '../../kit/labView.ts';
import { FIT, MAX_ZOOM, MIN_ZOOM, select, setCamera } from '../../store/looking.ts';
import {
  activeSlot,
  type Camera,
  type LabSlot,
  type Subject,
  useStore,
} from '../../store/store.ts';

/** Following an agent zooms in at least this far, or the camera would have nowhere to go. */
const FOLLOW_ZOOM = 3;

/** Where each followed agent last was, so that the camera stays there when the agent is gone. */
const lastFollowed = new WeakMap<Subject, Camera>();

/** The slot's camera centred on the agent that it follows, if that is in the world. */
export function followedCamera(view: LabView, slot: LabSlot): Camera | undefined {
  const { camera, selection, session } = slot;
  const world = selection?.follow ? session.runs[selection.pane]?.world : undefined;
  const point = world && selection?.subject.locate(world);
  if (!world || !point) return undefined;
  const { width, height } = view.extent(world);
  return { x: point.x / width, y: point.y / height, zoom: camera.zoom };
}

/** The camera that the panes are drawn with. */
export function shownCamera(view: LabView, slot: LabSlot): Camera {
  const { camera, selection } = slot;
  if (!selection?.follow) return camera;
  const followed = followedCamera(view, slot) ?? lastFollowed.get(selection.subject) ?? camera;
  lastFollowed.set(selection.subject, followed);
  return { ...followed, zoom: camera.zoom };
}

/** Leaves the camera where it is whenever following ends. Returns the function that unsubscribes. */
export function keepCameraAfterFollowing(): () => void {
  return useStore.subscribe(({ labs, active }, before) => {
    const [now, was] = [labs[active], before.labs[active]];
    if (!now || !was?.selection?.follow || now.selection?.follow) return;
    const last = lastFollowed.get(was.selection.subject);
    // Fit, or an opened file, has set a camera of its own.
    if (last && now.camera === was.camera) setCamera({ ...last, zoom: now.camera.zoom });
  });
}

export function setFollowing(follow: boolean): void {
  const { selection, camera } = activeSlot();
  if (!selection || selection.follow === follow) return;
  if (follow) setCamera({ ...camera, zoom: Math.max(camera.zoom, FOLLOW_ZOOM) });
  select({ ...selection, follow });
}

/** `about` is the point that stays put, as fractions of the world; by default the middle. */
export function zoomCamera(factor: number, about?: { x: number; y: number }): void {
  const { camera } = activeSlot();
  const { x, y } = about ?? camera;
  const zoom = clamp(camera.zoom * factor, MIN_ZOOM, MAX_ZOOM);
  const shrink = camera.zoom / zoom;
  setCamera({ x: x + (camera.x - x) * shrink, y: y + (camera.y - y) * shrink, zoom });
}

export function fitCamera(): void {
  setFollowing(false);
  setCamera(FIT);
}
