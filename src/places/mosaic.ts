// From tiles of Web Mercator to a site's cells, with the same bits in every engine.
import { log } from '../core/maths/exponential.ts';
import { cos, sin, TAU } from '../core/maths/trigonometry.ts';
import { clamp } from '../core/text/numbers.ts';
import { MERCATOR_RADIUS, RADIANS_IN_A_DEGREE } from '../elevation/grid.ts';
import type { Tile } from './service.ts';
import { boxOf, type Frame, frameOf, middleOf, type Site } from './site.ts';

/** In pixels. */
const TILE = 256;
const MAX_ZOOM = 15;
/** Heights are rounded to this share of a metre. */
const STEPS_IN_A_METRE = 100;

/** A square of heights in metres, row by row. NaN is a void. */
export interface Patch {
  readonly side: number;
  readonly heights: Float64Array;
}

/** The first zoom whose pixels are no larger than the cells. */
function zoomFor(site: Site): number {
  const { width, height } = frameOf(site).ground;
  const parallel = TAU * MERCATOR_RADIUS * cos(middleOf(site).latitude * RADIANS_IN_A_DEGREE);
  let zoom = 0;
  while (zoom < MAX_ZOOM && parallel / (TILE << zoom) > Math.min(width, height)) zoom++;
  return zoom;
}

/** The middle of each column and each row, in pixels from the middle of the world's first pixel. */
function pixelsOf(frame: Frame, zoom: number): { xs: number[]; ys: number[] } {
  const { west, north } = boxOf(frame);
  const world = TILE << zoom;
  const xs = Array.from({ length: frame.columns }, (_, column) => {
    const longitude = west + (column + 0.5) * frame.cell.width;
    return (longitude / 360 + 0.5) * world - 0.5;
  });
  const ys = Array.from({ length: frame.rows }, (_, row) => {
    const sine = sin((north - (row + 0.5) * frame.cell.height) * RADIANS_IN_A_DEGREE);
    return clamp((0.5 - log((1 + sine) / (1 - sine)) / (2 * TAU)) * world - 0.5, 0, world - 2);
  });
  return { xs, ys };
}

/** Bilinear, in rows of `width` values. The point is short of the last row and column, or on them. */
function between(values: Float64Array, width: number, x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const along = (at: number): number =>
    x === column ? values[at] : values[at] + (values[at + 1] - values[at]) * (x - column);
  const upper = along(row * width + column);
  return y === row ? upper : upper + (along((row + 1) * width + column) - upper) * (y - row);
}

/** A tile's heights, from a patch that covers it from `coarser` zooms further out. */
export function cutOut({ side, heights }: Patch, { x, y }: Tile, coarser: number): Float64Array {
  if (side === TILE && coarser === 0) return heights;
  const span = TILE << coarser;
  const inPatch = (tile: number, pixel: number): number =>
    clamp(((((tile * TILE) % span) + pixel + 0.5) * side) / span - 0.5, 0, side - 1);
  return Float64Array.from({ length: TILE * TILE }, (_, at) =>
    between(heights, side, inPatch(x, at % TILE), inPatch(y, Math.floor(at / TILE))),
  );
}

/** The tiles that hold these pixels and their next neighbours, along one axis. */
function tilesAlong(pixels: readonly number[]): number[] {
  const first = Math.floor(pixels[0] / TILE);
  const last = Math.floor(Math.ceil(pixels[pixels.length - 1]) / TILE);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The tiles that cover a site, side by side. */
export class Mosaic {
  /** Each with the index of its first pixel here. */
  readonly tiles: readonly (Tile & { readonly at: number })[];
  private readonly width: number;
  private readonly pixels: Float64Array;
  /** The middles of the site's columns and rows, in these pixels. */
  private readonly xs: readonly number[];
  private readonly ys: readonly number[];

  constructor(site: Site) {
    const z = zoomFor(site);
    const { xs, ys } = pixelsOf(frameOf(site), z);
    const [across, down] = [tilesAlong(xs), tilesAlong(ys)];
    this.width = across.length * TILE;
    this.pixels = new Float64Array(this.width * down.length * TILE);
    this.xs = xs.map((x) => x - across[0] * TILE);
    this.ys = ys.map((y) => y - down[0] * TILE);
    this.tiles = down.flatMap((y, row) =>
      // The world's count of tiles is a power of two, so the mask wraps them round the globe.
      across.map((x, column) => ({
        z,
        x: x & ((1 << z) - 1),
        y,
        at: (row * this.width + column) * TILE,
      })),
    );
  }

  put({ at }: Mosaic['tiles'][number], heights: Float64Array): void {
    for (let row = 0; row < TILE; row++) {
      this.pixels.set(heights.subarray(row * TILE, (row + 1) * TILE), at + row * this.width);
    }
  }

  /** The height at the middle of each cell, row by row. */
  sample(): Float64Array {
    const { xs, ys, pixels, width } = this;
    return new Float64Array(xs.length * ys.length).map((_, cell) => {
      const height = between(pixels, width, xs[cell % xs.length], ys[Math.floor(cell / xs.length)]);
      return Math.round(height * STEPS_IN_A_METRE) / STEPS_IN_A_METRE;
    });
  }
}
