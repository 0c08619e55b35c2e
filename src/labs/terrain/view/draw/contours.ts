import type { LiveRun } from '../../../../kit/labView.ts';
import { packColor, PixelImage } from '../../../../kit/pixels.ts';
import type { Paint, Viewport } from '../../../../kit/viewport.ts';
import type { Land } from '../../model/land/land.ts';
import { RowSpans } from '../../model/land/rowSpans.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { tintsOf } from './ground.ts';
import { roundLength } from './marks.ts';

/** The fewest contours between the lowest and the highest ground. */
const LEAST_LINES = 14;
/** Every fifth line is bolder, as on a survey map. */
const INDEX_EVERY = 5;
const INK = packColor(66, 42, 22, 0);

/** Metres between contours. */
export function contourInterval({ grid }: Land): number {
  const { lowest, highest } = tintsOf(grid);
  return roundLength((highest - lowest) / LEAST_LINES || 1);
}

/**
 * Inks each canvas pixel by its distance from the nearest contour, with heights interpolated between
 * the cells' middles. So the lines are crisp at any zoom, and cost the same on land of any size.
 */
function ink(pixels: Uint32Array, viewport: Viewport, land: Land, spans: RowSpans): void {
  const { pixels: projection, width, height, pixelRatio } = viewport;
  const { heights, seaLevel } = land;
  const { rows, columns } = land.grid;
  const { scaleX, scaleY, offsetX, offsetY } = projection;
  const interval = contourInterval(land);
  const pixelOf = (column: number): number => Math.ceil((column + 0.5) * scaleX + offsetX - 0.5);
  for (let y = 0; y < height; y++) {
    const row = (y + 0.5 - offsetY) / scaleY - 0.5;
    if (row < 0 || row >= rows - 1) continue;
    const top = Math.floor(row);
    const down = row - top;
    const end = Math.min(width, pixelOf(Math.min(spans.end[top], columns - 1)));
    for (let x = Math.max(0, pixelOf(spans.first[top])); x < end; x++) {
      const column = (x + 0.5 - offsetX) / scaleX - 0.5;
      const across = column - Math.floor(column);
      const cell = top * columns + Math.floor(column);
      const upperRise = heights[cell + 1] - heights[cell];
      const lowerRise = heights[cell + columns + 1] - heights[cell + columns];
      const upper = heights[cell] + upperRise * across;
      const southward = heights[cell + columns] + lowerRise * across - upper;
      const level = upper + southward * down;
      const slopeX = (upperRise + (lowerRise - upperRise) * down) / scaleX;
      const slopeY = southward / scaleY;
      const line = Math.floor(level / interval + 0.5);
      const away = Math.abs(level - line * interval) / Math.sqrt(slopeX * slopeX + slopeY * slopeY);
      const bold = line % INDEX_EVERY === 0;
      const cover = Math.min(1, (bold ? 0.6 : 0.35) * pixelRatio + 0.5 - away);
      // Beside a hole, and on level ground, `cover` is NaN.
      const inked = cover > 0 && line * interval >= seaLevel;
      pixels[y * width + x] = inked ? INK | ((cover * (bold ? 170 : 115)) << 24) : 0;
    }
  }
}

/** Keeps the lines between frames, and inks again only where the ground may have changed. */
export function contourPainter(run: LiveRun<TerrainWorld>): Paint {
  const image = new PixelImage();
  let drawn: { view: string; land: Land; revision: number } | undefined;
  return (context, viewport) => {
    const { land } = run.world;
    const { width, height, pixels } = viewport;
    if (width === 0 || height === 0) return;
    const view = JSON.stringify([width, height, pixels]);
    if (drawn?.view !== view || drawn.land !== land || drawn.revision !== land.revision) {
      const spans = new RowSpans(land.grid);
      if (drawn?.view === view && drawn.land.grid === land.grid) {
        spans.cover(drawn.land.changedAround());
        spans.cover(land.changedAround());
      } else {
        if (!image.resize(width, height)) image.pixels.fill(0);
        spans.widenToAll();
      }
      ink(image.pixels, viewport, land, spans);
      image.flush();
      drawn = { view, land, revision: land.revision };
    }
    context.resetTransform();
    context.drawImage(image.canvas, 0, 0);
  };
}
