import { Eraser, Move, Sofa } from 'lucide-react';
import { clamp } from '../../../../core/text/numbers.ts';
import type { Stroke, Tool, ToolContext } from '../../../../kit/labView.ts';
import { type ChoiceOption, optionValue } from '../../../../kit/options.ts';
import { cellUnder } from '../../../../kit/picking.ts';
import { strokeLayers } from '../../../../kit/shapes.ts';
import type { Point } from '../../../../store/store.ts';
import type { RobotsAction } from '../../model/actions.ts';
import { furnitureOf, type Rectangle } from '../../model/room/furniture.ts';
import type { RobotsWorld } from '../../model/world.ts';
import { FURNITURE_COLOR, INK } from '../colors.ts';

export type RobotsTool = Tool<RobotsWorld, RobotsAction>;

/** The tiles from one to another, both included. */
function spanning(from: Point, to: Point): Rectangle {
  const [width, height] = [Math.abs(to.x - from.x) + 1, Math.abs(to.y - from.y) + 1];
  return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width, height };
}

function overlap(first: Rectangle, second: Rectangle): boolean {
  return (
    first.x < second.x + second.width &&
    second.x < first.x + first.width &&
    first.y < second.y + second.height &&
    second.y < first.y + first.height
  );
}

/** What is left of a piece below, above, left and right of a hole. */
function cutOut(piece: Rectangle, hole: Rectangle): Rectangle[] {
  if (!overlap(piece, hole)) return [piece];
  const { x, y, width, height } = piece;
  const bottom = Math.max(y, hole.y);
  const top = Math.min(y + height, hole.y + hole.height);
  const right = hole.x + hole.width;
  return [
    { x, y, width, height: bottom - y },
    { x, y: top, width, height: y + height - top },
    { x, y: bottom, width: hole.x - x, height: top - bottom },
    { x: right, y: bottom, width: x + width - right, height: top - bottom },
  ].filter((part) => part.width > 0 && part.height > 0);
}

interface Drag {
  readonly color: string;
  /** What a drag from one tile to another outlines. */
  outline(from: Point, to: Point): Rectangle;
  furnitureAfter(pieces: readonly Rectangle[], outline: Rectangle): readonly Rectangle[];
}

/** Shows an outline while the pointer is down, and changes the furniture once, on release. */
function dragOutline(
  point: Point,
  context: ToolContext<RobotsWorld, RobotsAction>,
  drag: Drag,
): Stroke {
  const { run } = context;
  const from = cellUnder(point, run.world.params);
  let outline = drag.outline(from, from);
  function move(to: Point): void {
    outline = drag.outline(from, cellUnder(to, run.world.params));
  }
  return {
    move,
    end(to) {
      move(to);
      const before = furnitureOf(context.params, run.world.seed);
      const furniture = drag.furnitureAfter(before, outline);
      if (JSON.stringify(furniture) !== JSON.stringify(before))
        context.edit({ set: { furniture } });
    },
    preview(canvas, { scale }) {
      canvas.beginPath();
      canvas.rect(outline.x, outline.y, outline.width, outline.height);
      canvas.fillStyle = `${drag.color}99`;
      canvas.fill();
      strokeLayers(canvas, [3 / scale, INK], [1 / scale, '#ffffff']);
    },
  };
}

export const drawFurniture: RobotsTool = {
  id: 'furniture',
  label: 'Draw furniture',
  icon: Sofa,
  help: 'Drag out a piece of furniture or a wall.',
  press: (point, context) =>
    dragOutline(point, context, {
      color: FURNITURE_COLOR,
      outline: spanning,
      furnitureAfter: (pieces, outline) => [...pieces, outline],
    }),
};

export const moveFurniture: RobotsTool = {
  id: 'move',
  label: 'Move furniture',
  icon: Move,
  help: 'Drag a piece elsewhere. The floor that it uncovers is dirty.',
  press(point, context) {
    const { params, run } = context;
    const furniture = furnitureOf(params, run.world.seed);
    const tile = cellUnder(point, params);
    const index = furniture.findLastIndex((piece) => overlap(piece, spanning(tile, tile)));
    if (index < 0) return undefined;
    const { x, y, width, height } = furniture[index];
    return dragOutline(point, context, {
      color: FURNITURE_COLOR,
      outline: (from, to) => ({
        x: clamp(x + to.x - from.x, 0, Math.max(x, params.width - width)),
        y: clamp(y + to.y - from.y, 0, Math.max(y, params.height - height)),
        width,
        height,
      }),
      furnitureAfter: (pieces, outline) =>
        pieces.map((piece, at) => (at === index ? outline : piece)),
    });
  },
};

const ERASING: ChoiceOption = {
  id: 'erasing',
  label: 'Erase',
  initial: 'pieces',
  choices: [
    { value: 'pieces', label: 'Whole pieces' },
    { value: 'tiles', label: 'Tiles', help: 'Cuts a hole, such as a doorway in a wall.' },
  ],
};

export const eraseFurniture: RobotsTool = {
  id: 'erase',
  label: 'Erase furniture',
  icon: Eraser,
  help: 'Click or drag over furniture. Erase tiles to cut a doorway.',
  options: [ERASING],
  press: (point, context) =>
    dragOutline(point, context, {
      color: '#ffffff',
      outline: spanning,
      furnitureAfter: (pieces, hole) =>
        optionValue(ERASING) === 'tiles'
          ? pieces.flatMap((piece) => cutOut(piece, hole))
          : pieces.filter((piece) => !overlap(piece, hole)),
    }),
};
