import type { Projection } from '../../../../kit/viewport.ts';
import type { Point } from '../../../../store/store.ts';
import type { Size } from '../../model/geometry/torus.ts';

/** CSS pixels for a world pixel. A field that would fit only below this is too small to play on. */
const SMALLEST_FIT = 0.7;
const FOLLOWING_SCALE = 0.85;

export interface Framing {
  /** One for each copy of the wrapping field that is in view, from the field to canvas pixels. */
  readonly tiles: readonly Projection[];
  /** Where the player shows, in canvas pixels. */
  readonly player: Point;
  /** Whether some of the field is out of view. */
  readonly scrolls: boolean;
}

/** Where the copies of a field `length` pixels long begin on a screen, with `at` kept in the middle. */
function startsAlong(screen: number, length: number, at: number): number[] {
  if (length <= screen) return [Math.round((screen - length) / 2)];
  const start = Math.round(screen / 2 - at);
  return [start, start - length, start + length].filter(
    (each) => each < screen && each + length > 0,
  );
}

/** Shows the whole field if it is large enough so, or if the camera may not follow the player. */
export function frame(
  field: Size,
  player: Point,
  canvas: Size,
  pixelRatio: number,
  follows: boolean,
): Framing {
  const fit = Math.min(canvas.width / field.width, canvas.height / field.height);
  const scrolls = follows && fit < SMALLEST_FIT * pixelRatio;
  const scale = scrolls ? FOLLOWING_SCALE * pixelRatio : fit;
  // A whole number of pixels, so that the copies meet without a seam.
  const [width, height] = [field.width, field.height].map((size) =>
    Math.max(1, Math.round(size * scale)),
  );
  const [scaleX, scaleY] = [width / field.width, -height / field.height];
  const [across, down] = [player.x * scaleX, height + player.y * scaleY];
  const lefts = startsAlong(canvas.width, width, across);
  const tops = startsAlong(canvas.height, height, down);
  return {
    tiles: lefts.flatMap((left) =>
      tops.map((top) => ({ scaleX, scaleY, offsetX: left, offsetY: top + height })),
    ),
    player: { x: lefts[0] + across, y: tops[0] + down },
    scrolls,
  };
}
