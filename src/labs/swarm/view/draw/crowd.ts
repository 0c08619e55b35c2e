import { packHex, packRgb } from '../../../../kit/pixels.ts';
import { FULL, type StampImage } from '../../../../kit/stamps.ts';
import { type Pen, toScreen, type Viewport } from '../../../../kit/viewport.ts';
import type { Point } from '../../model/elements/settings.ts';
import { type Edge, edgesOf, spansAt } from '../../model/geometry/polygon.ts';
import { ownColors, toneAt } from './looks.ts';
import { type Frame, outlinesOf } from './shapes.ts';
import { type InsectStamps, insectStamps, rotationOf } from './stamps.ts';

/** A flower's edge is smoothed over this many lines in each row of pixels. */
const LINES_PER_ROW = 4;

/** Draws a world with many insects in view as pre-rotated stamps in one image. */
export function paintCrowd(
  context: Pen,
  viewport: Viewport,
  frame: Frame,
  image: StampImage,
): void {
  const { params } = frame.world;
  if (!image.begin(viewport, params, viewport.pixels.scaleX * frame.magnify)) return;
  const stamps = insectStamps(image);
  for (let layer = frame.layers.length - 1; layer >= 0; layer--) {
    const { flower, packed } = frame.layers[layer];
    if (!flower) stampLayer(image, frame, layer, stamps);
    const outlines = flower ? outlinesOf(flower.points, params) : [];
    for (const outline of outlines) fillOutline(image, outline, packed[0]);
  }
  image.finish(context, packHex(params.background));
}

function stampLayer(image: StampImage, frame: Frame, layer: number, stamps: InsectStamps): void {
  const { agents, x, y, starts } = frame.sightings;
  const { dx, dy } = frame.world;
  const { group, packed } = frame.layers[layer];
  const { scaleX, scaleY, offsetX, offsetY } = image.projection;
  const round = group?.breed.rule.shape === 'disc';
  const [colors, firstInsect] = [ownColors(frame.world, group), group?.first ?? 0];
  for (let at = starts[layer + 1] - 1, first = starts[layer]; at >= first; at--) {
    const column = Math.floor(x[at] * scaleX + offsetX) | 0;
    const row = Math.floor(y[at] * scaleY + offsetY) | 0;
    const insect = agents[at];
    const stamp = round ? stamps.beetle : stamps.bees[rotationOf(dx[insect], dy[insect])];
    if (image.hides(stamp, column, row)) continue;
    const own = colors ? colors[insect - firstInsect] : -1;
    const color = own < 0 ? packed[toneAt(packed.length, dx[insect], dy[insect])] : packRgb(own);
    image.press(stamp, column, row, color | 0);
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
