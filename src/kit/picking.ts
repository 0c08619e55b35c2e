import { clamp } from '../core/text/numbers.ts';
import type { Point } from '../store/store.ts';

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The nearest of the things that are within reach. Of equals, the last, which is drawn on top. */
export function nearest<Thing>(
  things: Iterable<Thing>,
  reach: number,
  distanceTo: (thing: Thing) => number,
): Thing | undefined {
  let [found, least]: [Thing | undefined, number] = [undefined, reach];
  for (const thing of things) {
    const away = distanceTo(thing);
    if (away <= least) [found, least] = [thing, away];
  }
  return found;
}

/** The cell of a grid that is under a point, or else the closest one. */
export function cellUnder(
  { x, y }: Point,
  { width, height }: { width: number; height: number },
): Point {
  return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
}
