// The neighbours of the cells of one shape of grid, as what to add to a cell to reach each.
import { wrapped } from '../../core/maths/headings.ts';

/** The offsets of neighbours are remembered up to this radius. */
export const SMALL_RADIUS = 8;
/** Stands for `neighbors4` where a radius is expected. */
export const SIDES_ONLY = 0;

/** Places of one class are as near to each edge, so they have their neighbours at the same offsets. */
const CLASSES_ALONG = 2 * SMALL_RADIUS + 1;
const CLASSES = CLASSES_ALONG * CLASSES_ALONG;

const classAlong = (place: number, size: number): number =>
  place < SMALL_RADIUS ? place : Math.max(SMALL_RADIUS, CLASSES_ALONG - (size - place));

/** V8 reads a plain array of small integers, and its length, in fewer steps than a typed array. */
export type Offsets = readonly number[];

export class Neighborhoods {
  /** By radius: the offsets for the cells that are at least that far from each edge. */
  readonly inner: Offsets[] = [];
  /** At `radius * CLASSES + class`, once they have been asked for. */
  private readonly offsets = Array.from<Offsets | undefined>({
    length: (SMALL_RADIUS + 1) * CLASSES,
  });
  private classOf = new Uint16Array(0);
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;

  constructor(width: number, height: number, wrap: boolean) {
    this.width = width;
    this.height = height;
    this.wrap = wrap;
    this.classOf = new Uint16Array(width * height);
    for (let y = 0, cell = 0; y < height; y++) {
      const first = classAlong(y, height) * CLASSES_ALONG;
      for (let x = 0; x < width; x++, cell++) this.classOf[cell] = first + classAlong(x, width);
    }
    const middle = (height >> 1) * width + (width >> 1);
    for (let radius = 0; radius <= SMALL_RADIUS && width > 0; radius++)
      this.inner.push(this.remembered(middle, radius));
  }

  /** `radius` is whole and small. */
  remembered(cell: number, radius: number): Offsets {
    return (this.offsets[radius * CLASSES + this.classOf[cell]] ??= this.find(cell, radius));
  }

  find(cell: number, radius: number): Offsets {
    const { width, height } = this;
    const x = cell % width;
    const y = (cell - x) / width;
    const columns = this.stretch(x, radius || 1, width);
    const offsets = [];
    for (const row of this.stretch(y, radius || 1, height)) {
      for (const column of columns) {
        const wanted = radius !== SIDES_ONLY || row === y || column === x;
        if (wanted && (row !== y || column !== x)) offsets.push((row * width + column - cell) | 0);
      }
    }
    return offsets;
  }

  /** The rows or columns within `reach` of one, from the lowest, and each once. */
  private stretch(middle: number, reach: number, size: number): number[] {
    const first = this.wrap ? middle - reach : Math.max(0, middle - reach);
    const end = Math.min(middle + reach + 1, this.wrap ? first + size : size);
    return Array.from({ length: end - first }, (_, index) => wrapped(first + index, size));
  }
}

export const NO_NEIGHBORHOODS = new Neighborhoods(0, 0, false);

let latest = NO_NEIGHBORHOODS;

/** The trials of a sweep and the states of a rewind mostly have one shape of grid, so they share. */
export function neighborhoodsOf(width: number, height: number, wrap: boolean): Neighborhoods {
  if (latest.width !== width || latest.height !== height || latest.wrap !== wrap)
    latest = new Neighborhoods(width, height, wrap);
  return latest;
}
