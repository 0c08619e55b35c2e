import { clamp } from '../../../../core/numbers.ts';
import { TAU } from '../../../../core/trigonometry.ts';
import type { Viewport } from '../../../../kit/viewport.ts';
import { DIRECTION, POSE, RADIANS_PER_DEGREE, X, Y } from '../../model/room/poses.ts';
import { robotCount, type RobotsWorld } from '../../model/world.ts';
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
  context: CanvasRenderingContext2D,
  pose: { readonly x: number; readonly y: number; readonly direction: number },
  radius: number,
  color: string,
): void {
  context.save();
  context.translate(pose.x, pose.y);
  context.rotate(-pose.direction * RADIANS_PER_DEGREE);
  context.scale(radius, radius);
  for (const [size, fill] of [
    [1.22, INK],
    [1.1, '#ffffff'],
    [0.92, color],
  ] as const) {
    context.beginPath();
    context.arc(0, 0, size, 0, TAU);
    context.fillStyle = fill;
    context.fill();
  }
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
  context: CanvasRenderingContext2D,
  { scale, minX, maxX, minY, maxY }: Viewport,
  { poses }: RobotsWorld,
  color: string,
): void {
  const radius = robotRadius(scale);
  const inView: number[] = [];
  for (let at = 0; at < poses.length; at += POSE) {
    const x = poses[at + X];
    const y = poses[at + Y];
    if (x > minX - radius && x < maxX + radius && y > minY - radius && y < maxY + radius) {
      inView.push(at);
    }
  }
  const dot = Math.max(0.7, 2 / scale);
  context.fillStyle = color;
  for (const at of inView) {
    const x = poses[at + X];
    const y = poses[at + Y];
    if (inView.length > MOST_IN_DETAIL) context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
    else paintRobot(context, { x, y, direction: poses[at + DIRECTION] }, radius, color);
  }
}

/** A dashed line along each trip, to a frame round the tile that the robot has claimed. */
export function paintRoutes(
  context: CanvasRenderingContext2D,
  { scale }: Viewport,
  world: RobotsWorld,
  color: string,
): void {
  const { width } = world.params;
  context.strokeStyle = color;
  context.lineWidth = 1.5 / scale;
  for (let robot = 0; robot < Math.min(MOST_ROUTES, robotCount(world)); robot++) {
    const route = world.routes.of(robot);
    if (!route || route.length < 2) continue;
    context.setLineDash([]);
    context.strokeRect(route[0] % width, Math.floor(route[0] / width), 1, 1);
    context.setLineDash([3 / scale, 3 / scale]);
    context.beginPath();
    // The hop under way is left out: the robot is part of the way along it.
    for (const tile of route.slice(0, -1)) {
      context.lineTo((tile % width) + 0.5, Math.floor(tile / width) + 0.5);
    }
    context.lineTo(world.poses[robot * POSE + X], world.poses[robot * POSE + Y]);
    context.stroke();
  }
}
