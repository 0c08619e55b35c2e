// Crowds are too slow to draw a shape at a time. So each shape is drawn once, kept as a stamp of
// pixels, and copied into one image. Stamps go on from the top down, each under what is already
// there, so that a caller can leave out the many that would be hidden.
import { PixelImage } from './pixels.ts';
import { type Extent, type Pen, type Projection, toScreen, type Viewport } from './viewport.ts';

/** Draws one thing around the origin, in world units. */
export type Glyph = (context: Pen) => void;

/** The cover of a pixel that lies wholly inside a shape. */
export const FULL = 256;
/** Pixels with less cover than this hardly show, and are left out for speed. */
const FAINTEST = FULL / 8;
const WHITE = -1;
const OPAQUE = 0xff000000 | 0;
/** A pixel is as good as opaque when these bits of its alpha are set. */
const NEARLY_OPAQUE = 0xf8000000 | 0;

/** The pixels that a glyph touches. Columns and rows count from its middle, with rows going down. */
export interface Stamp {
  readonly columns: Int16Array;
  readonly rows: Int16Array;
  readonly colors: Int32Array;
  readonly covers: Uint16Array;
  /** No column or row is farther than this from the middle. */
  readonly radius: number;
  /** Which of the pixels are the leftmost, rightmost, highest and lowest of the solid ones. */
  readonly tips: readonly number[];
  /** Where the pixels, and the tips, lie from the middle in the image's array. */
  readonly offsets: Int32Array;
  readonly tipOffsets: Int32Array;
}

/** `pixel`, whose alpha says how much of it is taken, with `color` filling `cover` of the rest. */
const under = (pixel: number, color: number, cover: number): number => {
  const weight = (cover * (FULL - (pixel >>> 24))) >> 8;
  // Alternate channels are scaled two at a time, as in `mixColors`.
  const even = (Math.imul(color & 0xff00ff, weight) >>> 8) & 0xff00ff;
  const odd = Math.imul((color >>> 8) & 0xff00ff, weight) & 0xff00ff00;
  return (pixel + (even | odd)) | 0;
};

/** By alpha: 255 / alpha, in 256ths. */
const RECIPROCALS = Int32Array.from({ length: 256 }, (_, alpha) => (255 * 256) / (alpha || 1));

/** `under` leaves each channel multiplied by the alpha, and a canvas takes them without that. */
const unmultiplied = (pixel: number): number => {
  const factor = RECIPROCALS[pixel >>> 24];
  // No channel exceeds the alpha, so none overflows into its neighbour.
  const redAndBlue = (Math.imul(pixel & 0xff00ff, factor) >>> 8) & 0xff00ff;
  const green = (Math.imul(pixel & 0xff00, factor) >>> 8) & 0xff00;
  return (pixel & OPAQUE) | redAndBlue | green;
};

/** `square` holds packed colours, row by row, out to `reach` pixels from its middle. */
function stampFrom(square: Int32Array, reach: number): Stamp {
  const side = 2 * reach + 1;
  const touched: number[] = [];
  for (let at = 0; at < square.length; at++) if (square[at] >>> 24 >= FAINTEST) touched.push(at);
  const columns = Int16Array.from(touched.map((at) => (at % side) - reach));
  const rows = Int16Array.from(touched.map((at) => Math.floor(at / side) - reach));
  const covers = Uint16Array.from(touched.map((at) => ((square[at] >>> 24) * FULL) / 255));
  const solid = [...touched.keys()].filter((at) => covers[at] >= FULL / 2);
  const farthest = (places: Int16Array, sign: number): number =>
    solid.reduce(
      (best, at) => (sign * places[at] > sign * places[best] ? at : best),
      solid[0] ?? 0,
    );
  return {
    columns,
    rows,
    colors: Int32Array.from(touched.map((at) => square[at] | OPAQUE)),
    covers,
    radius: rows.reduce((most, row, at) => Math.max(most, Math.abs(row), Math.abs(columns[at])), 0),
    tips: [columns, rows].flatMap((places) => [farthest(places, -1), farthest(places, 1)]),
    offsets: new Int32Array(touched.length),
    tipOffsets: new Int32Array(4),
  };
}

function fitToWidth({ columns, rows, tips, offsets, tipOffsets }: Stamp, width: number): void {
  for (let at = 0; at < offsets.length; at++) offsets[at] = rows[at] * width + columns[at];
  tipOffsets.set(tips.map((tip) => offsets[tip]));
}

/** The part of a world that is in view, as an image. A frame is `begin`, any presses, and `finish`. */
export class StampImage {
  width = 0;
  height = 0;
  /** From the world to the image's columns and rows. */
  projection: Projection = { scaleX: 1, scaleY: 1, offsetX: 0, offsetY: 0 };
  private readonly image = new PixelImage();
  private readonly scratch = document.createElement('canvas');
  private readonly stamps = new Map<number, Stamp>();
  /** The image's pixels as signed numbers, which engines work on faster. */
  private pixels = new Int32Array(0);
  private left = 0;
  private top = 0;
  private scale = 0;

  /** Clears the image, for stamps of `scale` pixels a unit. Returns false if nothing is in view. */
  begin(viewport: Viewport, world: Pick<Extent, 'width' | 'height'>, scale: number): boolean {
    const { offsetX, offsetY } = viewport.pixels;
    const far = toScreen(viewport.pixels, { x: world.width, y: world.height });
    const left = Math.max(0, Math.round(offsetX));
    const top = Math.max(0, Math.round(Math.min(offsetY, far.y)));
    const width = Math.min(viewport.width, Math.round(far.x)) - left;
    const height = Math.min(viewport.height, Math.round(Math.max(offsetY, far.y))) - top;
    if (width <= 0 || height <= 0) return false;
    if (scale !== this.scale) this.stamps.clear();
    if (width !== this.width) for (const stamp of this.stamps.values()) fitToWidth(stamp, width);
    Object.assign(this, { left, top, width, height, scale });
    this.projection = { ...viewport.pixels, offsetX: offsetX - left, offsetY: offsetY - top };
    if (!this.image.resize(width, height)) this.image.pixels.fill(0);
    this.pixels = new Int32Array(this.image.pixels.buffer, 0, width * height);
    return true;
  }

  /** The stamp of a glyph that stays within `reach` units. Glyphs with one `key` must look the same. */
  stamp(key: number, reach: number, glyph: Glyph): Stamp {
    let stamp = this.stamps.get(key);
    if (!stamp)
      this.stamps.set(key, (stamp = this.rasterise(glyph, Math.ceil(reach * this.scale))));
    return stamp;
  }

  private rasterise(glyph: Glyph, reach: number): Stamp {
    const { scratch, scale, projection } = this;
    const side = 2 * reach + 1;
    // Setting the size also clears the canvas.
    scratch.width = scratch.height = side;
    const context = scratch.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('The browser could not make a canvas');
    context.setTransform(scale, 0, 0, scale * Math.sign(projection.scaleY), side / 2, side / 2);
    glyph(context);
    const stamp = stampFrom(
      new Int32Array(context.getImageData(0, 0, side, side).data.buffer),
      reach,
    );
    fitToWidth(stamp, this.width);
    return stamp;
  }

  private holds({ radius }: Stamp, column: number, row: number): boolean {
    return (
      column >= radius &&
      column < this.width - radius &&
      row >= radius &&
      row < this.height - radius
    );
  }

  /** A quick guess at whether a stamp would be hidden here, from its middle and its four tips. */
  hides(stamp: Stamp, column: number, row: number): boolean {
    if (!this.holds(stamp, column, row)) return false;
    const { pixels } = this;
    const tips = stamp.tipOffsets;
    const middle = row * this.width + column;
    const sides = pixels[middle + tips[0]] & pixels[middle + tips[1]];
    const ends = pixels[middle + tips[2]] & pixels[middle + tips[3]];
    return (sides & ends & pixels[middle] & NEARLY_OPAQUE) === NEARLY_OPAQUE;
  }

  /** The share of a box within the image that nothing has taken yet. */
  gapsIn(left: number, top: number, right: number, bottom: number): number {
    const { pixels, width } = this;
    let alphas = 0;
    for (let row = top; row < bottom; row++) {
      for (let at = row * width + left; at < row * width + right; at++) alphas += pixels[at] >>> 24;
    }
    return 1 - alphas / (255 * (right - left) * (bottom - top));
  }

  /** Puts a stamp under what is there. A white stamp takes the packed colour `tint`. */
  press(stamp: Stamp, column: number, row: number, tint = WHITE): void {
    const { pixels, width } = this;
    const { columns, rows, offsets, colors, covers } = stamp;
    if (this.holds(stamp, column, row)) {
      for (let at = 0, middle = row * width + column; at < offsets.length; at++) {
        const place = middle + offsets[at];
        pixels[place] = under(pixels[place], colors[at] & tint, covers[at]);
      }
      return;
    }
    for (let at = 0; at < offsets.length; at++) {
      this.fillPixel(column + columns[at], row + rows[at], colors[at] & tint, covers[at]);
    }
  }

  /** Puts a packed colour under one pixel, if that pixel is in the image. */
  fillPixel(column: number, row: number, color: number, cover: number): void {
    const { pixels, width, height } = this;
    if (column < 0 || column >= width || row < 0 || row >= height) return;
    pixels[row * width + column] = under(pixels[row * width + column], color, cover);
  }

  /** Puts a packed colour under the pixels from `left` and `top` up to `right` and `bottom`. */
  fillBox(left: number, top: number, right: number, bottom: number, color: number): void {
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) this.fillPixel(column, row, color, FULL);
    }
  }

  /** Puts a packed colour under everything, and shows the image. */
  finish(context: Pen, background: number): void {
    const { pixels } = this;
    const color = background | 0;
    for (let at = 0; at < pixels.length; at++) {
      pixels[at] = pixels[at] === 0 ? color : under(pixels[at], color, FULL);
    }
    this.image.put(context, this.left, this.top);
  }

  /** In place of `finish`: lays the stamps over what the context already shows. */
  overlay(context: Pen): void {
    const { pixels, image } = this;
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] !== 0) pixels[at] = unmultiplied(pixels[at]);
    }
    image.flush();
    context.save();
    context.resetTransform();
    context.drawImage(image.canvas, this.left, this.top);
    context.restore();
  }
}
