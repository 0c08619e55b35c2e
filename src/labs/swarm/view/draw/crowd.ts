import { packHex, PixelImage } from '../../../../kit/pixels.ts';
import { type Projection, toScreen, type Viewport } from '../../../../kit/viewport.ts';
import type { Point } from '../../model/elements/settings.ts';
import { type Edge, edgesOf, spansAt } from '../../model/geometry/polygon.ts';
import { toneAt } from './looks.ts';
import { type Frame, outlinesOf } from './shapes.ts';
import { FULL, makeStamps, rotationOf, type Stamp, type StampSet } from './stamps.ts';

// A crowd is drawn from the top down, each shape going under what is there, with a pixel's alpha
// saying how much of it is taken. So the many insects that are hidden cost next to nothing.

/** A pixel is as good as opaque when these bits of its alpha are set. */
const TAKEN = 0xf8000000 | 0;

/** A flower's edge is smoothed over this many lines in each row of pixels. */
const LINES_PER_ROW = 4;

const under = (pixel: number, color: number, cover: number): number => {
  const weight = (cover * (FULL - (pixel >>> 24))) >> 8;
  const even = (Math.imul(color & 0xff00ff, weight) >>> 8) & 0xff00ff;
  const odd = Math.imul((color >>> 8) & 0xff00ff, weight) & 0xff00ff00;
  return (pixel + (even | odd)) | 0;
};

const isHidden = (pixels: Int32Array, middle: number, { probes }: Stamp): boolean => {
  const ends = pixels[middle + probes[0]] & pixels[middle + probes[1]] & pixels[middle + probes[2]];
  return (ends & pixels[middle + probes[3]] & pixels[middle] & TAKEN) === TAKEN;
};

const press = (
  pixels: Int32Array,
  middle: number,
  { offsets, covers }: Stamp,
  color: number,
): void => {
  for (let at = 0; at < offsets.length; at++) {
    const place = middle + offsets[at];
    pixels[place] = under(pixels[place], color, covers[at]);
  }
};

/** Draws a world with many insects in view as pre-rotated stamps in one image. */
export class CrowdPainter {
  private readonly image = new PixelImage();
  /** The image's pixels as signed words, which engines keep in registers. */
  private pixels = new Int32Array(0);
  private width = 0;
  private height = 0;
  private stamps: StampSet | undefined;

  paint(context: CanvasRenderingContext2D, viewport: Viewport, frame: Frame): void {
    const { params } = frame.world;
    const { pixels: projection } = viewport;
    const topLeft = toScreen(projection, { x: 0, y: params.height });
    const bottomRight = toScreen(projection, { x: params.width, y: 0 });
    const left = Math.max(0, Math.round(topLeft.x));
    const top = Math.max(0, Math.round(topLeft.y));
    this.width = Math.min(viewport.width, Math.round(bottomRight.x)) - left;
    this.height = Math.min(viewport.height, Math.round(bottomRight.y)) - top;
    if (this.width <= 0 || this.height <= 0) return;
    this.image.resize(this.width, this.height);
    this.pixels = new Int32Array(this.image.pixels.buffer).fill(0);

    const toImage = {
      ...projection,
      offsetX: projection.offsetX - left,
      offsetY: projection.offsetY - top,
    };
    const scale = projection.scaleX * frame.magnify;
    if (this.stamps?.scale !== scale || this.stamps.stride !== this.width) {
      this.stamps = makeStamps(scale, this.width);
    }
    for (let layer = frame.layers.length - 1; layer >= 0; layer--) {
      const { flower, packed } = frame.layers[layer];
      if (!flower) this.stampLayer(frame, layer, this.stamps, toImage);
      else {
        for (const outline of outlinesOf(flower.points, params)) {
          this.fillOutline(outline, packed[0], toImage);
        }
      }
    }
    this.fillBackground(packHex(params.background) | 0);
    this.image.put(context, left, top);
  }

  private stampLayer(frame: Frame, layer: number, stamps: StampSet, toImage: Projection): void {
    const { pixels, width, height } = this;
    const { insects, x, y, starts } = frame.sightings;
    const { dx, dy } = frame.world;
    const { group, packed } = frame.layers[layer];
    const { scaleX, scaleY, offsetX, offsetY } = toImage;
    const { radius, bees, beetle } = stamps;
    const round = group?.breed.rule.shape === 'disc';
    for (let at = starts[layer + 1] - 1, first = starts[layer]; at >= first; at--) {
      const column = Math.floor(x[at] * scaleX + offsetX) | 0;
      const row = Math.floor(y[at] * scaleY + offsetY) | 0;
      const insect = insects[at];
      const stamp = round ? beetle : bees[rotationOf(dx[insect], dy[insect])];
      const whole =
        column >= radius && column < width - radius && row >= radius && row < height - radius;
      if (whole && isHidden(pixels, row * width + column, stamp)) continue;
      const color = packed[toneAt(packed.length, dx[insect], dy[insect])] | 0;
      if (whole) press(pixels, row * width + column, stamp, color);
      else this.pressClipped(column, row, stamp, color);
    }
  }

  private pressClipped(column: number, row: number, stamp: Stamp, color: number): void {
    const { pixels, width, height } = this;
    const { columns, rows, covers } = stamp;
    for (let at = 0; at < covers.length; at++) {
      const x = column + columns[at];
      const y = row + rows[at];
      if (x < 0 || x >= width || y < 0 || y >= height) continue;
      pixels[y * width + x] = under(pixels[y * width + x], color, covers[at]);
    }
  }

  private fillOutline(outline: readonly Point[], color: number, toImage: Projection): void {
    const { pixels, width, height } = this;
    const points = outline.map(([x, y]): Point => {
      const point = toScreen(toImage, { x, y });
      return [point.x, point.y];
    });
    // Each row gets only the edges that cross it, so an outline of many corners stays cheap.
    const edgesByRow = new Map<number, Edge[]>();
    for (const edge of edgesOf(points)) {
      const [[, fromY], [, toY]] = edge;
      const lastRow = Math.min(height - 1, Math.max(fromY, toY));
      for (let row = Math.max(0, Math.floor(Math.min(fromY, toY))); row <= lastRow; row++) {
        const crossing = edgesByRow.get(row);
        if (crossing) crossing.push(edge);
        else edgesByRow.set(row, [edge]);
      }
    }
    const covers = new Float32Array(width);
    for (const [row, edges] of edgesByRow) {
      let [first, end] = [width, 0];
      for (let line = 0.5; line < LINES_PER_ROW; line++) {
        for (const [left, right] of spansAt(edges, row + line / LINES_PER_ROW)) {
          const [from, to] = [Math.max(0, Math.floor(left)), Math.min(width, Math.ceil(right))];
          for (let x = from; x < to; x++) covers[x] += Math.min(right, x + 1) - Math.max(left, x);
          [first, end] = [Math.min(first, from), Math.max(end, to)];
        }
      }
      for (let x = first; x < end; x++) {
        const cover = Math.round((covers[x] * FULL) / LINES_PER_ROW);
        pixels[row * width + x] = under(pixels[row * width + x], color, cover);
        covers[x] = 0;
      }
    }
  }

  private fillBackground(color: number): void {
    const { pixels } = this;
    for (let at = 0; at < pixels.length; at++) {
      pixels[at] = pixels[at] === 0 ? color : under(pixels[at], color, FULL);
    }
  }
}
