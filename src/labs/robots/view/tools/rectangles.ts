import type { Point } from '../../../../store/store.ts';
import type { Rectangle } from '../../model/room/furniture.ts';

/** The tiles from one to another, both included. */
export function spanning(from: Point, to: Point): Rectangle {
  const [width, height] = [Math.abs(to.x - from.x) + 1, Math.abs(to.y - from.y) + 1];
  return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width, height };
}

export function overlap(first: Rectangle, second: Rectangle): boolean {
  return (
    first.x < second.x + second.width &&
    second.x < first.x + first.width &&
    first.y < second.y + second.height &&
    second.y < first.y + first.height
  );
}

/** What is left of a piece below, above, left and right of a hole. */
export function cutOut(piece: Rectangle, hole: Rectangle): Rectangle[] {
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
