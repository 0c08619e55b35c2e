import { Bot, Droplets } from 'lucide-react';
import { cellUnder } from '../../../kit/picking.ts';
import type { Point } from '../../../store/store.ts';
import { directionOf } from '../model/room/poses.ts';
import { isOpen } from '../model/room/floor.ts';
import { INK } from './colors.ts';
import {
  drawFurniture,
  eraseFurniture,
  moveFurniture,
  type RobotsTool,
} from './tools/furniture.ts';
import { paintRobot, robotRadius } from './draw/robots.ts';

const spillDirt: RobotsTool = {
  id: 'spill',
  label: 'Spill dirt',
  icon: Droplets,
  help: 'Brush over the floor to make it twice as dirty as it began.',
  brush: { min: 0.5, max: 20, initial: 1.5 },
  press(point, context) {
    const { run, radius } = context;
    function spillOn({ x, y }: Point): void {
      context.edit({ act: { type: 'spill', x: x + 0.5, y: y + 0.5, radius } });
    }
    let last = cellUnder(point, run.world.params);
    spillOn(last);
    return {
      // A quick drag is filled in with dabs a radius apart, so that it leaves no gaps.
      move(next) {
        const to = cellUnder(next, run.world.params);
        const [across, up] = [to.x - last.x, to.y - last.y];
        const dabs = Math.ceil(Math.max(Math.abs(across), Math.abs(up)) / Math.max(1, radius));
        for (let dab = 1; dab <= dabs; dab++) {
          const along = dab / dabs;
          spillOn({ x: Math.round(last.x + across * along), y: Math.round(last.y + up * along) });
        }
        last = to;
      },
    };
  },
};

const placeRobot: RobotsTool = {
  id: 'robot',
  label: 'Place a robot',
  icon: Bot,
  help: 'Click the floor to add a robot, or drag to aim it.',
  press(point, context) {
    // Hundredths keep a saved setup readable.
    const [x, y] = [Math.floor(point.x * 100) / 100, Math.floor(point.y * 100) / 100];
    if (!isOpen(context.run.world, x, y)) return undefined;
    const pose = { x, y, direction: 0 };
    return {
      move(to) {
        pose.direction = Math.round(directionOf(to.x - point.x, to.y - point.y));
      },
      end: () => void context.edit({ act: { type: 'place', ...pose } }),
      preview: (canvas, { scale }) => paintRobot(canvas, pose, robotRadius(scale), INK),
    };
  },
};

export const TOOLS = [drawFurniture, moveFurniture, eraseFurniture, spillDirt, placeRobot];
