import { TAU } from '../../../../core/maths/trigonometry.ts';
import type { LiveRun } from '../../../../kit/labView.ts';
import { strokeLayers } from '../../../../kit/shapes.ts';
import { Sightings } from '../../../../kit/sightings.ts';
import { StampImage } from '../../../../kit/stamps.ts';
import type { Paint, Pen, Viewport } from '../../../../kit/viewport.ts';
import { queensIn } from '../../model/elements/groups.ts';
import type { SwarmWorld } from '../../model/world.ts';
import { paintCrowd } from './crowd.ts';
import { BEETLE_RADIUS, collectedIds, type Layer, layersOf, SMALLEST_SCALE } from './looks.ts';
import { type Frame, paintShapes } from './shapes.ts';

/** Up to this many insects in view are drawn as vector shapes. */
const FEW = 1200;

/** Above this zoom (canvas pixels per world pixel), stamps would take too much memory. */
const LARGEST_STAMP_SCALE = 12;

/** More queens than this go without rings, which would hide the world. */
const MOST_RINGS = 200;

/** Looks for the insects in view, layer by layer. It gives up, with false, at more than `most`. */
function seeAll({ world: { x, y }, layers, sightings, reach }: Frame, most: number): boolean {
  for (const layer of layers) {
    if (layer.group) {
      for (let insect = layer.first; insect < layer.end; insect++) {
        sightings.see(insect, x[insect], y[insect], reach);
        if (sightings.count > most) return false;
      }
    }
    sightings.endLayer();
  }
  return true;
}

/**
 * Draws one pane's world, as shapes or as stamps, and keeps what the next frame can use again.
 * `sharers` is how many copies of the field may share the canvas in one frame.
 */
export function worldPainter(run: LiveRun<SwarmWorld>, shading: boolean, sharers = 1): Paint {
  const sightings = new Sightings();
  const image = new StampImage();
  let all: readonly Layer[] = [];
  let layered: SwarmWorld['params'] | undefined;
  return (context, viewport) => {
    const { world } = run;
    if (layered !== world.params) all = layersOf(world, shading);
    layered = world.params;
    const gone = collectedIds(world);
    const layers =
      gone.size > 0 ? all.filter(({ flower }) => !flower || !gone.has(flower.id)) : all;
    const { width, height } = world.params;
    const magnify = Math.max(1, SMALLEST_SCALE / viewport.scale);
    const reach = Math.min(BEETLE_RADIUS * magnify, width / 2, height / 2);
    sightings.begin(viewport, world.params, true);
    const frame = { world, layers, sightings, magnify, reach };
    if (seeAll(frame, viewport.pixels.scaleX <= LARGEST_STAMP_SCALE ? FEW / sharers : Infinity)) {
      // One bee for each world pixel in view already covers the view many times over.
      const area = (viewport.maxX - viewport.minX) * (viewport.maxY - viewport.minY);
      paintShapes(context, frame, Math.max(FEW, Math.ceil(area)));
    } else paintCrowd(context, viewport, frame, image);
  };
}

/** A queen is the same shape as her drones, and would be lost among them. */
export function paintQueenRings(
  context: Pen,
  { scale }: Viewport,
  { groups, x, y, params }: SwarmWorld,
): void {
  const queens = queensIn(groups);
  if (queens.length > MOST_RINGS) return;
  context.beginPath();
  context.rect(0, 0, params.width, params.height);
  context.clip();
  for (const { first, traits } of queens) {
    context.beginPath();
    context.arc(x[first], y[first], Math.max(9, 6 / scale), 0, TAU);
    strokeLayers(context, [4 / scale, params.background], [1.5 / scale, traits.color]);
  }
}
