// The outline of each of a model's `SHAPES`. It is one unit across, with y up, and points north.
import { TAU } from '../../../../core/maths/trigonometry.ts';
import { SHAPES } from '../../../../programs/program.ts';

interface Glyph {
  /** x and y in turn. A circle has none. */
  readonly corners: readonly number[];
  /** Only a shape with a front turns with the heading. A house at a random angle would look odd. */
  readonly turns: boolean;
}

/** The corners of a right half, from the top down, followed by their mirror images. */
function symmetric(...half: (readonly [x: number, y: number])[]): number[] {
  const left = half.filter(([x]) => x > 0).map(([x, y]) => [-x, y]);
  return [...half, ...left.toReversed()].flat();
}

const STAR = Array.from({ length: 10 }, (_, corner) => {
  const [radius, angle] = [corner % 2 === 0 ? 0.55 : 0.24, (corner * TAU) / 10];
  return [radius * Math.sin(angle), radius * Math.cos(angle)];
}).flat();

/** Half the thickness of a cross's arms. */
const ARM = 0.14;

const BY_NAME: Readonly<Record<string, Glyph>> = {
  circle: { corners: [], turns: false },
  triangle: { corners: symmetric([0, 0.55], [0.32, -0.45]), turns: true },
  square: { corners: symmetric([0.5, 0.5], [0.5, -0.5]), turns: false },
  arrow: { corners: symmetric([0, 0.55], [0.4, -0.45], [0, -0.2]), turns: true },
  diamond: { corners: symmetric([0, 0.5], [0.5, 0], [0, -0.5]), turns: false },
  star: { corners: STAR, turns: false },
  cross: {
    corners: symmetric([ARM, 0.5], [ARM, ARM], [0.5, ARM], [0.5, -ARM], [ARM, -ARM], [ARM, -0.5]),
    turns: false,
  },
};

/** In the order of `SHAPES`. */
export const GLYPHS: readonly Glyph[] = SHAPES.map((name) => BY_NAME[name]);

export const SQUARE = SHAPES.indexOf('square');

/** No glyph of size 1 reaches farther than this from its middle, along x or y, at any heading. */
export const GLYPH_REACH = 0.61;

/** `heading` is in degrees, clockwise from north. */
export function traceGlyph(
  path: CanvasPath,
  { corners, turns }: Glyph,
  x: number,
  y: number,
  size: number,
  heading: number,
): void {
  if (corners.length === 0) path.arc(x, y, size / 2, 0, TAU);
  const angle = turns ? (heading * TAU) / 360 : 0;
  const [sin, cos] = [size * Math.sin(angle), size * Math.cos(angle)];
  for (let at = 0; at < corners.length; at += 2) {
    const [right, ahead] = [corners[at], corners[at + 1]];
    path.lineTo(x + right * cos + ahead * sin, y - right * sin + ahead * cos);
  }
  path.closePath();
}
