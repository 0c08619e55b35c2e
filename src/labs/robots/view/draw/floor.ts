import type { LiveRun } from '../../../../kit/labView.ts';
import { packHex, PixelImage } from '../../../../kit/pixels.ts';
import type { Paint, Pen, Viewport } from '../../../../kit/viewport.ts';
import { FURNISHED } from '../../model/room/floor.ts';
import type { RobotsWorld } from '../../model/world.ts';
import {
  CLEAN_COLOR,
  DIRTY_RAMP,
  FURNITURE_COLOR,
  FURNITURE_EDGE,
  shadesOf,
  SPILL_COLOR,
  VISITS_RAMP,
  visitsToClean,
} from '../colors.ts';

const SHADES = 256;
const DIRT_SHADES = shadesOf(DIRTY_RAMP.toReversed(), SHADES);
const VISIT_SHADES = shadesOf(VISITS_RAMP, SHADES);
const FURNITURE = packHex(FURNITURE_COLOR);
const SPILL = packHex(SPILL_COLOR);
DIRT_SHADES[0] = packHex(CLEAN_COLOR);

/** The edges of tiles are drawn once a tile is this many CSS pixels wide. */
const DETAILED = 5;

/** Only a tile with no dirt at all is white, since only such a tile counts. */
export function colorTiles(pixels: Uint32Array, world: RobotsWorld, showVisits: boolean): void {
  const { dirt, visits, params } = world;
  const [values, shades] = showVisits ? [visits, VISIT_SHADES] : [dirt, DIRT_SHADES];
  const top = showVisits
    ? (VISITS_RAMP.length - 1) * visitsToClean(params)
    : Math.max(1, params.dirt);
  const shadesPerUnit = SHADES / top;
  for (let tile = 0; tile < dirt.length; tile++) {
    const shade = Math.min(SHADES, Math.ceil(values[tile] * shadesPerUnit));
    if (dirt[tile] === FURNISHED) pixels[tile] = FURNITURE;
    else pixels[tile] = !showVisits && dirt[tile] > params.dirt ? SPILL : shades[shade];
  }
}

/** Thin rectangles on whole pixels: sharp at any zoom, and quicker than strokes. */
function paintGridLines(context: Pen, viewport: Viewport, world: RobotsWorld): void {
  const { width, height } = world.params;
  const { scaleX, scaleY, offsetX, offsetY } = viewport.pixels;
  const thickness = Math.max(1, Math.floor(viewport.pixelRatio));
  context.save();
  context.resetTransform();
  context.fillStyle = '#80848c30';
  for (let x = Math.max(1, Math.ceil(viewport.minX)); x < Math.min(width, viewport.maxX); x++) {
    context.fillRect(Math.round(offsetX + x * scaleX), offsetY, thickness, height * scaleY);
  }
  for (let y = Math.max(1, Math.ceil(viewport.minY)); y < Math.min(height, viewport.maxY); y++) {
    context.fillRect(offsetX, Math.round(offsetY + y * scaleY), width * scaleX, thickness);
  }
  context.restore();
}

/** Over the grid lines, with an edge that tells the pieces apart. */
function paintFurniture(context: Pen, view: Viewport, world: RobotsWorld): void {
  const line = 1 / view.scale;
  for (const { x, y, ...size } of world.furniture) {
    const width = Math.min(size.width, world.params.width - x);
    const height = Math.min(size.height, world.params.height - y);
    const inView =
      x < view.maxX && x + width > view.minX && y < view.maxY && y + height > view.minY;
    if (!inView || width <= 0 || height <= 0) continue;
    context.fillStyle = FURNITURE_EDGE;
    context.fillRect(x, y, width, height);
    context.fillStyle = FURNITURE_COLOR;
    context.fillRect(x + line, y + line, width - 2 * line, height - 2 * line);
  }
}

export function floorPainter(run: LiveRun<RobotsWorld>, showVisits: boolean): Paint {
  const image = new PixelImage();
  let painted = -1;
  return (context, viewport) => {
    const { world, revision } = run;
    const { width, height } = world.params;
    if (image.resize(width, height) || painted !== revision) {
      colorTiles(image.pixels, world, showVisits);
      image.flush();
      painted = revision;
    }
    const wall = 1.5 / viewport.scale;
    context.strokeStyle = '#7b818d';
    context.lineWidth = wall;
    context.strokeRect(-wall / 2, -wall / 2, width + wall, height + wall);
    context.imageSmoothingEnabled = viewport.pixels.scaleX < 1;
    context.drawImage(image.canvas, 0, 0);
    if (viewport.scale < DETAILED) return;
    paintGridLines(context, viewport, world);
    paintFurniture(context, viewport, world);
  };
}
