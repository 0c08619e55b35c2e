import { packHex, packRgb } from '../../../../kit/pixels.ts';
import { FULL, type StampImage } from '../../../../kit/stamps.ts';
import { type Pen, toScreen, type Viewport } from '../../../../kit/viewport.ts';
import type { Point } from '../../model/elements/settings.ts';
import { type Edge, edgesOf, spansAt } from '../../model/geometry/polygon.ts';
import { BuriedBlocks, gapsSureToClose } from './buried.ts';
import { BEETLE_RADIUS, type InsectLayer, ownColors, toneAt } from './looks.ts';
import { type Frame, outlinesOf } from './shapes.ts';
import { type InsectStamps, insectStamps, rotationOf } from './stamps.ts';

/** A flower's edge is smoothed over this many lines in each row of pixels. */
const LINES_PER_ROW = 4;
/** Insects are looked for and stamped this many at a time, so that each lot can bury the next. */
const BATCH = 2048;
const unburied = new Int32Array(BATCH);

/** Draws a world with many insects in view as pre-rotated stamps in one image. */
export function paintCrowd(
  context: Pen,
  viewport: Viewport,
  frame: Frame,
  image: StampImage,
): void {
  const { params } = frame.world;
  const scale = viewport.pixels.scaleX * frame.magnify;
  if (!image.begin(viewport, params, scale)) return;
  const stamps = insectStamps(image);
  const buried = new BuriedBlocks(image, BEETLE_RADIUS * scale);
  for (const layer of frame.layers.toReversed()) {
    if (layer.flower) {
      const outlines = outlinesOf(layer.flower.points, params);
      for (const outline of outlines) fillOutline(image, outline, layer.packed[0]);
      continue;
    }
    for (let end = layer.end; end > layer.first && buried.open > 0; end -= BATCH) {
      const first = Math.max(layer.first, end - BATCH);
      const gaps = gapsSureToClose((layer.end - first) / (layer.end - layer.first));
      seeUnburied(frame, buried, first, end);
      stampSightings(image, frame, buried, gaps, layer, stamps);
    }
  }
  image.finish(context, packHex(params.background));
}

function seeUnburied(
  { world, sightings, reach }: Frame,
  buried: BuriedBlocks,
  first: number,
  end: number,
): void {
  const { x, y } = world;
  const count = buried.listUnburied(world, first, end, unburied);
  sightings.clear();
  for (let at = 0; at < count; at++) {
    const insect = unburied[at];
    sightings.see(insect, x[insect], y[insect], reach);
  }
}

function stampSightings(
  image: StampImage,
  { world, sightings }: Frame,
  buried: BuriedBlocks,
  gaps: number,
  layer: InsectLayer,
  stamps: InsectStamps,
): void {
  const { agents, x, y } = sightings;
  const { dx, dy } = world;
  const { first, discs, packed } = layer;
  const { scaleX, scaleY, offsetX, offsetY } = image.projection;
  const colors = ownColors(world, layer);
  for (let at = sightings.count - 1; at >= 0; at--) {
    const column = Math.floor(x[at] * scaleX + offsetX) | 0;
    const row = Math.floor(y[at] * scaleY + offsetY) | 0;
    const insect = agents[at];
    const stamp = discs[insect] ? stamps.beetle : stamps.bees[rotationOf(dx[insect], dy[insect])];
    const own = colors ? colors[insect - first] : -1;
    const color = own < 0 ? packed[toneAt(packed.length, dx[insect], dy[insect])] : packRgb(own);
    if (!image.hides(stamp, column, row)) image.press(stamp, column, row, color | 0);
    buried.note(column, row, color | 0, gaps);
  }
}

function fillOutline(image: StampImage, outline: readonly Point[], color: number): void {
  const { width, height, projection } = image;
  const points = outline.map(([x, y]): Point => {
    const point = toScreen(projection, { x, y });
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
      image.fillPixel(x, row, color, Math.round((covers[x] * FULL) / LINES_PER_ROW));
      covers[x] = 0;
    }
  }
}
