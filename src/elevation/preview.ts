import type { Preview } from '../core/formats.ts';
import { clamp, withCommas } from '../core/text/numbers.ts';
import { groundText, heightsText, positionText } from './facts.ts';
import { type Grid, groundCellSize, heightRange } from './grid.ts';
import { QUICK_CELLS } from './reduce.ts';
import { sizeText } from './source.ts';

/** Pixels along the longer side, the same for land that can be cropped, and at least along the shorter. */
const [LONGEST, LONGEST_TO_CROP, SHORTEST] = [240, 640, 12];

/** Red, green and blue of the lowest ground and of the highest. */
const LOW = [62, 112, 84];
const HIGH = [244, 232, 200];

/** How much a rise of the land's whole range, over one pixel, brightens a slope that faces north-west. */
const SHADING = 6;

async function placeFacts(grid: Grid): Promise<Preview['facts']> {
  if (!grid.corner) return [];
  const { locatorOf } = await import('./place/locator.ts');
  const middle = locatorOf(grid)?.positionOf({ x: grid.columns / 2, y: grid.rows / 2 });
  return middle ? [{ label: 'Middle', value: positionText(middle) }] : [];
}

async function factsOf(grid: Grid): Promise<Preview['facts']> {
  const holes = grid.heights.reduce((count, height) => count + Number(Number.isNaN(height)), 0);
  const missing = holes > 0 ? `, ${withCommas(holes)} missing` : '';
  return [
    { label: 'Rows × columns', value: `${sizeText(grid.rows, grid.columns)}${missing}` },
    { label: 'On the ground', value: groundText(grid) },
    { label: 'Heights', value: heightsText(grid.heights) },
    ...(await placeFacts(grid)),
  ];
}

/** A small shaded map in the land's true proportions, north up. Holes are transparent. */
export function pictureOf(grid: Grid, longest = LONGEST): Omit<Preview, 'facts'> {
  const { rows, columns, heights } = grid;
  const cell = groundCellSize(grid) ?? { width: 1, height: 1 };
  const extent = [columns * cell.width, rows * cell.height];
  const [width, height] = extent.map((side) =>
    Math.max(SHORTEST, Math.round((longest * side) / Math.max(...extent))),
  );
  const { lowest, highest } = heightRange(heights);
  const levelAt = (x: number, y: number): number => {
    const [row, column] = [
      Math.floor(((y + 0.5) * rows) / height),
      Math.floor(((x + 0.5) * columns) / width),
    ];
    return (heights[row * columns + column] - lowest) / (highest - lowest || 1);
  };
  // Where a cell takes several pixels, shading would only outline it.
  const shading = columns < width / 2 ? 0 : (SHADING * longest) / LONGEST;
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const level = levelAt(x, y);
      if (Number.isNaN(level)) continue;
      const rise = level - levelAt(Math.max(x - 1, 0), Math.max(y - 1, 0)) || 0;
      const light = clamp(1 + shading * rise, 0.6, 1.25);
      const colour = LOW.map((low, channel) => light * (low + level * (HIGH[channel] - low)));
      pixels.set([...colour, 255], (y * width + x) * 4);
    }
  }
  return { width, height, pixels };
}

/** `kept` is what would open of the `whole` file. A large file is pictured whole, to choose a crop on. */
export async function previewOf(kept: Grid, whole: Grid = kept): Promise<Preview> {
  const { rows, columns, cell, corner, system } = whole;
  const facts = await factsOf(kept);
  if (rows * columns <= QUICK_CELLS) return { ...pictureOf(kept, LONGEST), facts };
  const croppable = { rows, columns, cell, corner, system };
  return { ...pictureOf(whole, LONGEST_TO_CROP), facts, croppable };
}
