import { clamp } from '../../../../core/text/numbers.ts';
import { fillDiscs } from '../../../../kit/shapes.ts';
import type { Pen, Viewport } from '../../../../kit/viewport.ts';
import { cornerOf } from '../../model/room/floor.ts';
import { posesOf, RADIANS_PER_DEGREE } from '../../model/room/poses.ts';
import type { RobotsWorld } from '../../model/world.ts';
import { INK } from '../colors.ts';

/** More robots than this in view are drawn as dots. */
const MOST_IN_DETAIL = 400;
const MOST_ROUTES = 200;

/** In tiles: a little under a tile across, but never too small to see or larger than a thumb. */
export function robotRadius(scale: number): number {
  return clamp(0.46 * scale, 5, 26) / scale;
}

/** A disc with a white arrowhead. Its dark and light rims set it off from any floor. */
export function paintRobot(
  context: Pen,
  pose: { readonly x: number; readonly y: number; readonly direction: number },
  radius: number,
  color: string,
): void {
  context.save();
  context.translate(pose.x, pose.y);
  context.rotate(-pose.direction * RADIANS_PER_DEGREE);
  context.scale(radius, radius);
  fillDiscs(context, { x: 0, y: 0 }, [1.22, INK], [1.1, '#ffffff'], [0.92, color]);
  context.beginPath();
  context.moveTo(0, 0.78);
  context.lineTo(0.52, -0.5);
  context.lineTo(0, -0.2);
  context.lineTo(-0.52, -0.5);
  context.fillStyle = '#ffffff';
  context.fill();
  context.restore();
}

export function paintRobots(
  context: Pen,
  { scale, minX, maxX, minY, maxY }: Viewport,
  world: RobotsWorld,
  color: string,
): void {
  const radius = robotRadius(scale);
  const inView = posesOf(world).filter(
    ({ x, y }) => x > minX - radius && x < maxX + radius && y > minY - radius && y < maxY + radius,
  );
  const dot = Math.max(0.7, 2 / scale);
  context.fillStyle = color;
  for (const pose of inView) {
    if (inView.length <= MOST_IN_DETAIL) paintRobot(context, pose, radius, color);
    else context.fillRect(pose.x - dot / 2, pose.y - dot / 2, dot, dot);
  }
}

/** A dashed line along each route, to a frame round the tile that the robot has claimed. */
export function paintRoutes(
  context: Pen,
  { scale }: Viewport,
  world: RobotsWorld,
  color: string,
): void {
  context.strokeStyle = color;
  context.lineWidth = 1.5 / scale;
  for (const { id, x, y } of posesOf(world, MOST_ROUTES)) {
    const route = world.routes.of(id);
    if (!route || route.length < 2) continue;
    context.setLineDash([]);
    context.strokeRect(...cornerOf(world.params, route[0]), 1, 1);
    context.setLineDash([3 / scale, 3 / scale]);
    context.beginPath();
    // The hop under way is left out: the robot is part of the way along it.
    for (const tile of route.slice(0, -1)) {
      const [column, row] = cornerOf(world.params, tile);
      context.lineTo(column + 0.5, row + 0.5);
    }
    context.lineTo(x, y);
    context.stroke();
  }
}
