import { clamp } from '../../core/numbers.ts';
import type { LabView } from '../../kit/labView.ts';
import { FIT, MAX_ZOOM, MIN_ZOOM, select, setCamera } from '../../store/looking.ts';
import { activeSlot, type Camera, type LabSlot } from '../../store/store.ts';

/** The factor of one press of a zoom button. */
export const ZOOM_STEP = 1.5;
/** Following an agent zooms in at least this far, or the camera would have nowhere to go. */
const FOLLOW_ZOOM = 3;

/** The slot's camera, centred on the agent that it follows, if any. */
export function currentCamera(view: LabView, { camera, selection, session }: LabSlot): Camera {
  const world = selection?.follow ? session.runs[selection.pane]?.world : undefined;
  const point = world && selection?.subject.locate(world);
  if (!world || !point) return camera;
  const { width, height } = view.extent(world);
  return { x: point.x / width, y: point.y / height, zoom: camera.zoom };
}

export function setFollowing(view: LabView, follow: boolean): void {
  const slot = activeSlot();
  if (!slot.selection || slot.selection.follow === follow) return;
  const camera = currentCamera(view, slot);
  setCamera(follow ? { ...camera, zoom: Math.max(camera.zoom, FOLLOW_ZOOM) } : camera);
  select({ ...slot.selection, follow });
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
  const { selection } = activeSlot();
  if (selection) select({ ...selection, follow: false });
  setCamera(FIT);
}
