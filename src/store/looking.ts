import { clamp } from '../core/text/numbers.ts';
import { isFree } from './locks.ts';
import { notifyRefusal } from './notices.ts';
import { activeSlot, type Camera, type LabSlot, updateSlot } from './store.ts';

export const FIT: Camera = { x: 0.5, y: 0.5, zoom: 1 };

export const MIN_ZOOM = 0.5;
export const MAX_ZOOM = 200;

/** The middle of the view stays inside the world, so that the world cannot be lost from sight. */
export function setCamera({ x, y, zoom }: Camera): void {
  updateSlot({
    camera: { x: clamp(x, 0, 1), y: clamp(y, 0, 1), zoom: clamp(zoom, MIN_ZOOM, MAX_ZOOM) },
  });
}

export function setTarget(target: number | undefined): void {
  updateSlot({ target });
}

export function setTool(tool: string | undefined): void {
  if (tool === undefined || isFree('tools')) updateSlot({ tool });
  else notifyRefusal('This step of the lesson locks the tools.');
}

export function select(selection: LabSlot['selection']): void {
  updateSlot({ selection });
}

export function setOption(id: string, value: string | number | boolean): void {
  updateSlot({ options: { ...activeSlot().options, [id]: value } });
}
