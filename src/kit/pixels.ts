import { repaint } from '../store/frames.ts';

/** A colour as one element of `PixelImage.pixels`. Channels run from 0 to 255. */
export function packColor(red: number, green: number, blue: number, alpha = 255): number {
  return ((alpha << 24) | (blue << 16) | (green << 8) | red) >>> 0;
}

export function channelsOf(hex: string): [red: number, green: number, blue: number] {
  const rgb = Number.parseInt(hex.slice(1), 16);
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

/** From 0xRRGGBB, as programs give colours. */
export function packRgb(rgb: number): number {
  return (0xff000000 | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16)) >>> 0;
}

export function packHex(hex: string): number {
  return packColor(...channelsOf(hex));
}

/** The packed colour that lies `share` (0 to 1) of the way from one to another. */
export function mixColors(from: number, to: number, share: number): number {
  const weight = (share * 256) | 0;
  // Alternate channels are mixed two at a time, with a spare byte above each for the product.
  const even = Math.imul(from & 0xff00ff, 256 - weight) + Math.imul(to & 0xff00ff, weight);
  const odd =
    Math.imul((from >>> 8) & 0xff00ff, 256 - weight) + Math.imul((to >>> 8) & 0xff00ff, weight);
  return (((even >>> 8) & 0xff00ff) | (odd & 0xff00ff00)) >>> 0;
}

/** The packed colour `share` (0 to 1) of the way along evenly spaced stops. */
export function colorAlong(stops: readonly number[], share: number): number {
  const along = share * (stops.length - 1);
  const below = Math.min(Math.floor(along), stops.length - 2);
  return mixColors(stops[below], stops[below + 1], along - below);
}

/** How light a packed colour looks, from 0 to 255. */
export function brightness(packed: number): number {
  return 0.3 * (packed & 255) + 0.59 * ((packed >> 8) & 255) + 0.11 * ((packed >> 16) & 255);
}

export function cssColor(packed: number, opacity = 1): string {
  const channels = `${packed & 255} ${(packed >> 8) & 255} ${(packed >> 16) & 255}`;
  return opacity < 1 ? `rgb(${channels} / ${opacity})` : `rgb(${channels})`;
}

/** An image written a pixel at a time: one pixel a cell for a grid, or stamps for a crowd. */
export class PixelImage {
  readonly canvas = document.createElement('canvas');
  /** Packed colours, row by row. */
  pixels = new Uint32Array(0);
  private data: ImageData | undefined;

  constructor() {
    // After a crash of the graphics process, the canvas comes back blank.
    this.canvas.addEventListener('contextrestored', () => {
      this.flush();
      repaint();
    });
  }

  /** Returns whether the size changed, which clears the image. */
  resize(width: number, height: number): boolean {
    if (this.data?.width === width && this.data.height === height) return false;
    Object.assign(this.canvas, { width, height });
    // A scrolling view changes size in every frame, and fresh memory is slow to write to.
    const [kept, bytes] = [this.pixels.buffer, 4 * width * height];
    const buffer = bytes <= kept.byteLength ? kept : new ArrayBuffer(bytes);
    this.data = new ImageData(new Uint8ClampedArray(buffer, 0, bytes), width, height);
    this.pixels = new Uint32Array(buffer, 0, width * height).fill(0);
    return true;
  }

  /** Copies the pixels, or a rectangle of them, to `canvas`, ready for `drawImage`. */
  flush(x = 0, y = 0, width = this.canvas.width, height = this.canvas.height): void {
    if (this.data) this.canvas.getContext('2d')?.putImageData(this.data, 0, 0, x, y, width, height);
  }

  /** Replaces pixels of the context directly: quicker than `drawImage`, but with no blending. */
  put(context: CanvasRenderingContext2D, x: number, y: number): void {
    if (this.data) context.putImageData(this.data, x, y);
  }
}
