import type { Camera, Point } from '../store/store.ts';

/** The world's rectangle, from (0, 0), in its own units. */
export interface Extent {
  readonly width: number;
  readonly height: number;
  readonly yUp: boolean;
  /** Where cells are not square: a unit's height on screen divided by its width. */
  readonly stretch?: number;
}

/** World to screen: `screen = world × scale + offset`. `scaleY` is negative when y is up. */
export interface Projection {
  readonly scaleX: number;
  readonly scaleY: number;
  readonly offsetX: number;
  readonly offsetY: number;
}

/** What is being painted on: the screen, or an export at several times its resolution. */
export interface Viewport {
  /** CSS pixels for a world unit, along x. A line `1 / scale` wide is a hairline. */
  readonly scale: number;
  /** Canvas pixels for a CSS pixel. */
  readonly pixelRatio: number;
  /** World to canvas pixels, for stamps and text, which call `context.resetTransform()`. */
  readonly pixels: Projection;
  /** The canvas, in its own pixels. */
  readonly width: number;
  readonly height: number;
  /** The part of the plane in view, in world units. It can reach beyond the world. */
  readonly minX: number;
  readonly maxX: number;
  readonly minY: number;
  readonly maxY: number;
}

export type Pen = CanvasRenderingContext2D;

/** The context comes transformed to world coordinates, and is restored afterwards. */
export type Paint = (context: Pen, viewport: Viewport) => void;

/** CSS pixels left round a world that is fitted to its box. */
const MARGIN = 6;

export function project(
  extent: Extent,
  camera: Camera,
  box: { width: number; height: number },
): Projection {
  const stretch = extent.stretch ?? 1;
  const fit = Math.min(
    Math.max(1, box.width - 2 * MARGIN) / extent.width,
    Math.max(1, box.height - 2 * MARGIN) / (extent.height * stretch),
  );
  const scaleX = fit * camera.zoom;
  const scaleY = scaleX * stretch * (extent.yUp ? -1 : 1);
  return {
    scaleX,
    scaleY,
    offsetX: Math.round(box.width / 2 - camera.x * extent.width * scaleX),
    offsetY: Math.round(box.height / 2 - camera.y * extent.height * scaleY),
  };
}

export function toWorld({ scaleX, scaleY, offsetX, offsetY }: Projection, screen: Point): Point {
  return { x: (screen.x - offsetX) / scaleX, y: (screen.y - offsetY) / scaleY };
}

export function toScreen({ scaleX, scaleY, offsetX, offsetY }: Projection, world: Point): Point {
  return { x: world.x * scaleX + offsetX, y: world.y * scaleY + offsetY };
}

export function viewportOf(context: Pen, pixelRatio: number): Viewport {
  const { a, d, e, f } = context.getTransform();
  const pixels = { scaleX: a, scaleY: d, offsetX: e, offsetY: f };
  const { width, height } = context.canvas;
  const [near, far] = [toWorld(pixels, { x: 0, y: 0 }), toWorld(pixels, { x: width, y: height })];
  const [minY, maxY] = [Math.min(near.y, far.y), Math.max(near.y, far.y)];
  const scale = a / pixelRatio;
  return { scale, pixelRatio, pixels, width, height, minX: near.x, maxX: far.x, minY, maxY };
}
