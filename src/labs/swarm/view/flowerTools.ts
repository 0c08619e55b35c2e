import { Flower as FlowerIcon, Spline } from 'lucide-react';
import type { Stroke } from '../../../kit/labView.ts';
import type { Point as Place } from '../../../store/store.ts';
import { MAX_CORNERS, MIN_CORNERS, type Point, type SwarmParams } from '../model/params.ts';
import { shortWay, wrap } from '../model/torus.ts';
import type { SwarmTool } from './insectTools.ts';
import { flowerAt } from './inspect.ts';
import { newBlossom, nextColor, tidyPoint } from './newElements.ts';
import { traceOutline } from './shapes.ts';

/** More handles than this would hide the flowers. The other corners can still be dragged. */
const MOST_HANDLES = 2000;

interface Corner extends Place {
  readonly path: string;
  readonly point: Point;
}

/** Every flower's corners, at the places in the world where they show. */
function cornersOf({ elements, width, height }: SwarmParams): Corner[] {
  const shown = (value: number, size: number): number =>
    value === size ? size : wrap(value, size);
  return elements.flatMap((element, index) =>
    element.kind === 'flower'
      ? element.points.map((point, corner) => ({
          path: `elements.${index}.points.${corner}`,
          point,
          x: shown(point[0], width),
          y: shown(point[1], height),
        }))
      : [],
  );
}

function nearestCorner(params: SwarmParams, place: Place, reach: number): Corner | undefined {
  let found: Corner | undefined;
  let nearest = reach;
  for (const corner of cornersOf(params)) {
    const distance = Math.hypot(
      shortWay(corner.x - place.x, params.width),
      shortWay(corner.y - place.y, params.height),
    );
    if (distance <= nearest) [found, nearest] = [corner, distance];
  }
  return found;
}

export const drawFlower: SwarmTool = {
  id: 'flower',
  label: 'Draw a flower',
  icon: FlowerIcon,
  help: 'Drag round an outline to draw a flower, or click to plant a blossom.',
  press(start, context) {
    const { run, reach } = context;
    const color = nextColor(run.world.params);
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
        const flower =
          points.length < MIN_CORNERS
            ? newBlossom(run.world.params, start.x, start.y)
            : { kind: 'flower', color, points };
        context.edit({ set: { 'elements.-': flower } });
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
  handles: ({ params }) => cornersOf(params).slice(-MOST_HANDLES),
  press(start, context): Stroke | undefined {
    const { run, reach } = context;
    const { params } = run.world;
    const carried = ([x, y]: Point, to: Place): Point =>
      tidyPoint(x + to.x - start.x, y + to.y - start.y);
    const corner = nearestCorner(params, start, reach);
    if (corner)
      return { move: (to) => context.edit({ set: { [corner.path]: carried(corner.point, to) } }) };
    const index = flowerAt(params, start);
    const flower = index < 0 ? undefined : params.elements[index];
    if (flower?.kind !== 'flower') return undefined;
    const path = `elements.${index}.points`;
    return {
      move: (to) => context.edit({ set: { [path]: flower.points.map((at) => carried(at, to)) } }),
    };
  },
};
