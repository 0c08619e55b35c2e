// The world from afar: a pixel for each patch, or for a sample of them if they are smaller than pixels.
import { mixColors, packHex, packRgb, type PixelImage } from '../../../../kit/pixels.ts';
import type { Pen, Viewport } from '../../../../kit/viewport.ts';
import { cellAt } from '../../model/grid/ground.ts';
import { cellOf, loadOf, type Population } from '../../model/grid/population.ts';
import { positionOf } from '../../model/output.ts';
import { levelOf, type Palette, TALLEST_LEVEL, TALLEST_STACK } from '../colors.ts';
import type { Frame } from './closeUp.ts';
import { drawGlyph, predator } from './glyphs.ts';

/** Termites are partly transparent, or a crowd would hide the piles. */
const TERMITE_OPACITY = 0.55;
/** Up to this many predators are drawn enlarged, as if a patch were `PREDATOR_SIZE` CSS pixels. */
const MAX_ENLARGED = 150;
const PREDATOR_SIZE = 7;

/** A patch's colour, by its number of chips. */
function patchColors(palette: Palette): Uint32Array {
  const [ground, low, high] = [palette.ground, ...palette.chips].map(packHex);
  return Uint32Array.from({ length: TALLEST_STACK + 1 }, (_, chips) =>
    chips === 0 ? ground : mixColors(low, high, Math.sqrt((levelOf(chips) - 1) / TALLEST_LEVEL)),
  );
}

/** Where the ground's cells lie in the image. Both tables count the wall, and have −1 out of view. */
interface PixelGrid {
  readonly pixels: Int32Array;
  readonly stride: number;
  readonly columns: Int32Array;
  readonly rowStarts: Int32Array;
}

/** For each of `cells` along one side: its pixel's place among the `shown`, times `spacing`. */
function placesAlong(
  cells: number,
  from: number,
  shown: number,
  every: number,
  spacing: number,
): Int32Array {
  return new Int32Array(cells).map((_, cell) => {
    const place = Math.floor((cell - 1 - from) / every);
    return place >= 0 && place < shown ? place * spacing : -1;
  });
}

function dot(
  { pixels, stride, columns, rowStarts }: PixelGrid,
  { bodies, count }: Population,
  byLoad: readonly number[],
  opacity: number,
  own?: Int32Array,
): void {
  const colors = Int32Array.from(byLoad);
  for (let index = 0; index < count; index++) {
    const cell = cellOf(bodies[index]);
    const row = (cell / stride) | 0;
    const start = rowStarts[row];
    const column = columns[cell - row * stride];
    if (start < 0 || column < 0) continue;
    const color = own && own[index] >= 0 ? packRgb(own[index]) | 0 : colors[loadOf(bodies[index])];
    pixels[start + column] = mixColors(pixels[start + column], color, opacity);
  }
}

export function paintOverview(
  context: Pen,
  viewport: Viewport,
  frame: Frame,
  image: PixelImage,
): void {
  const { world, area, palette, showTermites, headings, cellColors } = frame;
  const { ground, termites, predators } = world;
  const every = Math.max(1, Math.floor(1 / viewport.pixels.scaleX));
  const [width, height] = [Math.ceil(area.width / every), Math.ceil(area.height / every)];
  image.resize(width, height);
  const { pixels } = image;
  const { chips } = ground;
  const colors = patchColors(palette);
  for (let row = 0, at = 0, tallest = colors.length - 1; row < height; row++) {
    let cell = cellAt(ground, area.x, area.y + row * every);
    for (const end = at + width; at < end; at++, cell += every) {
      const own = cellColors ? cellColors[cell] : -1;
      pixels[at] = own < 0 ? colors[Math.min(chips[cell], tallest)] : packRgb(own);
    }
  }

  const grid = {
    // Signed numbers, which engines work on faster.
    pixels: new Int32Array(pixels.buffer, 0, pixels.length),
    stride: ground.stride,
    columns: placesAlong(ground.stride, area.x, width, every, 1),
    rowStarts: placesAlong(ground.height + 2, area.y, height, every, width),
  };
  // A pixel that stands for several patches holds more termites, so each is fainter.
  const opacity = TERMITE_OPACITY / every;
  const byLoad = [palette.termite, palette.carrier].map(packHex);
  if (showTermites) dot(grid, termites, byLoad, opacity, world.program?.termiteColors);
  dot(grid, predators, [packHex(palette.predator)], 1);

  image.flush();
  context.imageSmoothingEnabled = viewport.pixels.scaleX < 2;
  context.drawImage(image.canvas, area.x, area.y, area.width, area.height);
  if (predators.count > MAX_ENLARGED) return;
  for (let index = 0; index < predators.count; index++) {
    const { x, y } = positionOf(ground, predators.bodies[index]);
    const heading = headings.predators.of(world, index);
    drawGlyph(context, x, y, PREDATOR_SIZE / viewport.scale, (pen) =>
      predator(pen, palette, heading),
    );
  }
}
