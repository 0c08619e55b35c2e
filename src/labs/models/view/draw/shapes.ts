import { cssColor } from '../../../../kit/pixels.ts';
import type { Pen, Viewport } from '../../../../kit/viewport.ts';
import { colorOf, drawnSize, type Frame, OUTLINE, outlineOf, shapeOf } from './frame.ts';
import { GLYPHS, traceGlyph } from './glyphs.ts';

/** Draws these sightings, which are in rising order, as crisp vector shapes. */
export function paintShapes(
  context: Pen,
  { scale }: Viewport,
  { kinds, sightings, sizes, outlinedFrom }: Frame,
  chosen: Iterable<number>,
): void {
  // The fill covers the inner half of the stroke.
  context.lineWidth = (2 * OUTLINE.width) / scale;
  context.lineJoin = 'round';
  let [layer, lastColor] = [0, NaN];
  for (const at of chosen) {
    while (at >= sightings.starts[layer + 1]) layer++;
    const [kind, handle] = [kinds[layer], sightings.agents[at]];
    const [color, size] = [colorOf(kind, handle), drawnSize(kind, handle, sizes)];
    if (color !== lastColor) {
      context.fillStyle = cssColor(color);
      context.strokeStyle = cssColor(outlineOf(color), OUTLINE.opacity);
      lastColor = color;
    }
    const glyph = GLYPHS[shapeOf(kind, handle)];
    context.beginPath();
    traceGlyph(context, glyph, sightings.x[at], sightings.y[at], size, kind.crowd.heading[handle]);
    if (size >= outlinedFrom) context.stroke();
    context.fill();
  }
}
