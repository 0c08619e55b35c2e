import { cssColor, packRgb, PixelImage } from '../../../../kit/pixels.ts';
import type { Pen, Viewport } from '../../../../kit/viewport.ts';
import type { GridSize } from '../../../../programs/program.ts';
import type { CellsLook, WorldLook } from '../looks.ts';

/** Below this many canvas pixels a cell, squares of unequal widths would make stripes. */
const SQUARES_FROM = 2;

/** Engines work faster on signed pixels, and on a loop that is a function of its own. */
function packAll(colors: Int32Array, ground: number, pixels: Int32Array): void {
  for (let cell = 0; cell < pixels.length; cell++) {
    const color = colors[cell];
    pixels[cell] = color < 0 ? ground : packRgb(color) | 0;
  }
}

/** Paints a grid as one image with a pixel for each cell. The world's y is up, so row 0 is lowest. */
export class CellImage {
  private readonly image = new PixelImage();
  private shown: CellsLook | undefined;

  paint(context: Pen, { pixels }: Viewport, grid: GridSize, { cells, ground }: WorldLook): void {
    if (cells.plain !== undefined || !cells.colors) {
      context.fillStyle = cssColor(cells.plain ?? ground);
      context.fillRect(0, 0, grid.width, grid.height);
      return;
    }
    if (cells !== this.shown) this.update(grid, cells.colors, ground);
    this.shown = cells;
    context.imageSmoothingEnabled = pixels.scaleX < SQUARES_FROM;
    context.drawImage(this.image.canvas, 0, 0);
  }

  private update({ width, height }: GridSize, colors: Int32Array, ground: number): void {
    this.image.resize(width, height);
    packAll(colors, ground | 0, new Int32Array(this.image.pixels.buffer, 0, width * height));
    this.image.flush();
  }
}
