import { Flower as FlowerIcon, Spline } from 'lucide-react';
import { clamp } from '../../../../core/text/numbers.ts';
import type { Stroke } from '../../../../kit/labView.ts';
import { nearest } from '../../../../kit/picking.ts';
import type { Point as Place } from '../../../../store/store.ts';
import { type Flower, MAX_CORNERS, MIN_CORNERS } from '../../model/elements/flower.ts';
import { isFlower } from '../../model/elements/kinds.ts';
import type { Point } from '../../model/elements/settings.ts';
import type { SwarmParams } from '../../model/params.ts';
import { nextColor } from '../colors.ts';
import { middleOf } from '../../model/geometry/polygon.ts';
import { shortDistance, wrap } from '../../model/geometry/torus.ts';
import type { SwarmTool } from './insectTools.ts';
import { flowerAt } from '../inspect.ts';
import { asNewElement, newBlossom, tidyPoint } from './newElements.ts';
import { traceOutline } from '../draw/shapes.ts';

/** More handles than this would hide the flowers. The other corners can still be dragged. */
const MOST_HANDLES = 2000;

interface Corner extends Place {
  readonly flower: Flower;
  readonly index: number;
}

/** Every flower's corners, at the places in the world where they show. */
function cornersOf({ elements, width, height }: SwarmParams): Corner[] {
  const shown = (value: number, size: number): number =>
    value === size ? size : wrap(value, size);
  return elements.filter(isFlower).flatMap((flower) =>
    flower.points.map(([x, y], index) => ({
      flower,
      index,
      x: shown(x, width),
      y: shown(y, height),
    })),
  );
}

function fromMiddle(params: SwarmParams, { points }: Flower, place: Place): number {
  const [x, y] = middleOf(points);
  return shortDistance(params, x - place.x, y - place.y);
}

/**
 * What a press takes hold of: a corner, or else a whole flower. The reach shrinks toward a flower's
 * middle, or every press on a small flower would catch a corner.
 */
function grip(params: SwarmParams, place: Place, reach: number): Corner | Flower | undefined {
  const under = flowerAt(params, place);
  const away = under ? fromMiddle(params, under, place) : Infinity;
  const distanceTo = ({ x, y }: Corner): number => shortDistance(params, x - place.x, y - place.y);
  return nearest(cornersOf(params), clamp(away / 3, reach / 5, reach), distanceTo) ?? under;
}

/** The second half of a double click would hide one blossom under another. */
function repeatsLastBlossom(params: SwarmParams, place: Place, reach: number): boolean {
  const last = params.elements.at(-1);
  return !!last && isFlower(last) && fromMiddle(params, last, place) < reach / 4;
}

export const drawFlower: SwarmTool = {
  id: 'flower',
  label: 'Draw a flower',
  icon: FlowerIcon,
  help: 'Drag round an outline to draw a flower, or click to plant a blossom.',
  press(start, context) {
    const { reach } = context;
    const color = nextColor(context.params);
    const points = [tidyPoint(start.x, start.y)];
    let tip = points[0];
    return {
      move({ x, y }) {
        tip = tidyPoint(x, y);
        const [lastX, lastY] = points[points.length - 1];
        const apart = Math.hypot(x - lastX, y - lastY) >= 2 * reach;
        if (apart && points.length < MAX_CORNERS) points.push(tip);
      },
      end() {
        const { params } = context;
        const drawn = points.length >= MIN_CORNERS;
        if (!drawn && repeatsLastBlossom(params, start, reach)) return;
        const flower = drawn
          ? { kind: 'flower', color, points }
          : newBlossom(params, start.x, start.y);
        context.edit({ set: { 'elements.-': asNewElement(flower) } });
      },
      preview(context, { scale }) {
        context.beginPath();
        traceOutline(context, [...points, tip]);
        context.lineWidth = 2 / scale;
        context.strokeStyle = context.fillStyle = color;
        context.stroke();
        context.globalAlpha = 0.4;
        context.fill();
      },
    };
  },
};

export const reshapeFlower: SwarmTool = {
  id: 'reshape',
  label: 'Reshape a flower',
  icon: Spline,
  help: 'Drag a corner to reshape a flower, or its middle to move it.',
  handles: (_, params) => cornersOf(params).slice(-MOST_HANDLES),
  press(start, context): Stroke | undefined {
    const held = grip(context.params, start, context.reach);
    if (!held) return undefined;
    const { id, points } = 'flower' in held ? held.flower : held;
    return {
      move(to) {
        // Looked up each time, as an event may change the list during the drag.
        const index = context.params.elements.findIndex((element) => element.id === id);
        if (index < 0) return;
        const carried = ([x, y]: Point): Point => tidyPoint(x + to.x - start.x, y + to.y - start.y);
        const path = `elements.${index}.points`;
        const set =
          'flower' in held
            ? { [`${path}.${held.index}`]: carried(points[held.index]) }
            : { [path]: points.map(carried) };
        context.edit({ set });
      },
    };
  },
};
