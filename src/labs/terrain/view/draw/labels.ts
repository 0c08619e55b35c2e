import type { Point } from '../../../../store/store.ts';

/** In CSS pixels, as is everything here. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A marked point, and the width of its name. */
export interface Named extends Point {
  readonly width: number;
}

export const MARK_RADIUS = 6;
const LINE_HEIGHT = 14;
/** From a mark's middle to the nearer end of its name. */
const INDENT = 8;
/** How far below its mark a name may sit, best first. The far places are for crowded marks. */
const DROPS = [-10, 10, -24, 24];

export function overlap(one: Box, other: Box): boolean {
  const across = one.left < other.right && other.left < one.right;
  return across && one.top < other.bottom && other.top < one.bottom;
}

export function isInside({ left, top, right, bottom }: Box, outer: Box): boolean {
  return left >= outer.left && right <= outer.right && top >= outer.top && bottom <= outer.bottom;
}

export function boxAround(left: number, width: number, middle: number, height: number): Box {
  return { left, right: left + width, top: middle - height / 2, bottom: middle + height / 2 };
}

/** A place for each name within `bounds`, clear of the marks and the other names, if there is one. */
export function placeLabels(marks: readonly Named[], bounds: Box): (Box | undefined)[] {
  const diameter = 2 * MARK_RADIUS;
  const taken = marks.map(({ x, y }) => boxAround(x - MARK_RADIUS, diameter, y, diameter));
  return marks.map(({ x, y, width }) => {
    const choices = DROPS.flatMap((drop) =>
      [x + INDENT, x - INDENT - width].map((left) => boxAround(left, width, y + drop, LINE_HEIGHT)),
    );
    const free = choices.find(
      (box) => isInside(box, bounds) && !taken.some((other) => overlap(box, other)),
    );
    if (free) taken.push(free);
    return free;
  });
}
