import { mixColors, packHex, PixelImage } from '../../../../kit/pixels.ts';
import type { Viewport } from '../../../../kit/viewport.ts';
import type { Area } from '../../model/grid/ground.ts';
import { type Glyph, GLYPH_REACH } from './glyphs.ts';

/** Canvas pixels a patch above which so few are in view that each is drawn as a shape. */
const LARGEST_STAMP = 72;
const OPAQUE = 0xff000000;

/** Draws a glyph on the middle of a patch. Glyphs with the same `key` must look the same. */
export type Put = (key: number, glyph: () => Glyph, x: number, y: number) => void;

export function drawGlyph(
  context: CanvasRenderingContext2D,
  glyph: Glyph,
  x: number,
  y: number,
  size = 1,
): void {
  context.save();
  context.translate(x + 0.5, y + 0.5);
  context.scale(size, size);
  glyph(context);
  context.restore();
}

/** A glyph's pixels that are not clear: x and y from its middle, then the colour, for each. */
function rasterise(glyph: Glyph, size: number): Int32Array {
  const reach = Math.ceil(GLYPH_REACH * size);
  const side = reach * 2;
  const context = Object.assign(document.createElement('canvas'), {
    width: side,
    height: side,
  }).getContext('2d', { willReadFrequently: true });
  if (!context) return new Int32Array(0);
  context.setTransform(size, 0, 0, size, reach, reach);
  glyph(context);
  const stamp: number[] = [];
  new Int32Array(context.getImageData(0, 0, side, side).data.buffer).forEach((color, at) => {
    if (color !== 0) stamp.push((at % side) - reach, Math.floor(at / side) - reach, color);
  });
  return Int32Array.from(stamp);
}

/** Draws many glyphs at a cost that follows the pixels in view, not the number of shapes. */
export class Stamper {
  private readonly image = new PixelImage();
  private readonly stamps = new Map<number, Int32Array>();
  private readonly ground: string;
  private size = 0;

  constructor(ground: string) {
    this.ground = ground;
  }

  /** Fills `area` with bare ground, and puts on it whatever `draw` asks for. */
  paint(
    context: CanvasRenderingContext2D,
    viewport: Viewport,
    area: Area,
    draw: (put: Put) => void,
  ): void {
    const { scaleX: size, offsetX, offsetY } = viewport.pixels;
    if (size > LARGEST_STAMP) {
      context.fillStyle = this.ground;
      context.beginPath();
      context.rect(area.x, area.y, area.width, area.height);
      context.fill();
      context.clip();
      draw((_, glyph, x, y) => drawGlyph(context, glyph(), x, y));
      return;
    }
    const left = Math.round(area.x * size + offsetX);
    const top = Math.round(area.y * size + offsetY);
    const [width, height] = [Math.round(area.width * size), Math.round(area.height * size)];
    this.image.resize(width, height);
    const { pixels } = this.image;
    pixels.fill(packHex(this.ground));
    // Sizes are kept to a few a doubling, so that a zoom does not remake the stamps in every frame.
    const stampSize = 2 ** (Math.round(Math.log2(size) * 12) / 12);
    if (stampSize !== this.size) this.stamps.clear();
    this.size = stampSize;

    draw((key, glyph, x, y) => {
      let stamp = this.stamps.get(key);
      if (!stamp) this.stamps.set(key, (stamp = rasterise(glyph(), stampSize)));
      const middleX = Math.round((x - area.x + 0.5) * size);
      const middleY = Math.round((y - area.y + 0.5) * size);
      for (let at = 0; at < stamp.length; at += 3) {
        const column = middleX + stamp[at];
        const row = middleY + stamp[at + 1];
        if (column < 0 || column >= width || row < 0 || row >= height) continue;
        const color = stamp[at + 2];
        const pixel = row * width + column;
        const alpha = color >>> 24;
        pixels[pixel] =
          alpha === 255 ? color : mixColors(pixels[pixel], color | OPAQUE, alpha / 255);
      }
    });
    this.image.put(context, left, top);
  }
}
