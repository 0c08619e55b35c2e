import { type Stamp, StampImage } from '../../../../kit/stamps.ts';
import type { Viewport } from '../../../../kit/viewport.ts';
import { colorOf, drawnSize, type Frame, OUTLINE, outlineOf, shapeOf } from './frame.ts';
import { GLYPH_REACH, GLYPHS, SQUARE, traceGlyph } from './glyphs.ts';

/** In canvas pixels. Larger stamps would take too much memory, and be no quicker than shapes. */
export const LARGEST_STAMP = 40;
/** Stamps come in sizes this many to the pixel. */
const SIZES_PER_PIXEL = 2;
const SIZES = LARGEST_STAMP * SIZES_PER_PIXEL + 1;
const ROTATIONS = 32;

/** Draws many agents as pre-rotated stamps in one image. */
export class CrowdImage {
  readonly image = new StampImage();
  /** By shape, size and rotation, each with its outline next to it. Quicker than the image's map. */
  private readonly stamps = Array.from<Stamp | undefined>({
    length: GLYPHS.length * SIZES * ROTATIONS * 2,
  });
  private pixelRatio = 0;

  /** Returns the sightings that are too large to stamp, or undefined if nothing is in view. */
  stampAll(
    viewport: Viewport,
    world: { width: number; height: number },
    frame: Frame,
  ): number[] | undefined {
    // Stamps are made in CSS pixels, so that zooming need not make them again.
    if (!this.image.begin(viewport, world, viewport.pixelRatio)) return undefined;
    if (viewport.pixelRatio !== this.pixelRatio) this.stamps.fill(undefined);
    this.pixelRatio = viewport.pixelRatio;
    const tooLarge: number[] = [];
    for (let layer = frame.kinds.length - 1; layer >= 0; layer--) {
      this.stampLayer(frame, layer, tooLarge);
    }
    return tooLarge.toReversed();
  }

  private stampLayer(frame: Frame, layer: number, tooLarge: number[]): void {
    const { image } = this;
    const { sizes, outlinedFrom } = frame;
    const { agents, x, y, starts } = frame.sightings;
    const kind = frame.kinds[layer];
    const { heading } = kind.crowd;
    const { scaleX, scaleY, offsetX, offsetY } = image.projection;
    for (let at = starts[layer + 1] - 1, first = starts[layer]; at >= first; at--) {
      const handle = agents[at];
      const size = drawnSize(kind, handle, sizes);
      if (size * scaleX > LARGEST_STAMP) {
        tooLarge.push(at);
        continue;
      }
      const shape = shapeOf(kind, handle);
      const turned = GLYPHS[shape].turns ? (heading[handle] * ROTATIONS) / 360 + 0.5 : 0;
      const rotation = turned & (ROTATIONS - 1);
      const sizeIndex = (size * scaleX * SIZES_PER_PIXEL + 0.5) | 0;
      const stamp = this.stampOf(shape, sizeIndex, rotation, 0);
      const column = Math.floor(x[at] * scaleX + offsetX) | 0;
      const row = Math.floor(y[at] * scaleY + offsetY) | 0;
      if (image.hides(stamp, column, row)) continue;
      const color = colorOf(kind, handle);
      const isOutlined = size >= outlinedFrom;
      if (shape === SQUARE && !isOutlined) this.fillSquare(x[at], y[at], size, color);
      else image.press(stamp, column, row, color | 0);
      if (!isOutlined) continue;
      image.press(this.stampOf(shape, sizeIndex, rotation, 1), column, row, outlineOf(color) | 0);
    }
  }

  /** Squares often tile the grid, where stamps would leave uneven seams between them. */
  private fillSquare(x: number, y: number, size: number, color: number): void {
    const { scaleX, scaleY, offsetX, offsetY } = this.image.projection;
    this.image.fillBox(
      Math.round((x - size / 2) * scaleX + offsetX),
      Math.round((y + size / 2) * scaleY + offsetY),
      Math.round((x + size / 2) * scaleX + offsetX),
      Math.round((y - size / 2) * scaleY + offsetY),
      color | 0,
    );
  }

  private stampOf(shape: number, sizeIndex: number, rotation: number, outline: 0 | 1): Stamp {
    const key = ((shape * SIZES + sizeIndex) * ROTATIONS + rotation) * 2 + outline;
    return (this.stamps[key] ??= this.newStamp(key, shape, sizeIndex, rotation, outline === 1));
  }

  /** It is white, to be tinted. */
  private newStamp(
    key: number,
    shape: number,
    sizeIndex: number,
    rotation: number,
    outline: boolean,
  ): Stamp {
    const size = sizeIndex / SIZES_PER_PIXEL / this.pixelRatio;
    return this.image.stamp(key, size * GLYPH_REACH + OUTLINE.width, (context) => {
      traceGlyph(context, GLYPHS[shape], 0, 0, size, (rotation * 360) / ROTATIONS);
      context.fillStyle = context.strokeStyle = 'white';
      context.globalAlpha = outline ? OUTLINE.opacity : 1;
      context.lineWidth = 2 * OUTLINE.width;
      context.lineJoin = 'round';
      if (outline) context.stroke();
      else context.fill();
    });
  }
}
