import { strokeLayers } from '../../kit/shapes.ts';
import { type Pen, toScreen, type Viewport } from '../../kit/viewport.ts';
import { activeSlot, type Point } from '../../store/store.ts';
import { toolInHand } from './brush.ts';
import type { Hand } from './hand.ts';

/** In CSS pixels. */
const HANDLE_RADIUS = 5;
const SELECTION_RADIUS = 13;
const CURSOR_ARM = 11;
/** Past this many, handles would hide the world. */
const MOST_HANDLES = 2000;

function addEllipse(context: Pen, { x, y }: Point, rx: number, ry = rx): void {
  context.moveTo(x + rx, y);
  context.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
}

/** What lies over the world: a stroke's preview, handles, the selection, the brush and the cursor. */
export function paintOverlay(hand: Hand, context: Pen, viewport: Viewport): void {
  const slot = activeSlot();
  const { run, position, projection, radius } = hand;
  context.save();
  hand.stroke?.preview?.(context, viewport);
  context.restore();

  context.setTransform(viewport.pixelRatio, 0, 0, viewport.pixelRatio, 0, 0);
  context.beginPath();
  const handles = toolInHand(hand.view, slot)?.handles?.(run.world, hand.params) ?? [];
  for (const handle of handles.slice(0, MOST_HANDLES)) {
    addEllipse(context, toScreen(projection, handle), HANDLE_RADIUS);
  }
  const { selection, session } = slot;
  const selected =
    session.runs[selection?.pane ?? -1] === run && selection?.subject.locate(run.world);
  if (selected) addEllipse(context, toScreen(projection, selected), SELECTION_RADIUS);
  if (position && radius > 0) {
    addEllipse(context, position, radius * projection.scaleX, radius * Math.abs(projection.scaleY));
  }
  if (position && hand.byKeyboard) {
    context.moveTo(position.x - CURSOR_ARM, position.y);
    context.lineTo(position.x + CURSOR_ARM, position.y);
    context.moveTo(position.x, position.y - CURSOR_ARM);
    context.lineTo(position.x, position.y + CURSOR_ARM);
  }
  strokeLayers(context, [3.5, '#11151ccc'], [1.5, '#ffffff']);
}
