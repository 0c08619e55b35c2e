import { TAU } from '../../../../core/maths/trigonometry.ts';
import { cssColor, packRgb } from '../../../../kit/pixels.ts';
import type { Sightings } from '../../../../kit/sightings.ts';
import type { Pen } from '../../../../kit/viewport.ts';
import type { Point } from '../../model/elements/settings.ts';
import type { SwarmParams } from '../../model/params.ts';
import { wrapShifts } from '../../model/geometry/polygon.ts';
import type { SwarmWorld } from '../../model/world.ts';
import {
  BEE_HALF_WIDTH,
  BEE_REACH,
  BEETLE_RADIUS,
  type Layer,
  ownColors,
  toneAt,
} from './looks.ts';

/** In a game, world pixels of background round each insect, so that it shows on a flower of any colour. */
const RIM = 1.5;

/** What is needed to draw one frame, as shapes or as stamps. */
export interface Frame {
  readonly world: SwarmWorld;
  readonly layers: readonly Layer[];
  readonly sightings: Sightings;
  /** Insects are drawn this many times their true size: 1, unless they would be too small to see. */
  readonly magnify: number;
  /** World pixels that an insect's shape extends from its position. */
  readonly reach: number;
}

export function traceOutline(path: CanvasPath, points: readonly Point[]): void {
  path.moveTo(...points[0]);
  for (const [x, y] of points) path.lineTo(x, y);
  path.closePath();
}

/** The outline at each place where it shows, which is more than one if it straddles an edge. */
export function outlinesOf(points: readonly Point[], { width, height }: SwarmParams): Point[][] {
  return wrapShifts(points, 0, width).flatMap((shiftX) =>
    wrapShifts(points, 1, height).map((shiftY) =>
      points.map(([x, y]): Point => [x + shiftX, y + shiftY]),
    ),
  );
}

export function traceBee(path: CanvasPath, x: number, y: number, dx: number, dy: number): void {
  const [baseX, baseY] = [x - BEE_REACH * dx, y - BEE_REACH * dy];
  path.moveTo(x + BEE_REACH * dx, y + BEE_REACH * dy);
  path.lineTo(baseX - BEE_HALF_WIDTH * dy, baseY + BEE_HALF_WIDTH * dx);
  path.lineTo(baseX + BEE_HALF_WIDTH * dy, baseY - BEE_HALF_WIDTH * dx);
}

/** Draws the world as crisp vector shapes, leaving out all but the uppermost `most` insects. */
export function paintShapes(context: Pen, frame: Frame, most: number): void {
  const { world, layers, sightings, magnify } = frame;
  const { params } = world;
  const fill = (color: string): void => {
    context.fillStyle = color;
    context.fill();
    context.beginPath();
  };
  context.beginPath();
  context.rect(0, 0, params.width, params.height);
  context.clip();
  fill(params.background);
  Object.assign(context, { strokeStyle: params.background, lineWidth: 2 * RIM, lineJoin: 'round' });

  layers.forEach((look, layer) => {
    const { flower, css } = look;
    if (flower) {
      for (const outline of outlinesOf(flower.points, params)) {
        traceOutline(context, outline);
        fill(css[0]);
      }
      return;
    }
    const colors = ownColors(world, look);
    const first = Math.max(sightings.starts[layer], sightings.count - most);
    for (let at = first; at < sightings.starts[layer + 1]; at++) {
      const [x, y, insect] = [sightings.x[at], sightings.y[at], sightings.agents[at]];
      const [dx, dy] = [world.dx[insect], world.dy[insect]];
      if (look.discs[insect]) context.arc(x, y, BEETLE_RADIUS * magnify, 0, TAU);
      else traceBee(context, x, y, dx * magnify, dy * magnify);
      if (world.game) {
        context.closePath();
        context.stroke();
      }
      const own = colors ? colors[insect - look.first] : -1;
      fill(own < 0 ? css[toneAt(css.length, dx, dy)] : cssColor(packRgb(own)));
    }
  });
}
