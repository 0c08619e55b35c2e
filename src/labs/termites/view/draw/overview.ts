import { mixColors, packHex, PixelImage } from '../../../../kit/pixels.ts';
import type { Viewport } from '../../../../kit/viewport.ts';
import { type Area, cellAt, contains, xOf, yOf } from '../../model/grid/ground.ts';
import { cellOf, loadOf, type Population } from '../../model/grid/population.ts';
import type { TermiteWorld } from '../../model/world.ts';
import { levelOf, type Palette, TALLEST_LEVEL, TALLEST_STACK } from '../colors.ts';

/** Termites let this much of the ground show through, or a crowd would hide the piles. */
const TERMITE_OPACITY = 0.55;

/** The world from afar: a pixel a patch, or a sample of the patches when they are finer than pixels. */
export class Overview {
  private readonly image = new PixelImage();
  private readonly palette: Palette;
  /** By the number of chips. */
  private readonly chipColors: Uint32Array;

  constructor(palette: Palette) {
    const [low, high] = palette.chips.map(packHex);
    this.palette = palette;
    this.chipColors = Uint32Array.from({ length: TALLEST_STACK + 1 }, (_, chips) =>
      chips === 0
        ? packHex(palette.ground)
        : mixColors(low, high, Math.sqrt((levelOf(chips) - 1) / TALLEST_LEVEL)),
    );
  }

  paint(
    context: CanvasRenderingContext2D,
    viewport: Viewport,
    area: Area,
    world: TermiteWorld,
    showTermites: boolean,
  ): void {
    const { ground } = world;
    const { image, palette, chipColors } = this;
    const every = Math.max(1, Math.floor(1 / viewport.pixels.scaleX));
    const size = { width: Math.ceil(area.width / every), height: Math.ceil(area.height / every) };
    const { width, height } = size;
    image.resize(width, height);
    const { pixels } = image;
    const { chips } = ground;
    const tallest = chipColors.length - 1;
    for (let row = 0, at = 0; row < height; row++) {
      let cell = cellAt(ground, area.x, area.y + row * every);
      for (const end = at + width; at < end; at++, cell += every) {
        pixels[at] = chipColors[Math.min(chips[cell], tallest)];
      }
    }

    function dot({ bodies, count }: Population, colors: readonly number[], opacity: number): void {
      for (let index = 0; index < count; index++) {
        const cell = cellOf(bodies[index]);
        const column = Math.floor((xOf(ground, cell) - area.x) / every);
        const row = Math.floor((yOf(ground, cell) - area.y) / every);
        if (!contains(size, column, row)) continue;
        const at = row * width + column;
        pixels[at] = mixColors(pixels[at], colors[loadOf(bodies[index])], opacity);
      }
    }
    // A pixel that stands for several patches meets more termites, so each counts for less.
    const opacity = TERMITE_OPACITY / every;
    if (showTermites) dot(world.termites, [palette.termite, palette.carrier].map(packHex), opacity);
    dot(world.predators, [packHex(palette.predator)], 1);

    image.flush();
    context.imageSmoothingEnabled = viewport.pixels.scaleX < 2;
    context.drawImage(image.canvas, area.x, area.y, area.width, area.height);
  }
}
